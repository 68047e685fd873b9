"""Joins the vignettes that could be one patient's, and makes a history of them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import Any

from longitude.authoring.vignettes.grounding import Grounded, Presentation, Ungrounded
from longitude.backbone.imported.history import FIRST_DAY, LAST_DAY, VIGNETTE, History, Visit
from longitude.backbone.imported.problems import UNKNOWN_ALLERGY, passing_days
from longitude.backbone.imported.timing import YOUNG
from longitude.chance import digest
from longitude.graph import Allergy, Condition, Fact, Finding, Medication, Observation, Procedure, Provenance
from longitude.ontology import ontology
from longitude.ontology.own import definitions

MOST_JOINED, MOST_YEARS = 6, 8
_EARLIER = timedelta(400)  # what a vignette gives as history is dated so long before it
_COURSE = timedelta(14)
_EMERGENCY = re.compile(r"\bemergency (department|room)\b|(?-i:\b(ED|ER)\b)", re.IGNORECASE)


def _conditions(seen: Presentation) -> set[str]:
    return seen.has("diagnosis", "history")


def _contradict(earlier: Presentation, later: Presentation) -> bool:
    """Whether one denies what the other has already had, is diagnosed with it anew, or takes its allergen."""
    classes = set().union(*map(ontology().ancestors, _conditions(earlier)))
    found_again = earlier.has("history") & (later.has("diagnosis") - later.has("history")) - passing_days().keys()
    allergens = {
        kind
        for seen in (earlier, later)
        for each in seen.has("allergy")
        for kind in (each, *ontology()[each].all("broader"))
    }
    taken = (ontology().ancestors(each) for seen in (earlier, later) for each in seen.has("medication", "treatment"))
    return bool(
        classes & later.has("history", absent=True) or found_again or allergens.intersection(set().union(*taken))
    )


def _fit(one: Presentation, other: Presentation) -> bool:
    orders = [(a, b) for a, b in ((one, other), (other, one)) if a.age <= b.age + 1]
    doses = [{e.concept: (e.value, e.unit) for e in seen.items if e.type == "medication"} for seen in (one, other)]
    if any(doses[1].get(drug, dose) != dose for drug, dose in doses[0].items()):
        return False
    return one.sex == other.sex and abs(one.age - other.age) <= MOST_YEARS and not any(_contradict(*e) for e in orders)


def joined(presentations: Sequence[Presentation]) -> list[list[Presentation]]:
    """Each is used once. Those of a group all share one diagnosis, the rarest being tried first."""
    ordered = sorted(presentations, key=lambda seen: (seen.age, seen.vignette.id))
    having: dict[tuple[str, str], list[Presentation]] = defaultdict(list)
    for seen in ordered:
        for concept in sorted(_conditions(seen)):
            having[seen.sex, concept].append(seen)
    groups, used = [], set[str]()
    for seen in (each for each in ordered if each.vignette.id not in used):
        group = [seen]
        for concept in sorted(_conditions(seen), key=lambda each: (len(having[seen.sex, each]), each)):
            others = having[seen.sex, concept] = [e for e in having[seen.sex, concept] if e.vignette.id not in used]
            for other in others:
                if len(group) == MOST_JOINED or other.age - seen.age > MOST_YEARS:
                    break
                if other is not seen and all(_fit(other, each) for each in group):
                    group.append(other)
            if len(group) > 1:
                break
        used.update(each.vignette.id for each in group)
        groups.append(group)
    return groups


def _source(seen: Presentation, item: Grounded | None = None) -> Provenance:
    start, end = item.span if item else (0, len(seen.vignette.text))
    name = VIGNETTE + ".inferred" * bool(item and item.inferred)
    return Provenance(
        made_by="import", name=name, file=seen.vignette.file, resource=f"{seen.vignette.id}#{start}-{end}"
    )


def _fact(item: Grounded, day: date) -> tuple[type[Fact], dict[str, Any]]:
    """A fact that is recorded before the day of the visit is only on the chart's lists."""
    standing = {"reach": "shared", "coded": True}
    if item.absent or item.type in ("symptom", "sign"):
        kind = Condition if item.type == "history" else Finding
        examined = {"details": {"examined": "yes"}} if item.type == "sign" else {}
        return kind, {
            "recorded": day,
            "reach": "organization",
            "status": "ruled_out" if item.absent else "confirmed",
        } | examined
    if item.concept == UNKNOWN_ALLERGY:
        return Finding, {"recorded": FIRST_DAY - _EARLIER, "reach": "shared"}
    if item.type == "measurement":
        return Observation, {"recorded": day, "value": item.value}
    if item.type == "procedure" and not ontology().is_a(item.concept, "surgery"):
        return Procedure, {"recorded": day, "reach": "organization", "coded": True}
    began = day if item.type in ("diagnosis", "treatment", "procedure") and not item.past else day - _EARLIER
    if item.type in ("medication", "treatment"):
        use = {"action": "take"} if began < day else {"action": "prescribe", "end": day + _COURSE}
        return Medication, {"recorded": began, "dose": item.value, "unit": item.unit, **use, **standing}
    if item.type in ("diagnosis", "history"):
        days = passing_days().get(item.concept)
        return Condition, {"recorded": began, "end": days and began + timedelta(days), **standing}
    return Allergy if item.type == "allergy" else Procedure, {"recorded": began, **standing}


