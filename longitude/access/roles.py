"""The areas of a chart, and the roles that may see each. Whatever has no area of its own is for doctors alone."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntFlag, auto
from typing import Any

from longitude.errors import LongitudeError


class Area(IntFlag):
    """An index stores these bits, so a new one goes last."""

    OTHER = auto()
    DEMOGRAPHICS = auto()
    ENCOUNTERS = auto()
    COMPLAINT = auto()
    HISTORY = auto()
    PAST_HISTORY = auto()
    REVIEW = auto()
    VITALS = auto()
    EXAM = auto()
    MEDICATIONS = auto()
    ALLERGIES = auto()
    LABS = auto()
    IMAGING = auto()
    PATHOLOGY = auto()
    ASSESSMENT = auto()


def _areas(names: str) -> Area:
    return Area(sum(Area[name.upper()] for name in names.split()))


ROLES = {
    "attending": ~Area(0),
    "resident": ~Area(0),
    "nurse": _areas("demographics encounters complaint vitals medications allergies exam review"),
    "radiologist": _areas("demographics encounters complaint history past_history medications imaging labs assessment"),
    "lab_technician": _areas("demographics labs"),
    "pharmacist": _areas("demographics encounters medications allergies labs past_history"),
}
REPORTS = {
    "lab_report": Area.LABS,
    "imaging_report": Area.IMAGING,
    "study_report": Area.IMAGING,
    "pathology_report": Area.PATHOLOGY,
}
_SECTIONS = {
    "reason": Area.COMPLAINT,
    "history": Area.HISTORY,
    "problems": Area.PAST_HISTORY,
    "surgical": Area.PAST_HISTORY,
    "review": Area.REVIEW,
    "vitals": Area.VITALS,
    "exam": Area.EXAM,
    "medications": Area.MEDICATIONS,
    "allergies": Area.ALLERGIES,
    **dict.fromkeys(("assessment", "prior", "billing"), Area.ASSESSMENT),
}
_OBSERVATIONS = {"vital-signs": Area.VITALS, "laboratory": Area.LABS}
_RESOURCES = {
    **dict.fromkeys(("Patient", "Practitioner", "Organization"), Area.DEMOGRAPHICS),
    **dict.fromkeys(("MedicationRequest", "MedicationStatement", "Immunization"), Area.MEDICATIONS),
    "Encounter": Area.ENCOUNTERS,
    "Condition": Area.PAST_HISTORY,
    "AllergyIntolerance": Area.ALLERGIES,
    "ServiceRequest": Area.LABS,
}


def role_named(name: object) -> str:
    if (role := str(name).strip().lower().replace("-", "_").replace(" ", "_")) not in ROLES:
        raise LongitudeError(f"There is no role {name!r}. Choose among {', '.join(ROLES)}.")
    return role


def area_of_section(kind: str, section: str) -> Area:
    """A report is one area throughout. A note's results are not labs, as a questionnaire's score may be among them."""
    return REPORTS.get(kind) or _SECTIONS.get(section, Area.OTHER)


def area_of_resource(resource: Mapping[str, Any], kind: str) -> Area:
    """`kind` is that of the document to which it belongs."""
    match resource["resourceType"]:
        case "Observation":
            return REPORTS.get(kind) or _OBSERVATIONS.get(resource["category"][0]["coding"][0]["code"], Area.OTHER)
        case "DiagnosticReport":
            return REPORTS.get(kind, Area.OTHER)
        case "Procedure":
            return REPORTS.get(kind, Area.PAST_HISTORY)
    return _RESOURCES.get(resource["resourceType"], Area.OTHER)
