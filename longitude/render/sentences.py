"""Words one fact as a sentence."""

from __future__ import annotations

import re
from datetime import date
from functools import cache, partial
from typing import Any

from longitude.chance import digester, number
from longitude.content.library import statement_of
from longitude.content.wording import Wording
from longitude.dates import MONTHS, age_on
from longitude.graph import PATIENT, Anchor, Document, Fact, Finding, Kinship, Medication, Observation, PatientGraph
from longitude.graph.facts import CONCEPT_FIELDS
from longitude.ontology import ontology
from longitude.render import entries
from longitude.render.phrasebook import own_phrase, phrase_for, telling
from longitude.render.voice import voice_of

_PRONOUNS = {
    "F": {
        "he": "she",
        "him": "her",
        "his": "her",
        "hers": "hers",
        "himself": "herself",
        "man": "woman",
        "title": "Ms.",
    },
    "M": {"he": "he", "him": "him", "his": "his", "hers": "his", "himself": "himself", "man": "man", "title": "Mr."},
}
_OF_SUBJECT = {"they": "he", "them": "him", "their": "his"}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_SLOT_OF = {
    "subject": "who",
    "start": "month",
    "end": "until",
    "corrects": "earlier",
    "anchor": "anchor",
    "other": "other",
}
_LISTED = frozenset({"problems", "surgical", "medications", "allergies", "family"})
_TEMPLATED = frozenset({"exam", "review", "assessment", "prior", "closing"})
_ARTICLE = re.compile(r"\b([Aa])\(n\) (?=(\S*))")
_BARE_ARTICLE = re.compile(r" a (?=([aeiou][a-z]{2,}))")  # before a detail that its writer could not foresee
_VOWEL_SOUND = re.compile(
    r"(?!uni|us[eu]|ur[eio]|ut[ei]|one\b|once\b|eu|U[A-Z])([aeiouAEIOU]|hour|honest|x-|X-|8|1[18](?!\d)|[FHLMNRSX][A-Z0-9])"
)
_NEW_SENTENCE = re.compile(r"[.?!](?<!\.[a-z].)(?<!\b[CEH].)(?<!vs.)(?<!approx.)(?<!etc.) [a-z](?![A-Z])")
_ONE = re.compile(
    r"(?<![\d.,/:#-])(?<! to )(?<! or )(?<! and )"
    r"\b(1 (?:day|night|week|month|year|hour|minute|time|mile|block|pound|pillow|flight))s\b"
)


def polish(text: str) -> str:
    """
    >>> polish("a(n) hour's walk , then a(n) unit of rest. she slept")
    "An hour's walk, then a unit of rest. She slept."
    >>> polish("thanks! she is better")
    'Thanks! She is better.'
    """
    if "(n)" in text:
        text = _ARTICLE.sub(lambda found: found[1] + ("n " if _VOWEL_SOUND.match(found[2]) else " "), text)
    text = " ".join(text.split()).replace(" ,", ",").replace(" .", ".").replace(" ;", ";").strip(" ,;")
    text = _BARE_ARTICLE.sub(lambda found: " an " if _VOWEL_SOUND.match(found[1]) else found[0], text)
    if "1 " in text:
        text = _ONE.sub(r"\1", text)
    text = _NEW_SENTENCE.sub(lambda found: found[0].upper(), text)
    return capital(text) + "." * (text.rstrip("\"'")[-1:] not in ".?!:")


