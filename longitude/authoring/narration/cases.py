"""Narrates one case. Its gold is only quoted again, and is not looked at until the text is settled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

import orjson
from pydantic import BaseModel

from longitude.authoring.asking import Asker
from longitude.authoring.narration.checker import judge
from longitude.authoring.narration.passages import Prose, prose_of
from longitude.authoring.narration.prompt import again, request
from longitude.cohort import layout
from longitude.cohort.derivation import requoted
from longitude.cohort.stored import Stored
from longitude.graph import PatientGraph
from longitude.render import Page
from longitude.render.rewording import with_rewrites
from longitude.scoring import Gold
from longitude.tokens import count_tokens

REWRITTEN, REJECTED = "rewritten", "rejected"


class Original(NamedTuple):
    """A rule-made record. `found` has the documents with any, each with the spans of its statements."""

    graph: PatientGraph
    pages: dict[str, Page]
    found: dict[str, tuple[Prose, list[tuple[int, int]]]]


class Narrated(BaseModel):
    """`evidence` and `others` count its documents by how they ended."""

    entry: layout.Entry
    gold: Gold
    evidence: dict[str, int]
    others: dict[str, int]


def original(stored: Stored, entry: layout.Entry) -> Original:
    graph = PatientGraph.from_json(stored.read(layout.GRAPH.format(entry.record)))
    pages = layout.stored_pages(entry.record, stored.read)
    found = {key: prose_of(page, graph.patient.sex) for key, page in pages.items()}
    return Original(graph, pages, {key: each for key, each in found.items() if each[0].passages})


def _rewritten(
    documents: Iterable[Prose], asker: Asker, tries: int, answered: Callable[[], None]
) -> dict[Prose, tuple[str, list[str]]]:
    """How each ended, and its new statements. It follows from the replies alone, so equal documents end alike."""
    asking, ends = {prose: request(prose) for prose in documents}, dict[Prose, tuple[str, list[str]]]()
    for _ in range(tries):
        failed = {}
        for (prose, prompt), reply in zip(asking.items(), asker.ask(list(asking.values()), answered), strict=True):
            if reply.outcome != "answered":  # asking again would pay for the same end
                ends[prose] = reply.outcome, []
            elif (verdict := judge(prose, reply.text or "")).faults:
                ends[prose], failed[prose] = (REJECTED, []), again(prompt, reply.text or "", verdict.faults)
            else:
                ends[prose] = REWRITTEN, verdict.statements
        asking = failed
    return ends


def narrated(
    stored: Stored, entry: layout.Entry, asker: Asker, tries: int, answered: Callable[[], None]
) -> tuple[Narrated, dict[str, bytes]]:
    """With the files of its record."""
    record, (graph, pages, found) = entry.record, original(stored, entry)
    ends = _rewritten((prose for prose, _ in found.values()), asker, tries, answered)
    rewrites = {
        key: [(*span, words) for span, words in zip(spans, ends[prose][1], strict=True)]
        for key, (prose, spans) in found.items()
        if ends[prose][0] == REWRITTEN
    }
    files = layout.record_files(record, graph, with_rewrites(pages, rewrites))[0]
    tasks = {name: stored.read(name) for name in (layout.EXERCISES.format(record), layout.KEYS.format(record))}
    files |= layout.moved_tasks(tasks, rewrites) | {layout.REWRITES.format(record): orjson.dumps(rewrites)}
    gold = stored.golds[entry.id]
    evidence = {each.document for group in gold.evidence for each in group}
    case = Narrated(
        entry=entry.model_copy(update={"tokens": count_tokens(files[layout.CHART.format(record)].decode())}),
        gold=requoted(gold, pages, rewrites),
        evidence=Counter(ends[prose][0] for key, (prose, _) in found.items() if key in evidence),
        others=Counter(ends[prose][0] for key, (prose, _) in found.items() if key not in evidence),
    )
    return case, files
