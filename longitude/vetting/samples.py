"""Words a plot's facts in every way that a chart could, without making a chart."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from longitude.backbone import Ordinary, simulate
from longitude.chance import number
from longitude.content import library
from longitude.graph import Fact, PatientGraph
from longitude.ontology import ontology
from longitude.render.phrasebook import own_phrase, phrase_for
from longitude.render.sentences import Speaker
from longitude.storylines.plot import Plot
from longitude.storylines.script import Hop
from longitude.storylines.telling import ASIDE, Block
from longitude.storylines.wording import phrases

# The voices in which each class of ordinary document can state a fact.
_VOICES = {Ordinary.ANY_DOCUMENT: ("say", "own"), Ordinary.NOTE_OR_LAB: ("say", "lab")}


class Part(NamedTuple):
    """Something that a plot can plant, and what its author would call it."""

    name: str
    block: Block
    role: Literal["hop", "aside", "fixed"]


def parts(plot: Plot) -> Iterator[Part]:
    for name, hop in plot.storyline.hops.items():
        if isinstance(hop, Hop):
            yield from (Part(f"value {n} of the hop {name}", b, "hop") for n, b in enumerate(plot.values[hop]))
            yield Part(f"the withheld form of the hop {name}", plot.lost[hop], "aside")
    for n, lure in enumerate(plot.all_lures):
        yield Part(distractor_name(plot, n), lure.stated, "aside")
        if lure.correction:
            yield Part(f"the correction of {distractor_name(plot, n)}", lure.correction, "aside")
    yield from (Part("a scene's own fact", block, "fixed") for block in plot.fixed.values() if block.facts)


def distractor_name(plot: Plot, number: int) -> str:
    return f"distractor {number} ({ontology()[plot.all_lures[number].stated.facts[0][0].concept].name})"


def in_table(fact: Fact) -> bool:
    """A coded result is a row of a table, so it needs no wording."""
    return fact.coded and fact.kind == "observation"


class Said(NamedTuple):
    """One fact, and its sentences in each voice that its scene may call for."""

    fact: Fact
    voices: dict[str, list[str]]

    @property
    def sentences(self) -> list[str]:
        return [sentence for each in self.voices.values() for sentence in each]


class Samples:
    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        reservation = replace(plot.storyline.patient, cast=tuple(plot.cast.values()))
        backbone = simulate(plot.seed, plot.today, reservation, 0)
        corrected = (fact for lure in plot.all_lures for fact, _ in lure.stated.facts)
        self._graph = PatientGraph(plot.today, (backbone.patient, *backbone.people, *corrected, *phrases(plot.worded)))
        self._speaker = Speaker(self._graph)

    def of(self, block: Block) -> list[Said]:
        booking, said = self._plot.bookings[block.scene], []
        for fact, section in block.facts:
            if booking.ordinary:
                voices, section = _VOICES.get(booking.ordinary, ("say",)), "history"
            else:
                contacts = library().episodes[booking.episode].contacts
                kind = next((each for each in contacts if each.host), contacts[0]).kind[0]
                section = library().kinds[kind].aside if section == ASIDE else section
                voices = ("own",) if section == "message" else ("say",)
            phrase = own_phrase(fact, self._graph) or phrase_for(fact, section or "", again=False)
            # An everyday phrase would give a planted fact no more than its bare name.
            usable = phrase and (phrase.told or fact.coded)
            sentences = {
                voice: [
                    self._speaker.worded(wording, fact, "", voice == "own", number(self._plot.seed, wording.text))
                    for wording in (getattr(phrase, voice) if usable else ())
                ]
                for voice in voices
            }
            said.append(Said(fact, sentences))
        return said

    def text(self, block: Block, pick: int = 0) -> str:
        """One way of stating a whole block."""
        return " ".join(each.sentences[pick % len(each.sentences)] for each in self.of(block) if each.sentences)
