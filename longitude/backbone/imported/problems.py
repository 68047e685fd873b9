"""Makes facts of an export's conditions, procedures, vaccines, allergies and smoking status."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache

from longitude.backbone.imported.history import Tally
from longitude.backbone.imported.naming import concept_of, drug_of, is_social
from longitude.backbone.imported.timing import Dated
from longitude.content import library
from longitude.graph import Allergy, Condition, Exposure, Fact, Finding, Immunization, Procedure
from longitude.ontology import ontology

Found = tuple[Fact, Dated]
SMOKING = "loinc|72166-2"
_EFFECTS = {"anaphyla": "anaphylaxis", "rash|eruption": "mild_rash", "itch": "mild_itching", "nausea": "mild_nausea"}
UNKNOWN_ALLERGY = "allergies_not_reviewed"
_SMOKING = {
    "never": r"never\ssmok",
    "former": r"former\ssmoker|ex-smoker|stopped\ssmoking",
    "current": r"smokes\s|smoker\b(?!.*unknown)|current\s(?:every|some|heavy|light|smoker)"
    r"|(?:heavy|light|occasional)\s",
}
_ALLERGY = re.compile(r"\ballerg(?:y|ic)(?: to)?\b", re.IGNORECASE)
_NO_DRUG = re.compile(
    r"mold|dander|pollen|mite|fish|\beggs?\b|nut\b|latex|venom|wheat|milk|dairy|\bsoy|no known|allergic disposition"
    r"|allergy to substance \(",
    re.IGNORECASE,
)
_RESOLVED = ("resolved", "inactive", "remission")
_USUAL_DAYS = 30


@cache
def passing_days() -> dict[str, int]:
    """The days that each passing illness lasts."""
    episodes = (each for each in library().episodes.values() if not each.lasting)
    return {
        each.condition: each.days for each in episodes if each.condition and each.condition not in library().conditions
    }


def _end(each: Dated, concept: str, tally: Tally) -> date | None:
    if not each.end and (concept in passing_days() or each.entry.status in _RESOLVED):
        tally.mended("conditions that had passed, and had no end")
        return each.day + timedelta(passing_days().get(concept, _USUAL_DAYS))
    return each.end and max(each.end, each.day + timedelta(1))


def conditions(entries: Iterable[Dated], tally: Tally) -> list[Found]:
    found: list[Found] = []
    latest: dict[str, int] = {}
    for each in entries:
        codes, text = tuple(each.entry.codes), each.entry.text
        if not (concept := concept_of("condition", codes, text)):
            if is_social(text):
                tally.dropped("social findings filed as conditions")
            elif not concept_of("procedure", codes, text):
                tally.unclassified("conditions", text)
            continue
        end = _end(each, concept, tally)
        if concept in latest and ((earlier := found[latest[concept]])[0].end or date.max) >= each.day:
            tally.mended("conditions recorded twice, joined")
            longer = end and earlier[0].end and max(end, earlier[0].end)
            found[latest[concept]] = earlier[0].model_copy(update={"end": longer}), earlier[1]
        else:
            latest[concept] = len(found)
            fields = {"recorded": each.day, "end": end, "provenance": each.provenance}
            found.append(
                (Condition.model_validate({"concept": concept, "reach": "shared", "coded": True, **fields}), each)
            )
    return found


def procedures(entries: Iterable[Dated], tally: Tally) -> Iterator[Found]:
    """With the operations that are filed as conditions."""
    seen = set()
    for each in entries:
        concept = concept_of("procedure", tuple(each.entry.codes), each.entry.text)
        operation = bool(concept and ontology().is_a(concept, "surgery"))
        if not concept:
            if each.entry.kind == "procedure":
                tally.unclassified("procedures", each.entry.text)
        elif (key := (concept, operation or each.day)) in seen:
            tally.mended("procedures recorded twice, joined")
        else:
            seen.add(key)
            reach = "shared" if operation else "organization"
            fields = {"recorded": each.day, "reach": reach, "provenance": each.provenance}
            yield Procedure.model_validate({"concept": concept, "coded": True, **fields}), each


def vaccines(entries: Iterable[Dated], tally: Tally) -> Iterator[Found]:
    for each in entries:
        if concept := concept_of("vaccine", tuple(each.entry.codes), each.entry.text):
            made = each.provenance
            yield (
                Immunization(concept=concept, recorded=each.day, reach="organization", coded=True, provenance=made),
                each,
            )
        else:
            tally.unclassified("vaccines", each.entry.text)


def allergies(entries: Iterable[Dated], tally: Tally) -> Iterator[Found]:
    """One that is not understood may be to a drug, so the allergies are then "not reviewed"."""
    seen = set()
    for each in entries:
        text = _ALLERGY.sub(" ", each.entry.text[:300]).strip()
        drug, fields = drug_of(tuple(each.entry.codes), text), {"recorded": each.day, "provenance": each.provenance}
        if each.end or each.entry.status in _RESOLVED or (not drug and _NO_DRUG.search(each.entry.text)):
            tally.dropped("allergies that have passed, or are not to a drug")
        elif not drug:
            tally.unclassified("allergies", f"allergy: {text}")
            if UNKNOWN_ALLERGY not in seen:
                seen.add(UNKNOWN_ALLERGY)
                yield Finding.model_validate({"concept": UNKNOWN_ALLERGY, "reach": "shared", **fields}), each
        elif drug.concept not in seen:
            seen.add(drug.concept)
            effect = next(
                (name for words, name in _EFFECTS.items() if re.search(words, each.entry.detail.lower())), None
            )
            known = {"concept": drug.concept, "effect": effect, "reach": "shared", "coded": True}
            yield Allergy.model_validate(known | fields), each


def smoking(entries: list[Dated], tally: Tally) -> Iterator[Found]:
    """The last status stands for the whole record. One who ever smoked is not a never smoker."""
    said = (str(each.entry.value).lower() for each in entries)
    known = [status for each in said for status, words in _SMOKING.items() if re.match(words, each)]
    tally.dropped("smoking statuses that are unclear", len(entries) - len(known))
    if known:
        value, last = "former" if known[-1] == "never" and set(known) != {"never"} else known[-1], entries[-1]
        made = last.provenance
        yield (
            Exposure(concept="tobacco_use", value=value, recorded=entries[0].day, reach="shared", provenance=made),
            last,
        )