def capital(text: str) -> str:
    """Leaves alone a word such as eGFR."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def month_of(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.year}"


def count(value: float) -> str:
    whole, half = int(value), value % 1 == 0.5
    if whole >= len(_NUMBERS) or (value % 1 and not half):
        return f"{value:g}"
    return f"{_NUMBERS[whole]} and a half" if whole and half else "half" if half else _NUMBERS[whole]


class Speaker:
    """Words the facts of one graph. A fact is worded alike wherever it is copied."""

    def __init__(self, graph: PatientGraph) -> None:
        self._graph, patient = graph, graph.patient
        self._said: dict[tuple[str, str, str, bool], str] = {}
        self._templated: dict[tuple[Wording, str, str], str] = {}
        self._dice = cache(lambda occasion: digester(occasion, patient.record_number, size=32))
        self._pronouns = _PRONOUNS[patient.sex] | {"first_name": patient.given}
        self._pronouns["patient"] = f"{self._pronouns['title']} {patient.family}"

    def sentence(self, fact: Fact, document: Document, section: str) -> str:
        if isinstance(fact, Finding) and fact.variant is not None:
            wording = statement_of(fact.concept, fact.grade, fact.variant).wording
            # A template words a finding alike at every visit. Other words belong to the day, which a stale copy keeps.
            if section not in _TEMPLATED:
                return self._stated(fact, wording, fact.day)
            template = wording, document.author, fact.id if fact.details or "age" in wording.slots else ""
            if template not in self._templated:
                self._templated[template] = self._stated(fact, wording, document.author)
            return self._templated[template]
        again = fact.recorded < document.day
        if (key := (fact.id, document.author, section, again)) not in self._said:
            self._said[key] = self._phrased(fact, document, section, again)
        return self._said[key]

    def _stated(self, fact: Finding, wording: Wording, occasion: str | date) -> str:
        dice = int.from_bytes(self._dice(occasion)(fact.concept))
        return polish(wording.say(dice, partial(self._detail, fact)))

    def _phrased(self, fact: Fact, document: Document, section: str, again: bool) -> str:
        own, graph = section == "message", self._graph
        phrase = own_phrase(fact, graph) or phrase_for(fact, section, again, graph.patient.phrasing)
        if not phrase:
            return polish("Staff note: " * own + self._plainly(fact, document))
        wordings = (phrase.own if own else phrase.lab if document.kind == "lab_report" else ()) or phrase.say
        # A template gives every entry of a list one form.
        dice, choice = divmod(number(document.author, section if section in _LISTED else fact.id), len(wordings))
        said = self.worded(wordings[choice], fact, document.author, own and bool(phrase.own), dice)
        return "Staff note: " * (own and not phrase.own) + said

    def worded(self, wording: Wording, fact: Fact, author: str, own: bool, dice: int) -> str:
        dice, names = divmod(dice, 2**16)
        return polish(wording.say(dice, partial(self._slot, fact, author, own, names)))

    def _detail(self, fact: Fact, slot: str) -> str:
        if slot in fact.details:
            return str(fact.details[slot])
        born = self._graph.patient.born
        return str(age_on(fact.recorded, born)) if slot == "age" and born else self._pronouns[slot]

    def _slot(self, fact: Fact, author: str, own: bool, dice: int, slot: str) -> str:
        form, _, name = slot.partition(":")
        if name:
            value: Any = fact.details[name]
            if form == "person":
                return self._name(value, own)
            return count(value) if form == "words" else f"{value:g}" if isinstance(value, float) else str(value)
        concept = ontology()[fact.concept]
        match slot, fact:
            case "name", _:
                return concept.name
            case "brand" | "lay" | "short", _:
                names = concept.all(slot) or (concept.name,)
                return str(names[dice % len(names)])
            case "drug", _:
                brands = concept.all("brand")
                return str(brands[dice // 2 % len(brands)]) if brands and dice % 2 else concept.name
            case "who", _:
                return self._who(fact.subject, own, self._pronouns["his"])
            case "they" | "them" | "their", _:
                return _PRONOUNS[self._graph.people[fact.subject or PATIENT].sex][_OF_SUBJECT[slot]]
            case "number", Observation() if fact.value is not None:
                return entries.number(fact.concept, fact.value)
            case "relation", _:
                return ontology()[self._graph.people[fact.subject or ""].relation or "blood_relative"].name
            case "who_name", _:
                return self._name(fact.subject, own)
            case "other", Kinship():
                return self._who(fact.other, own, "the patient's")
            case "month", _ if fact.start:
                return month_of(fact.start)
            case "year", _:
                return str(fact.day.year)
            case "until", _ if fact.end:
                return month_of(fact.end)
            case "earlier", _ if fact.corrects:
                return voice_of(author).date(self._graph.facts[fact.corrects].recorded)
            case "anchor", _ if fact.anchor:
                return self._anchor(fact.anchor, own)
            case "dose", Medication():
                return entries.dose(fact)
            case "amount", Medication():
                return f"{fact.dose:g}"
            case "sig", Medication():
                return entries.sig(fact, plain=own or voice_of(author).plain_sigs)
            case "often", Medication() if fact.frequency:
                return entries.FREQUENCIES.get(fact.frequency, fact.frequency)
            case "value", Observation() if fact.value is not None:
                return f"{entries.number(fact.concept, fact.value)} {entries.unit_of(fact.concept)}"
            case "tablets" | "cycles" | "days", _:
                return count(getattr(fact, slot))
            case "supply" | "effect" | "indication", _:
                named = ontology()[getattr(fact, slot)]
                names = named.all("lay") if slot == "supply" or own else ()
                return str(names[dice % len(names)]) if names else named.name
            case "value" | "result" | "weekday", _:
                return str(getattr(fact, slot))
        return self._detail(fact, slot)

    def _name(self, key: str | None, own: bool) -> str:
        if key == PATIENT:
            return "me" if own else "the patient"
        return self._graph.people[key].given if key else "someone whose name is illegible"

    def _who(self, key: str | None, own: bool, whose: str) -> str:
        person = self._graph.people.get(key or "")
        if not person or not person.relation:
            return self._name(key, own)
        relation = ontology()[person.relation].name
        if person.relation == "other_patient":
            return relation
        named = "" if ontology().is_a(person.relation, "parent") else f" {person.given}"
        return f"{'my' if own else whose} {relation}{named}"

    def _anchor(self, anchor: Anchor, own: bool) -> str:
        name = self._name(anchor.subject, own=False)
        whose = f"{name}'s" if anchor.subject != PATIENT else "my" if own else self._pronouns["his"]
        event = f"{whose} {ontology()[anchor.event].one('lay', ontology()[anchor.event].name)}"
        if anchor.months == 0:
            return f"just after {event}"
        if anchor.months is None:
            return f"some time after {event}"
        months = f"{count(abs(anchor.months))} month{'s' * (abs(anchor.months) != 1)}"
        if anchor.event != "birth" or anchor.months <= 0:
            return f"{months} {'before' if anchor.months < 0 else 'after'} {event}"
        return f"the month {name} turned {f'{months} old' if anchor.months % 12 else count(anchor.months // 12)}"

    def _plainly(self, fact: Fact, document: Document) -> str:
        """For a fact that no phrase fits: stiff, but complete."""

        def shown(field: str, value: object) -> str:
            if value is None:
                return "not legible"
            if field in CONCEPT_FIELDS:
                return ontology()[str(value)].name
            if field in _SLOT_OF:
                return self._slot(fact, document.author, False, 0, _SLOT_OF[field])
            return f"{value:g}" if isinstance(value, float) else str(value).replace("_", " ")

        held = {k.removeprefix("details."): value for k, value in telling(fact).items() if k != "concept"}
        said = "; ".join(f"{field.replace('_', ' ')}: {shown(field, value)}" for field, value in held.items())
        return ontology()[fact.concept].name + (f" ({said})" if said else "")
