"""Shows an author what a family plants, and what its background could say."""

from __future__ import annotations

import re
from collections.abc import Iterator

from longitude.content import library
from longitude.content.statements import says_any
from longitude.storylines.plot import Plot
from longitude.storylines.storyline import Storyline
from longitude.vetting.logic import believed_answers
from longitude.vetting.samples import Samples, parts


def script(family: Storyline) -> Iterator[str]:
    """Its table, in which * marks a pivot row, and every wording."""
    plot = Plot(family, "show")
    for row, answer in plot.answers.items():
        misled = [n for n, each in enumerate(believed_answers(plot, row)) if each != answer]
        yield f"{''.join(map(str, row))}{'*' * (row in plot.pivots):1} {answer}    misled by distractors {misled}"
    samples = Samples(plot)
    for name, block, _ in parts(plot):
        yield f"\n{name} ({plot.bookings[block.scene].day:%Y-%m})"
        for said in samples.of(block):
            yield from (f"  {voice}: {sentence}" for voice, each in said.voices.items() for sentence in each)


def unreserved(family: Storyline, pattern: str) -> Iterator[str]:
    """The background's statements that match, and that the family's reservation would let through."""
    barred = frozenset.intersection(*map(family.reservation.barred, family.patient.sex or "FM"))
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
            reserved |= says_any(family.reservation.avoids)(statement.vocabulary)
            if not reserved and re.search(pattern, statement.wording.text, re.IGNORECASE):
                yield f"{topic.id}: {statement.wording.text:.220}"
