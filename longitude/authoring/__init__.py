"""All that it takes to write a storyline, or a patient, of your own. docs/authoring.md is the guide."""

from longitude.authoring.checks import Check, assert_invariants, check
from longitude.authoring.patient import Patient
from longitude.authoring.vignettes import import_vignettes
from longitude.backbone import Reservation, Role
from longitude.dates import Month
from longitude.graph import (
    ANYONE,
    PATIENT,
    Allergy,
    Condition,
    Exposure,
    Finding,
    Immunization,
    Medication,
    Observation,
    Pattern,
    Procedure,
    Trend,
)
from longitude.ontology.own import find_concepts, new_concept
from longitude.storylines.answers import CalendarMonth, CalendarYear, Grade, Name, Names, Number, Parts, YesNo
from longitude.storylines.chances import After, Between, OneOf, When, years
from longitude.storylines.query import Found, Undetermined, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, STAFF_NOTE, Distractor, Draft, Hop, Scene, TrendHop
from longitude.storylines.storyline import Storyline

__all__ = [
    "ANYONE",
    "ANY_DOCUMENT",
    "NOTE_OR_LAB",
    "PATIENT",
    "STAFF_NOTE",
    "After",
    "Allergy",
    "Between",
    "CalendarMonth",
    "CalendarYear",
    "Check",
    "Condition",
    "Distractor",
    "Draft",
    "Exposure",
    "Finding",
    "Found",
    "Grade",
    "Hop",
    "Immunization",
    "Medication",
    "Month",
    "Name",
    "Names",
    "Number",
    "Observation",
    "OneOf",
    "Parts",
    "Patient",
    "Pattern",
    "Procedure",
    "Reservation",
    "Role",
    "Scene",
    "Storyline",
    "Trend",
    "TrendHop",
    "Undetermined",
    "When",
    "YesNo",
    "assert_invariants",
    "check",
    "detail",
    "find_concepts",
    "import_vignettes",
    "is_a",
    "known",
    "new_concept",
    "years",
]
