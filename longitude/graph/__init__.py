"""Facts, the graph that holds them, and patterns over it."""

from longitude.graph.facts import (
    PATIENT,
    Allergy,
    Anchor,
    Condition,
    Exposure,
    Fact,
    Finding,
    Immunization,
    Kinship,
    Medication,
    Observation,
    Order,
    Procedure,
    Provenance,
)
from longitude.graph.nodes import Document, Encounter, Organization, Person, Practitioner
from longitude.graph.paths import ANYONE, Pattern, Trend
from longitude.graph.patient import PatientGraph

__all__ = [
    "ANYONE",
    "PATIENT",
    "Allergy",
    "Anchor",
    "Condition",
    "Document",
    "Encounter",
    "Exposure",
    "Fact",
    "Finding",
    "Immunization",
    "Kinship",
    "Medication",
    "Observation",
    "Order",
    "Organization",
    "PatientGraph",
    "Pattern",
    "Person",
    "Practitioner",
    "Procedure",
    "Provenance",
    "Trend",
]
