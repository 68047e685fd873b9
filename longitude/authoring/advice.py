"""The standards that the shipped families meet, and that a user's need not meet to be built."""

from __future__ import annotations

import re
import statistics
from collections.abc import Iterator

from longitude.authoring.shortcuts import guessable
from longitude.content import library
from longitude.render.sentences import capital
from longitude.storylines.plot import Plot
from longitude.storylines.script import TOPICS, Hop, topics
from longitude.storylines.storyline import Storyline
from longitude.vetting.readings import doubts
from longitude.vetting.samples import Samples, in_table, parts

FEWEST_QUESTIONS, WORDINGS_A_VOICE = 4, 2
WORDINGS = {"hop": 6, "aside": 3, "fixed": 1}
LEAST_ECHO = 0.15


def _heading(storyline: Storyline) -> Iterator[str]:
    if len(set(storyline.questions)) < FEWEST_QUESTIONS:
        yield f"Give {FEWEST_QUESTIONS} wordings of its question, so that a score does not hang on one."
    if not type(storyline).decide.__doc__:
        yield "State the rule in a docstring of `decide`."
    if not re.search(r"\b(19|20)\d\d\b|no guideline", storyline.source):
        yield 'Name a standard and its year in `source`, or say there that "no guideline" is needed.'
    if len(avoids := storyline.patient.avoids) == 1 and " " in avoids[0]:
        yield f"It `avoids` {avoids[0]!r} only as a whole phrase. To avoid each word, give a list of them."
    if topics(storyline.minds) == set(TOPICS):
        yield (
            "Its charts get no decoys, so its hops may stand out. Set `minds` to only those topics that could bear on "
            f"the answer, among: {', '.join(TOPICS)}."
        )
    elif not topics(storyline.minds):
        yield "It `minds` no topic, so a decoy could bear on its answer."


def _wordings(plots: list[Plot]) -> Iterator[str]:
    few, voiceless, missing = dict[str, None](), dict[str, None](), dict[str, None]()
    for plot in plots:
        samples = Samples(plot)
        for name, block, role in parts(plot):
            said = samples.of(block)
            if role != "fixed" and max(len(set(each.sentences)) for each in said) < WORDINGS[role]:
                few[name] = None
            for fact, voices in said:
                for voice in (v for v, each in voices.items() if len(each) < min(WORDINGS[role], WORDINGS_A_VOICE)):
                    if not in_table(fact) and not (voices[voice] and name in few):
                        (voiceless if voices[voice] else missing)[f"`{voice}` in {name}"] = None
    if few:
        listed = ", ".join(list(few)[:2]) + f" and {len(few) - 2} more" * (len(few) > 2)
        yield (
            f"Give a hop's value {WORDINGS['hop']} wordings and a distractor {WORDINGS['aside']}, or a model that is "
            f"trained on them can learn the sentence. These have fewer: {listed}."
        )
    if missing:
        yield (
            "A message, form or lab report will carry the staff's words of `say`, which stand out there. "
            f"Give {', '.join(missing)}; or use STAFF_NOTE."
        )
    if voiceless:
        yield f"Give {WORDINGS_A_VOICE} wordings in each voice that a scene calls for: {', '.join(voiceless)}."


def _kinds(plots: list[Plot]) -> Iterator[str]:
    for name, hop in plots[0].storyline.hops.items():
        bookings = [plot.bookings[hop.scene] for plot in plots] if isinstance(hop, Hop) else []
        if bookings and not any(each.ordinary for each in bookings):
            contacts = (contact for each in bookings for contact in library().episodes[each.episode].contacts[:1])
            if len({kind for contact in contacts for kind in contact.kind}) < 2:
                yield f"The hop {name} is always in one kind of document. Let its scene have other hosts too."


def _bait(plot: Plot) -> Iterator[str]:
    from longitude.evaluate.audit.overlap import rouge_precision

    samples = Samples(plot)
    echoes = [
        statistics.fmean(
            rouge_precision(question, samples.text(lure.stated, pick), 1)
            for question in plot.storyline.questions
            for pick in range(12)
        )
        for lure in plot.all_lures
    ]
    if sum(echo >= LEAST_ECHO for echo in echoes) < 2:
        yield (
            f"Let two distractors repeat {LEAST_ECHO:.0%} of the question's words, to mislead a search. "
            f"They repeat {', '.join(f'{echo:.0%}' for echo in echoes)}."
        )


def on(plots: list[Plot]) -> Iterator[str]:
    if plots[0].storyline.is_own:  # a shipped family's look-alikes are meant
        yield from map(capital, doubts(plots[0]))
    yield from (*_heading(plots[0].storyline), *_wordings(plots), *_kinds(plots), *_bait(plots[0]))
    if plots[0].storyline.twins and not any(guessable(plot) for plot in plots[::3]):
        yield "No hop can be guessed, so it does not need `twins`."
