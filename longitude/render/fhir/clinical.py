"""One resource for each coded fact."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

from longitude.graph import (
    PATIENT,
    Allergy,
    Condition,
    Document,
    Fact,
    Finding,
    Immunization,
    Medication,
    Observation,
    Order,
    PatientGraph,
    Procedure,
)
from longitude.ontology import ontology
from longitude.render import entries
from longitude.render.fhir.elements import Ids, Json, codeable, instant, loinc, quantity, resource, term

_ROLE_CODES = {"mother": "MTH", "father": "FTH", "sister": "SIS", "brother": "BRO"}
_CATEGORIES = {"vital_sign": "vital-signs", "score": "survey"}


@cache
def _category(concept: str) -> Json:
    code = next((code for kind, code in _CATEGORIES.items() if ontology().is_a(concept, kind)), "laboratory")
    return term("observation-category", code)


@dataclass
class Clinical:
    """Makes the resources of one document. `withdrawn` are the facts that a later one corrects, and `listed`
    the conditions on the last problem list."""

    graph: PatientGraph
    document: Document
    ids: Ids
    withdrawn: frozenset[str]
    listed: frozenset[str]

    def of(self, fact: Fact, narrative: str) -> Json | None:
        if isinstance(fact, Finding):  # free text, typed into the problem list
            kind, fields = "Condition", self._listing(fact) | {"code": {"text": narrative}}
        else:
            kind, fields = self._fields(fact)
            narrative = ontology()[fact.concept].name if kind == "Condition" else narrative  # not the assessment
        return resource(kind, self.ids(fact.id), narrative, **fields) if kind else None

    def _fields(self, fact: Fact) -> tuple[str, Json]:
        match fact:
            case Condition() if fact.subject != PATIENT:
                return "FamilyMemberHistory", self._family_history(fact)
            case Condition():
                return "Condition", self._condition(fact)
            case Observation() if fact.concept != "diastolic":
                return "Observation", self._observation(fact)
            case Medication(action="prescribe" | "adjust"):
                return "MedicationRequest", self._request(fact)
            case Medication():
                return "MedicationStatement", self._statement(fact)
            case Procedure():
                when = str(fact.start.year) if fact.start else instant(self.document.time)
                return "Procedure", self._about(fact, "completed") | {
                    "code": codeable(fact.concept),
                    "performedDateTime": when,
                }
            case Order():
                return "ServiceRequest", self._about(fact, "completed") | self._ordered() | {
                    "code": codeable(fact.concept)
                }
            case Allergy():
                return "AllergyIntolerance", self._allergy(fact)
            case Immunization():
                given = {"vaccineCode": codeable(fact.concept), "occurrenceDateTime": instant(self.document.time)}
                return "Immunization", self._about(fact, "completed", "patient") | given
        return "", {}

    def _about(self, fact: Fact, status: str | None, subject: str = "subject", encounter: str = "encounter") -> Json:
        wrong = fact.id in self.withdrawn or fact.status == "entered_in_error"
        return {
            "status": "entered-in-error" if wrong and status else status,
            subject: self.ids.reference(PATIENT),
            encounter: self.document.encounter and self.ids.reference(self.document.encounter),
        }

    def _ordered(self) -> Json:
        return {
            "intent": "order",
            "authoredOn": instant(self.document.time),
            "requester": self.ids.reference(self.document.author),
        }

    def _over(self, fact: Fact) -> bool:
        return fact.end is not None and fact.end <= self.graph.today

    def _reason(self, fact: Fact) -> list[Json] | None:
        problem = self.graph.facts.get(fact.bears_on or "")
        return [self.ids.reference(problem.id)] if problem and problem.coded else None

    def _diagnosis(self, fact: Condition) -> Json:
        return codeable(fact.concept, ontology()[fact.concept].diagnosis_code(self.document.day))

    def _listing(self, fact: Fact) -> Json:
        """Its status is what the problem list says, right or wrong. The truth would give a task's gold away."""
        listed = fact.id in self.listed
        return self._about(fact, None) | {
            "clinicalStatus": listed and term("condition-clinical", "active"),
            "category": [term("condition-category", "problem-list-item" if listed else "encounter-diagnosis")],
            "recordedDate": str(self.document.day),
        }

    def _condition(self, fact: Condition) -> Json:
        return self._listing(fact) | {
            "verificationStatus": term("condition-ver-status", "confirmed"),
            "code": self._diagnosis(fact),
            "onsetDateTime": str(fact.day if fact.day == fact.recorded else fact.day.year),
        }

    def _family_history(self, fact: Condition) -> Json:
        relation = self.graph.people[fact.subject or ""].relation or "blood_relative"
        relationship = (
            term("v3-RoleCode", _ROLE_CODES[relation]) | {"text": relation}
            if relation in _ROLE_CODES
            else codeable(relation)
        )
        return {
            "status": "completed",
            "patient": self.ids.reference(PATIENT),
            "date": str(self.document.day),
            "relationship": relationship,
            "condition": [{"code": self._diagnosis(fact)}],
        }

    def _observation(self, fact: Observation) -> Json:
        fields = self._about(fact, "final") | {
            "category": [_category(fact.concept)],
            "code": codeable(fact.concept),
            "effectiveDateTime": instant(self.document.time),
        }
        if fact.concept == "systolic":
            stated = (self.graph.facts[key] for key in self.document.sections.get("vitals", ()))
            parts = [each for each in stated if each.concept in ("systolic", "diastolic")]
            components = [{"code": codeable(each.concept), **_value(each)} for each in parts]
            return fields | {"code": loinc("85354-9", "blood pressure"), "component": components}
        if flag := fact.flag:
            fields["interpretation"] = [term("v3-ObservationInterpretation", flag)]
        if limits := entries.limits(fact):
            fields["referenceRange"] = [{"text": limits}]
        return fields | _value(fact)

    def _request(self, fact: Medication) -> Json:
        status = ("completed" if fact.days else "stopped") if self._over(fact) else "active"
        return self._about(fact, status) | self._ordered() | self._drug(fact, "dosageInstruction")

    def _statement(self, fact: Medication) -> Json:
        status = "completed" if fact.action == "give" else "stopped" if self._over(fact) else "active"
        asserted = {"dateAsserted": instant(self.document.time)}
        return self._about(fact, status, encounter="context") | asserted | self._drug(fact, "dosage")

    def _drug(self, fact: Medication, dosage: str) -> Json:
        sig = entries.sig(fact, plain=True)
        return {
            "medicationCodeableConcept": codeable(fact.concept),
            "reasonReference": self._reason(fact),
            dosage: sig and [{"text": sig}],
        }

    def _allergy(self, fact: Allergy) -> Json:
        return self._about(fact, None, "patient") | {
            "clinicalStatus": term("allergyintolerance-clinical", "active"),
            "category": ["medication"],
            "code": codeable(fact.concept),
            "recordedDate": str(self.document.day),
            "reaction": fact.effect and [{"manifestation": [codeable(fact.effect)]}],
        }


def _value(fact: Any) -> Json:
    if fact.value is not None:
        return {"valueQuantity": quantity(fact.concept, fact.value)}
    return {"valueString": fact.result} if fact.result else {"dataAbsentReason": term("data-absent-reason", "unknown")}