def _days(group: Sequence[Presentation]) -> tuple[date, list[date]]:
    """A day of birth, and one for each visit on which the patient is of its age."""
    youngest, oldest = group[0].age, group[-1].age
    latest = LAST_DAY.year - 1 - max(0, YOUNG - oldest - 1)  # early enough that a storyline's patient could be this old
    born = date(max(latest - oldest, FIRST_DAY.year - youngest), 1, 1)
    born += timedelta(digest(group[0].vignette.id)[0] % 28)
    turns = Counter[int]()
    days = []
    for seen in group:
        days.append(
            date(born.year + seen.age, 2, 10) + timedelta(digest(seen.vignette.id)[1] % 40 + 50 * turns[seen.age])
        )
        turns[seen.age] += 1
    return born, days


def history_of(group: Sequence[Presentation], left: list[Ungrounded]) -> History:
    """Adds to `left` whatever did not exist in the year that its vignette falls in."""
    born, days = _days(group)
    facts: dict[object, Fact] = {}
    visits = []
    for seen, day in zip(group, days, strict=True):
        stated = []
        for item in _whole(seen, day, left):
            kind, fields = _fact(item, day)
            lasting = fields.get("reach") == "shared" and not fields.get("end")
            key = digest(seen.vignette.id, item, size=6).hex()
            made = kind(id=key, concept=item.concept, provenance=_source(seen, item), **fields)
            fact = facts.setdefault((kind, item.concept) if lasting else key, made)
            stated += [fact.id] * (made.recorded == day)
        setting = "emergency" if _EMERGENCY.search(seen.vignette.text) else "office"
        visits.append(
            Visit.model_validate(
                {"day": day, "last_day": day, "setting": setting, "provenance": _source(seen), "facts": stated}
            )
        )
    return History.model_validate(
        {
            "id": "+".join(seen.vignette.id for seen in group),
            "sex": group[0].sex,
            "born": born,
            "given": "",
            "family": "",
        }
        | {"facts": list(facts.values()), "visits": visits, "concepts": definitions(f.concept for f in facts.values())}
    )


def _whole(seen: Presentation, day: date, left: list[Ungrounded]) -> Iterator[Grounded]:
    half = len(seen.has("measurement") & {"systolic", "diastolic"}) == 1
    for item in seen.items:
        if not ontology().exists_in(item.concept, (day - _EARLIER).year):
            why = f"it was not in use by {day.year}, when the patient is of that age"
        elif half and item.concept in ("systolic", "diastolic"):
            why = "it is half of a blood pressure"
        else:
            yield item
            continue
        quote = seen.vignette.text[slice(*item.span)]
        left.append(Ungrounded(seen.vignette.id, item.type, ontology()[item.concept].name, quote, why))
