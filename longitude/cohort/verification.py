"""Checks a stored cohort: hashes, invariants, FHIR, and each gold against its graph."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

import orjson

from longitude.chart_text import papers
from longitude.cohort import derivation, layout
from longitude.cohort.carrying import Carried
from longitude.cohort.fhir_checks import bundle_faults
from longitude.cohort.stored import Stored
from longitude.cohort.workers import Progress, each
from longitude.errors import LongitudeError
from longitude.graph import PatientGraph
from longitude.render import render
from longitude.render.rewording import Rewrites, with_rewrites
from longitude.scoring import Gold
from longitude.storylines.catalogue import shipped
from longitude.storylines.plot import Plot
from longitude.storylines.storyline import Storyline
from longitude.tasks.source import Source
from longitude.tokens import count_tokens
from longitude.version import __version__

_MOST_FAULTS = 5  # reported for one case


@dataclass
class Verification:
    """`faults` fail it. `skipped` says what could not be checked, and why."""

    cases: int
    faults: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.faults


def verify(stored: Stored, workers: int, progress: Progress, own: tuple[Carried, ...] = ()) -> Verification:
    report, given = Verification(len(stored.entries)), {each.family.id: each.fingerprint for each in own}
    if stored.has_gold and (other := given.items() - set(stored.recipe.own)):
        raise LongitudeError(
            f"{stored.folder} was not built from {min(other)[0]} as it is now. Give it as it was, or leave it out."
        )
    if not stored.has_gold:
        report.skipped.append("There is no gold/ folder, so no gold or graph was checked.")
    elif stored.manifest.package_version != __version__:
        report.skipped.append(
            f"Version {stored.manifest.package_version} built this cohort and this is {__version__}, so records "
            "were not rendered again, and golds were checked against their charts but not derived again."
        )
    elif lacking := sorted({gold.storyline for gold in stored.golds.values()} - {*shipped(), *given}):
        report.skipped.append(
            f"There is no code here for {', '.join(lacking)}, so those golds were not derived again. "
            "Give it with --storyline."
        )
    if layout.checksum(stored.card or b"") != stored.manifest.files.get(layout.CARD):
        report.skipped.append(f"{layout.CARD} is not the card that was built with it. That is allowed.")
    of_records = {path.format(entry.record) for entry in stored.entries for path in layout.RECORD_FILES}
    for name in sorted(set(stored.files) - of_records):
        try:
            stored.read(name)
        except LongitudeError as error:
            report.faults.append(str(error))
    progress(0, report.cases)
    _opened.cache_clear()
    checked = []
    for done, result in enumerate(each(partial(_check, stored.folder, own), range(report.cases), workers), start=1):
        checked.append(result)
        progress(done, report.cases)
    report.faults += (f"{stored.entries[index].id}: {fault}" for index, faults in sorted(checked) for fault in faults)
    return report


_opened = lru_cache(maxsize=1)(Stored)


def _check(folder: Path, own: tuple[Carried, ...], index: int) -> tuple[int, list[str]]:
    faults: list[str] = []
    known = shipped() | {each.family.id: each.family for each in own}
    try:
        faults.extend(itertools.islice(_faults(_opened(folder), index, known), _MOST_FAULTS))
    except LongitudeError as error:
        faults.append(str(error))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        faults.append(f"one of its files is malformed ({type(error).__name__}: {error!s:.200})")
    return index, faults


def _faults(stored: Stored, index: int, known: dict[str, Storyline]) -> Iterator[str]:
    entry = stored.entries[index]
    names = [path.format(entry.record) for path in layout.RECORD_FILES]
    files = {name: stored.read(name) for name in names if stored.has_gold or not name.startswith("gold/")}
    text = files[layout.CHART.format(entry.record)].decode()
    split = papers(text)
    documents, days = {paper.id: paper.text for paper in split}, [paper.day for paper in split]
    if "".join(documents.values()) != text or days != sorted(days):
        yield "chart.txt is not a run of documents with distinct ids, in date order"
    if (tokens := count_tokens(text)) != entry.tokens:
        yield f"chart.txt has {tokens:,} tokens, but cases.jsonl says {entry.tokens:,}"
    bundle = orjson.loads(files[layout.BUNDLE.format(entry.record)])
    yield from (f"bundle.json: {fault}" for fault in bundle_faults(bundle, documents, entry.patient))
    if not stored.has_gold:
        return
    gold, graph = stored.golds[entry.id], PatientGraph.from_json(files[layout.GRAPH.format(entry.record)])
    yield from (f"graph.json: {fault}" for fault in graph_faults(graph))
    for evidence in itertools.chain(*gold.evidence):
        if not evidence.quote or evidence.quote not in documents.get(evidence.document, ""):
            yield f"the gold quotes words that document {evidence.document} does not hold"
    if (original := stored.golds.get(gold.twin_of or "")) and original.answer == gold.answer:
        yield "it has the same answer as its twin"
    if gold.ladder and getattr(stored.golds.get(gold.ladder), "answer", None) != gold.answer:
        yield "it does not have the answer of the shortest rung of its ladder"
    # A cohort of odd size may end halfway through a pair.
    last = stored.golds[stored.entries[-1].id]
    if gold.twin_of and not original and (gold.ladder or gold.id) != (last.ladder or last.id):
        yield f"it is the twin of {gold.twin_of}, which the cohort lacks"
    if stored.manifest.package_version == __version__:
        narrated = layout.NARRATION in stored.files
        rewrites = orjson.loads(stored.read(layout.REWRITES.format(entry.record))) if narrated else {}
        yield from _rederived(entry, gold, graph, files, rewrites, known.get(gold.storyline))


def graph_faults(graph: PatientGraph) -> Iterator[str]:
    """Invariants 3 and 5, as far as the graph alone shows them."""
    for document in graph.timeline:
        for key in document.facts():
            if key not in graph.facts:
                yield f"document {document.id} states a fact that the graph lacks"
            elif graph.facts[key].recorded > document.day:
                yield f"document {document.id} states a fact that was not yet known"
    if unstated := [key for key in graph.facts if not graph.stating(key)]:
        yield f"no document states the fact {unstated[0]}"
    if graph.timeline[-1].day != graph.today:
        yield "the presenting visit is not the last document"


def _rederived(
    entry: layout.Entry,
    gold: Gold,
    graph: PatientGraph,
    files: dict[str, bytes],
    rewrites: Rewrites,
    storyline: Storyline | None,
) -> Iterator[str]:
    pages = render(graph)
    for name, data in layout.record_files(entry.record, graph, with_rewrites(pages, rewrites))[0].items():
        if data != files[name]:
            yield f"{name} is not what the stored graph renders"
    if not storyline:
        return
    plot = Plot(storyline, gold.derivation.seed)
    asked = storyline.category, plot.question, storyline.answer.describe()
    if (entry.category, entry.question, entry.answer_format) != asked:
        yield f"cases.jsonl does not ask the question of {storyline.id}"
    result, broken = derivation.examine(plot, graph, gold.derivation)
    if result.answer != gold.answer:
        yield f"the gold answer is {gold.answer!r}, but the graph gives {result.answer!r}"
        return
    yield from broken
    if not broken:
        ties = derivation.Ties(gold.id, gold.twin_of, gold.ladder, gold.rung, gold.split, gold.novelty)
        again = derivation.derive(plot, graph, pages, result, gold.derivation, ties)
        quoted = dict(derivation.requoted(again, pages, rewrites))
        yield from (f"the gold's {name} is not what the graph gives" for name, value in gold if value != quoted[name])
        source = Source(graph, pages, plot.question, again, storyline.concepts)
        for name, data in layout.moved_tasks(layout.task_files(entry.record, source), rewrites).items():
            if data != files[name]:
                yield f"{name} is not what the stored graph gives"
