"""The search parameters of each type of resource."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

_FHIR = "http://hl7.org/fhir/"
_PERSON = ("name.family", "name.given", "name.suffix")


class Parameter(NamedTuple):
    """`of` is a reference's target, or the system of a bare code. One that is not `standard` is our own addition."""

    type: Literal["token", "reference", "date", "string"]
    paths: tuple[str, ...]
    of: str = ""
    standard: bool = True


def _token(*paths: str) -> Parameter:
    return Parameter("token", paths)


def _to(target: str, path: str) -> Parameter:
    return Parameter("reference", (f"{path}.reference",), target)


def _date(path: str, standard: bool = True) -> Parameter:
    return Parameter("date", (path,), standard=standard)


def _status(system: str) -> dict[str, Parameter]:
    return {"status": Parameter("token", ("status",), _FHIR + system)}


_SUBJECT = {"patient": _to("Patient", "subject"), "subject": _to("Patient", "subject")}
_PATIENT = {"patient": _to("Patient", "patient")}
_ENCOUNTER = {"encounter": _to("Encounter", "encounter")}
_CODED = {"code": _token("code"), "category": _token("category")}
_DRUG = {"code": _token("medicationCodeableConcept"), "category": _token("category")}
_NAMED = {
    "name": Parameter("string", _PERSON),
    "family": Parameter("string", ("name.family",)),
    "given": Parameter("string", ("name.given",)),
}
_OWN: dict[str, dict[str, Parameter]] = {
    "Patient": _NAMED
    | {"birthdate": _date("birthDate"), "gender": Parameter("token", ("gender",), f"{_FHIR}administrative-gender")},
    "Practitioner": _NAMED,
    "Organization": {"name": Parameter("string", ("name",))},
    "Encounter": _SUBJECT
    | _status("encounter-status")
    | {"date": _date("period"), "class": _token("class"), "type": _token("type")}
    | {"practitioner": _to("Practitioner", "participant.individual")}
    | {"service-provider": _to("Organization", "serviceProvider")},
    "Condition": _SUBJECT
    | _ENCOUNTER
    | _CODED
    | {"clinical-status": _token("clinicalStatus"), "verification-status": _token("verificationStatus")}
    | {"recorded-date": _date("recordedDate"), "onset-date": _date("onsetDateTime")}
    | {"date": _date("recordedDate", standard=False)},
    "Observation": _SUBJECT
    | _ENCOUNTER
    | _CODED
    | _status("observation-status")
    | {"date": _date("effectiveDateTime"), "component-code": _token("component.code")},
    "MedicationRequest": _SUBJECT
    | _ENCOUNTER
    | _DRUG
    | _status("CodeSystem/medicationrequest-status")
    | {"authoredon": _date("authoredOn"), "date": _date("authoredOn", standard=False)}
    | {"requester": _to("Practitioner", "requester")},
    "MedicationStatement": _SUBJECT
    | _DRUG
    | _status("CodeSystem/medication-statement-status")
    | {"context": _to("Encounter", "context"), "encounter": _to("Encounter", "context")._replace(standard=False)}
    | {"date": _date("dateAsserted", standard=False)},
    "Procedure": _SUBJECT | _ENCOUNTER | _CODED | _status("event-status") | {"date": _date("performedDateTime")},
    "DiagnosticReport": _SUBJECT
    | _ENCOUNTER
    | _CODED
    | _status("diagnostic-report-status")
    | {"date": _date("effectiveDateTime"), "result": _to("Observation", "result")},
    "ServiceRequest": _SUBJECT
    | _ENCOUNTER
    | _CODED
    | _status("request-status")
    | {"authored": _date("authoredOn"), "date": _date("authoredOn", standard=False)}
    | {"requester": _to("Practitioner", "requester")},
    "AllergyIntolerance": _PATIENT
    | {"code": _token("code"), "clinical-status": _token("clinicalStatus"), "date": _date("recordedDate")}
    | {"category": Parameter("token", ("category",), f"{_FHIR}allergy-intolerance-category")},
    "Immunization": _PATIENT
    | _status("event-status")
    | {"vaccine-code": _token("vaccineCode"), "date": _date("occurrenceDateTime")}
    | {"code": _token("vaccineCode")._replace(standard=False)},
    "FamilyMemberHistory": _PATIENT
    | _status("history-status")
    | {"code": _token("condition.code"), "relationship": _token("relationship"), "date": _date("date")},
    "DocumentReference": _SUBJECT
    | _status("document-reference-status")
    | {"type": _token("type"), "category": _token("category"), "date": _date("date")}
    | {"encounter": _to("Encounter", "context.encounter"), "author": _to("Practitioner", "author")}
    | {"custodian": _to("Organization", "custodian")},
}
PARAMETERS = {kind: {"_id": _token("id"), "identifier": _token("identifier"), **own} for kind, own in _OWN.items()}
TYPES = tuple(PARAMETERS)


def values_at(element: Any, path: str) -> Iterator[Any]:
    """
    >>> list(values_at({"name": [{"given": ["Ada", "Lee"]}, {}]}, "name.given"))
    ['Ada', 'Lee']
    """
    first, _, rest = path.partition(".")
    if (found := element.get(first)) is not None:
        for each in found if isinstance(found, list) else [found]:
            yield from values_at(each, rest) if rest else [each]
