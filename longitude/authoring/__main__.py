"""`python -m longitude.authoring ID...` checks families, and can show what they plant."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator

from longitude.authoring.checks import blocks, faults
from longitude.authoring.samples import Samples
from longitude.chart_text import papers
from longitude.cohort.cohort import Cohort
from longitude.content import library
from longitude.errors import LongitudeError
from longitude.evaluate.audit.plausibility import CHECKS, Chart
from longitude.storylines.catalogue import storyline
from longitude.storylines.plot import Plot
from longitude.storylines.storyline import Storyline


def script(family: Storyline, seed: int) -> Iterator[str]:
    plot = Plot(family, f"show {seed}")
    for row, answer in plot.answers.items():
        lured = [family.query(plot.believing(plot.sketch(row), lure)).answer for lure in plot.all_lures]
        misled = [n for n, each in enumerate(lured) if each != answer]
        yield f"{''.join(map(str, row))}{'*' * (row in plot.pivots):1} {answer}    misled by distractors {misled}"
    samples = Samples(plot)
    for name, block, _ in blocks(plot):
        yield f"\n{name} ({plot.bookings[block.scene].day:%Y-%m})"
        for said in samples.of(block):
            yield from (f"  {voice}: {sentence}" for voice, each in said.voices.items() for sentence in each)


def case(family: Storyline, seed: int) -> Iterator[str]:
    """The documents of one case that hold its storyline, with its question and gold."""
    built = Cohort.generate(1, seed, tokens=20_000, storylines=family.id)[0]
    graph = built.record.graph
    planted = (f for f in graph.facts.values() if f.provenance.made_by == "storyline" and f.reach == "document")
    keys = {document.id for fact in planted for document in graph.stating(fact.id)} | {graph.timeline[-1].id}
    yield from (paper.text for paper in papers(built.record.text) if paper.id in keys)
    yield from (f"decoy: {decoy.quote}" for decoy in built.gold.decoys)
    yield f"\n{built.question}\n({built.answer_format})\ngold: {built.gold.answer}"


def unreserved(family: Storyline, pattern: str) -> Iterator[str]:
    """The background's statements that match, and that the family's reservation would let through."""
    barred = frozenset.intersection(*map(family.patient.barred, family.patient.sex or "FM"))
    content = library()
    unused = barred & content.conditions.keys()
    for episode in content.episodes.values():
        done = (contact.procedure for contact in episode.contacts if contact.chance == 1)
        if episode.bespoke or not barred.isdisjoint((episode.condition, *episode.about, *done)):
            unused |= {episode.id}
    unused |= {
        episode.id for key in unused if key in content.conditions for episode in content.conditions[key].episodes
    }
    for topic in content.topics.values():
        for statement in (each for graded in topic.statements.values() for each in graded):
            reserved = topic.id.partition(".")[0] in unused or not barred.isdisjoint(statement.mentions)
            if not reserved and re.search(pattern, statement.wording.text, re.IGNORECASE):
                yield f"{topic.id}: {statement.wording.text:.220}"


def built_faults(family: Storyline, cases: int, tokens: int, seed: int) -> Iterator[str]:
    for built in Cohort.generate(cases, seed, tokens=tokens, storylines=family.id, withheld=0.25):
        chart = Chart(papers(built.record.text), built.record.bundle)
        yield from (fault for check in CHECKS.values() for fault in check(chart))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m longitude.authoring", description="Check storylines.")
    parser.add_argument("ids", nargs="+", metavar="ID")
    parser.add_argument("--show", action="store_true", help="print the table and every wording")
    parser.add_argument("--case", action="store_true", help="print the planted documents of one case")
    parser.add_argument("--search", metavar="REGEX", help="print what the background could still say")
    parser.add_argument("--build", type=int, default=0, metavar="N", help="also build so many cases")
    parser.add_argument("--tokens", type=int, default=16_000, help="the length of those cases")
    parser.add_argument("--seed", type=int, default=0)
    asked, failed = parser.parse_args(), False
    for key in asked.ids:
        try:
            family = storyline(key)
            if asked.search:
                print(*unreserved(family, asked.search), sep="\n")
                continue
            if asked.show:
                print(*script(family, asked.seed), sep="\n")
            found = faults(family)
            if asked.case and not found:
                print(*case(family, asked.seed), sep="\n")
            found += built_faults(family, asked.build, asked.tokens, asked.seed) if asked.build and not found else ()
        except LongitudeError as error:
            found = [str(error)]
        print(*(f"{key}: {fault}" for fault in found or ["no faults"]), sep="\n", file=sys.stderr)
        failed |= bool(found)
    sys.exit(failed)


if __name__ == "__main__":
    main()
