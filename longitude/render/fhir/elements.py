"""The parts that resources share."""

from __future__ import annotations

import html
from datetime import datetime
from functools import cache
from typing import Any

from longitude.chance import digest, digester
from longitude.ontology import CONCEPT_IRI, Code, ontology

Json = dict[str, Any]
TERMINOLOGY = "http://terminology.hl7.org/CodeSystem/"
OWN_SYSTEM = CONCEPT_IRI.removesuffix(":")
RECORD_DIGITS = 8
_TEST_DATA = {"tag": [{"system": f"{TERMINOLOGY}v3-ActReason", "code": "HTEST"}]}


class Ids:
    """Resource ids for one record. They are hashes, so they differ between twins and reveal no order.

    All begin alike, so that a server can tell from an id which record to look in.
    """

    def __init__(self, record: str) -> None:
        self._digest, self._prefix = digester(record), digest(record).hex()[:RECORD_DIGITS]
        self._made: dict[str, str] = {}

    def __call__(self, node: str) -> str:
        if node not in self._made:
            h = self._prefix + self._digest(node).hex()
            self._made[node] = f"{h[:8]}-{h[8:12]}-4{h[13:16]}-8{h[17:20]}-{h[20:32]}"
        return self._made[node]

    def reference(self, node: str) -> Json:
        return {"reference": f"urn:uuid:{self(node)}"}


def resource(kind: str, key: str, narrative: str, **fields: Any) -> Json:
    """Leaves out the fields that are empty, which FHIR forbids."""
    div = f'<div xmlns="http://www.w3.org/1999/xhtml">{html.escape(" ".join(narrative.split()))}</div>'
    made = {"resourceType": kind, "id": key, "meta": _TEST_DATA, "text": {"status": "generated", "div": div}}
    for name, value in fields.items():
        if value:
            made[name] = value
    return made


@cache
def codeable(concept: str, diagnosis: Code | None = None) -> Json:
    """The concept's published codes, with the diagnosis code of its day, or failing those the project's own."""
    found = ontology()[concept]
    codings = [{"system": system, "code": code} for system, code in (*found.codes, *filter(None, [diagnosis]))]
    return {"coding": codings or [{"system": OWN_SYSTEM, "code": concept, "display": found.name}], "text": found.name}


@cache
def term(system: str, code: str) -> Json:
    return {"coding": [{"system": TERMINOLOGY + system, "code": code}]}


def loinc(code: str, text: str) -> Json:
    return {"coding": [{"system": "http://loinc.org", "code": code}], "text": text}


def instant(moment: datetime) -> str:
    """Charts keep local time, at one offset all year."""
    return moment.isoformat(timespec="seconds") + "-05:00"


def quantity(concept: str, value: float) -> Json:
    found = ontology()[concept]
    unit = found.one("unit")
    exact = value if found.one("decimals") else round(value)
    return {"value": exact, "unit": found.one("shownUnit") or unit, "system": "http://unitsofmeasure.org", "code": unit}
