"""Whether a chart will say all that a storyline's facts hold."""

from __future__ import annotations

import re
from collections.abc import Iterator

from longitude.backbone import Role
from longitude.content.statements import says_any
from longitude.graph import PATIENT, Fact, Finding, Immunization, Observation
from longitude.graph.phrases import OwnPhrase
from longitude.ontology import ontology
from longitude.render.phrasebook import SLOTS, Phrase, compiled, telling
from longitude.render.sentences import count
from longitude.storylines.chances import Drawn
from longitude.storylines.plot import Plot
from longitude.storylines.script import Hop
from longitude.storylines.telling import Block
from longitude.storylines.wording import Worded
from longitude.vetting.samples import Samples, in_table, parts

_DATED = ("start", "end", "anchor")
_NEVER_SAID = frozenset({"details", "coded", "reach"})
_DRAWS = 12
_SLOT = re.compile(r"<[\w:|.]+>")


def _slot_for(field: str) -> str:
    if field.startswith("details."):
        return f"<detail:{field.removeprefix('details.')}>"
    return next((f"<{slot}>" for slot, fields in SLOTS.items() if field in fields), "")


def _flat(fields: dict[str, object]) -> dict[str, object]:
    details = fields.get("details")
    return fields | {f"details.{k}": v for k, v in (details if isinstance(details, dict) else {}).items()}


def _must_show(written: object) -> str | None:
    """The pattern by which words show a number. A person needs a slot, and anything else that is fixed is trusted."""
    if isinstance(written, Role):
        return "(?!)"
    if isinstance(written, int | float) and not isinstance(written, bool):
        digits = ",?".join(map(re.escape, f"{written:.10g}"))
        return rf"(?<![\d.]){digits}(?!\d|\.\d*[1-9])" + (rf"|\b{count(written)}\b" if 0 <= written < 12 else "")
    return None


def _half_said(fact: Fact, phrase: Phrase, written: dict[str, object]) -> Iterator[str]:
    """A name does not say how someone is related, nor a year which month."""
    slots, subject, start = (
        [each.always_fills() for each in phrase.wordings],
        written.get("subject"),
        written.get("start"),
    )
    is_kin = fact.subject not in (PATIENT, None) and not (isinstance(subject, Role) and not subject.relation)
    if is_kin and any("who_name" in each and each.isdisjoint({"who", "relation"}) for each in slots):
        yield "gives a name, and not how they are related. Put <who> in each."
    has_month = fact.start and (fact.start.month != 1 or isinstance(getattr(start, "month", 1), Drawn))
    if has_month and any("year" in each and "month" not in each for each in slots):
        yield "gives the year, but the fact's `start` has a month too. Put <month> in each, or give When only a year."


def of_fact(fact: Fact, standing: bool = False) -> Iterator[str]:
    """What no wording could mend."""
    concept = ontology()[fact.concept]
    if (
        isinstance(fact, Observation)
        and fact.value is not None
        and round(fact.value, places := concept.one("decimals", 1)) != fact.value
    ):
        yield f"A chart gives {concept.name} to {places} decimals, so it cannot show {fact.value:.10g}. " + (
            "Round it, or give a new concept more `decimals`."
        )
    if standing and isinstance(fact, Observation | Finding | Immunization):
        yield f"No list of a chart holds {concept.name}, as it is a {type(fact).__name__}. State it in a note instead."


def of_draft(worded: Worded) -> Iterator[str]:
    fact, draft, automatic = worded
    for text in (text for voice in draft.voices.values() for text in voice):
        if {"<", ">"} & set(_SLOT.sub("", str(text))):
            yield f'The wording {text!r:.70} has a < or > that is no slot. Write "under" or "over" in its place.'
            return
    phrase, held = compiled(OwnPhrase(id="", **draft.voices)), telling(fact)
    now, then = _flat(draft.fields), _flat(draft.worded_for)
    about = f"The wording {phrase.say[0].text!r:.70}"
    if fact.end and "end" not in held:
        yield f"{about} is written down before the fact's `end`. Leave that out, and add a later fact."
        return
    yield from (f"{about} {fault}" for fault in (() if automatic else _half_said(fact, phrase, now)))
    for field in sorted(phrase.needs - held.keys() - {"recorded", *["start"] * bool(fact.start)}):
        lack = "is about the patient" if field == "subject" else f"has no `{field}`"
        yield f"{about} has {_slot_for(field)}, but its fact {lack}."
    for field in () if automatic else sorted((held.keys() | then.keys() - {*_DATED}) - phrase.says - _NEVER_SAID):
        remedy = f"Put {_slot_for(field)} in each" if _slot_for(field) else "Give that Draft its own `say`"
        texts = (text for each in phrase.wordings for text in each.texts())
        if field not in then or now.get(field) != then[field] or isinstance(then[field], Drawn) or field in _DATED:
            yield f"{about} does not say the fact's `{field}`, which can vary. {remedy}."
        elif (shown := _must_show(then[field])) and not all(re.search(shown, text, re.IGNORECASE) for text in texts):
            yield f"{about} does not say that the `{field}` is {held.get(field)!s:.40}. {remedy}."


def _swapped(hop: str, values: list[Block], samples: Samples) -> Iterator[str]:
    names = [{name for fact, _ in block.facts for name in ontology()[fact.concept].names} for block in values]
    for n, block in enumerate(values):
        ours, theirs = says_any(tuple(sorted(names[n]))), says_any(tuple(sorted(set().union(*names) - names[n])))
        if any(theirs(text) and not ours(text) for text in {samples.text(block, pick) for pick in range(_DRAWS)}):
            yield f"Value {n} of the hop {hop} is worded with the name of another value, and not with its own."


def faults(plot: Plot) -> Iterator[str]:
    unsaid = [fault for each in plot.worded for fault in of_draft(each)]
    if plot.storyline.is_own:
        unsaid += (fault for _, block, _ in parts(plot) for fact, _ in block.facts for fault in of_fact(fact))
        unsaid += (fault for fact in plot.standing for fault in of_fact(fact, standing=True))
    if unsaid:
        yield from unsaid
        return
    samples = Samples(plot)
    for name, block, _ in parts(plot):
        for fact, voices in samples.of(block):
            if not (any(voices.values()) or in_table(fact)):
                whose = " Name its subject with <who>." * (fact.subject != PATIENT)
                yield f"{name} has no wording for {ontology()[fact.concept].name}. Give its Draft a `say`.{whose}"
    for name, hop in plot.storyline.hops.items():
        if isinstance(hop, Hop):
            yield from _swapped(name, plot.values[hop], samples) if plot.storyline.is_own else ()
            each = [{samples.text(b, n) for n in range(_DRAWS)} - {""} for b in (*plot.values[hop], plot.lost[hop])]
            if sum(map(len, each)) > len(set().union(*each)):
                yield f"Two values of the hop {name} can be worded alike, so a reader could not tell which it is."
