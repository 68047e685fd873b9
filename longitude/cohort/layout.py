"""The files of a stored cohort. `docs/formats.md` describes them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated

import orjson
from pydantic import BaseModel, ConfigDict, StringConstraints

from longitude.canary import CANARY

if TYPE_CHECKING:
    from longitude.graph import PatientGraph
    from longitude.render import Page
    from longitude.render.rewording import Rewrites
    from longitude.tasks.source import Source

FORMAT = 1
MANIFEST, CASES, ANSWERS, RECIPE = "manifest.json", "cases.jsonl", "gold/answers.jsonl", "gold/recipe.json"
CHART, BUNDLE, DOCUMENTS = "records/{}/chart.txt", "records/{}/bundle.json", "records/{}/documents.json"
GRAPH, MENTIONS, RESOURCES = "gold/{}/graph.json", "gold/{}/mentions.json", "gold/{}/resources.json"
CARD, INDEX = "README.md", "records/{}/index.bin"
EXERCISES, KEYS = "records/{}/tasks.json", "gold/{}/tasks.json"
NARRATION, FALLBACKS, REWRITES = "narration.json", "gold/narration.json", "gold/{}/rewrites.json"

RECORD_FILES = (CHART, BUNDLE, DOCUMENTS, INDEX, EXERCISES, GRAPH, MENTIONS, RESOURCES, KEYS)

# A name may not climb out of the cohort's folder.
_NAME = r"[A-Za-z0-9][\w.-]*"
Name = Annotated[str, StringConstraints(pattern=f"^{_NAME}$")]


class Manifest(BaseModel):
    format: int
    package_version: str
    tokenizer: str
    files: dict[Annotated[str, StringConstraints(pattern=f"^{_NAME}(/{_NAME})*$")], str]
    canary: str = CANARY

    def to_json(self) -> bytes:
        return orjson.dumps(self.model_dump(), option=orjson.OPT_INDENT_2 | orjson.OPT_SORT_KEYS)


class Entry(BaseModel):
    """One line of `cases.jsonl`."""

    model_config = ConfigDict(frozen=True)

    id: str
    record: Name
    patient: str
    category: str
    question: str
    answer_format: str
    tokens: int
    canary: str = CANARY


def checksum(data: bytes) -> str:
    return sha256(data).hexdigest()


def json_lines(models: Iterable[BaseModel]) -> bytes:
    return b"".join(orjson.dumps(model.model_dump(mode="json")) + b"\n" for model in models)


def task_files(record: str, source: Source) -> dict[str, bytes]:
    from longitude.tasks.catalogue import posed

    return dict(zip((EXERCISES.format(record), KEYS.format(record)), posed(source), strict=True))


def moved_tasks(files: Mapping[str, bytes], rewrites: Rewrites) -> dict[str, bytes]:
    """Tasks are posed on the rule-made text, so that narration changes no answer. Only their spans move."""
    from longitude.render.rewording import moved

    def spans(document: str, *offsets: int) -> list[int]:
        return [moved(rewrites.get(document, ()), offset) for offset in offsets]

    tasks = {name: orjson.loads(data) for name, data in files.items()}
    for sample in (sample for file in tasks.values() for samples in file.values() for sample in samples):
        if "cuts" in sample:
            sample["cuts"] = {key: [spans(key, *cut) for cut in cuts] for key, cuts in sample["cuts"].items()}
        if "evidence" in sample:
            sample["evidence"] = [[key, *spans(key, start, end)] for key, start, end in sample["evidence"]]
    return {name: orjson.dumps(file) for name, file in tasks.items()}


def stored_pages(record: str, read: Callable[[str], bytes]) -> dict[str, Page]:
    """The pages that `record_files` was given."""
    from longitude.render import Page, Span

    chart, mentions = read(CHART.format(record)).decode(), orjson.loads(read(MENTIONS.format(record)))
    return {
        each["id"]: Page(
            chart[each["start"] : each["end"]],
            tuple(Span(*mention) for mention in mentions[each["id"]]),
            tuple(Span(s["name"], s["start"] - each["start"], s["end"] - each["start"]) for s in each["sections"]),
        )
        for each in orjson.loads(read(DOCUMENTS.format(record)))
    }


def record_files(record: str, graph: PatientGraph, pages: Mapping[str, Page]) -> tuple[dict[str, bytes], str]:
    """Every file of one record but its tasks, by path, and the FHIR id of its patient."""
    from longitude.access.index import build_index
    from longitude.render import bundle

    fhir, index, start = bundle(graph, pages, record), [], 0
    for document in graph.timeline:
        page = pages[document.id]
        sections = [{"name": name, "start": start + first, "end": start + last} for name, first, last in page.sections]
        end = start + len(page.text)
        index.append(
            {
                "id": document.id,
                "date": document.day,
                "kind": document.kind,
                "start": start,
                "end": end,
                "sections": sections,
            }
        )
        start = end
    files = {
        CHART: "".join(page.text for page in pages.values()).encode(),
        BUNDLE: (data := orjson.dumps(fhir.json)),
        INDEX: build_index(fhir.json, data, index),
        DOCUMENTS: orjson.dumps(index),
        GRAPH: graph.to_json(),
        MENTIONS: orjson.dumps({key: page.mentions for key, page in pages.items()}, default=tuple),
        RESOURCES: orjson.dumps(fhir.resources),
    }
    return {path.format(record): data for path, data in files.items()}, fhir.patient
