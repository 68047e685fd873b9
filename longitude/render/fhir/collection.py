"""Gathers a record's resources, document by document, into a collection bundle."""

from __future__ import annotations

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from longitude.content import library
from longitude.graph import PATIENT, Document, Encounter, Finding, Observation, PatientGraph, Procedure
from longitude.render.fhir.clinical import Clinical
from longitude.render.fhir.elements import TERMINOLOGY, Ids, Json, codeable, instant, loinc, resource, term
from longitude.render.page import Page

DOCUMENT_SYSTEM = "urn:longitude:document"
_SERVICES = {"lab_report": "LAB", "imaging_report": "RAD", "pathology_report": "SP"}
_CLASSES = {"office": "AMB", "virtual": "VR", "emergency": "EMER", "inpatient": "IMP", "home": "HH"}


@dataclass(frozen=True)
class Bundle:
    """`resources` has the ids of the resources that belong to each document."""

    json: Json
    patient: str
    resources: dict[str, list[str]]


def bundle(graph: PatientGraph, pages: Mapping[str, Page], record: str) -> Bundle:
    """A fact's resource belongs to the first document that states it."""
    ids = Ids(record)
    resources = list(_parties(graph, ids))
    withdrawn = frozenset(fact.corrects for fact in graph.corrections if fact.corrects)
    listed = _listed(graph)
    made: set[str] = set()
    owners = {}
    for document in graph.timeline:
        page, own = pages[document.id], []
        clinical = Clinical(graph, document, ids, withdrawn, listed)
        if document.encounter and document.encounter not in made:
            made.add(document.encounter)
            own.append(_encounter(graph, graph.encounters[document.encounter], ids))
        for key, start, end in page.mentions:
            if key not in made and graph.facts[key].coded:
                made.add(key)
                own += filter(None, [clinical.of(graph.facts[key], page.text[start:end])])
        own += _reports(graph, document, page, ids)
        own.append(
            _document_reference(graph, document, page, ids, [r["id"] for r in own if r["resourceType"] != "Encounter"])
        )
        owners[document.id] = [each["id"] for each in own]
        resources += own
    entries = [{"fullUrl": f"urn:uuid:{each['id']}", "resource": each} for each in resources]
    return Bundle(
        {"resourceType": "Bundle", "id": ids("bundle"), "type": "collection", "entry": entries}, ids(PATIENT), owners
    )


def _listed(graph: PatientGraph) -> frozenset[str]:
    """An entry that has lagged stands for the latest bout of its illness."""
    lists = (each.sections["problems"] for each in reversed(graph.timeline) if "problems" in each.sections)
    entries = [graph.facts[key] for key in next(lists, ())]
    typed = frozenset(each.id for each in entries if isinstance(each, Finding))
    concepts = {each.concept for each in entries if each.id not in typed}
    own = (f for each in concepts for f in graph.by_concept[each] if f.coded and f.subject == PATIENT)
    return typed.union({fact.concept: fact.id for fact in sorted(own, key=lambda f: (f.recorded, f.id))}.values())


def _parties(graph: PatientGraph, ids: Ids) -> Iterator[Json]:
    patient = graph.patient
    yield resource(
        "Patient",
        ids(PATIENT),
        f"{patient.given} {patient.family}, a synthetic patient",
        identifier=patient.record_number and [{"system": "urn:longitude:mrn", "value": patient.record_number}],
        name=[{"family": patient.family, "given": [patient.given]}],
        gender="female" if patient.sex == "F" else "male",
        birthDate=patient.born and str(patient.born),
    )
    for key, place in sorted(graph.organizations.items()):
        yield resource("Organization", ids(key), place.name, name=place.name, address=[{"city": place.town}])
    for key, person in sorted(graph.practitioners.items()):
        name = {"family": person.family, "given": [person.given], "suffix": [person.credential]}
        yield resource("Practitioner", ids(key), person.name, name=[name])


def _encounter(graph: PatientGraph, encounter: Encounter, ids: Ids) -> Json:
    practitioner = graph.practitioners[encounter.practitioner]
    service = library().services[practitioner.service].name
    return resource(
        "Encounter",
        ids(encounter.id),
        f"{service}, {encounter.setting} encounter, {encounter.start.date()}",
        status="finished",
        serviceType={"text": service},
        subject=ids.reference(PATIENT),
        participant=[{"individual": ids.reference(practitioner.id)}],
        period={"start": instant(encounter.start), "end": instant(encounter.end)},
        serviceProvider=ids.reference(practitioner.organization),
        **{"class": {"system": f"{TERMINOLOGY}v3-ActCode", "code": _CLASSES[encounter.setting]}},
    )


def _reports(graph: PatientGraph, document: Document, page: Page, ids: Ids) -> Iterator[Json]:
    """One for each panel of a lab report, and one for any other report that has an impression."""
    if not document.kind.endswith("_report"):
        return
    kind, facts = library().kinds[document.kind], [graph.facts[key] for key in document.facts()]
    whole = loinc(kind.loinc, kind.title)

    def report(key: str, code: Json, **fields: object) -> Json:
        return resource(
            "DiagnosticReport",
            ids(f"{document.id} {key}"),
            f"{code['text']}, {document.day}",
            status="final",
            category=[term("v2-0074", _SERVICES.get(document.kind, "OTH"))],
            code=code,
            subject=ids.reference(PATIENT),
            encounter=document.encounter and ids.reference(document.encounter),
            effectiveDateTime=instant(document.time),
            **fields,
        )

    panels = defaultdict(list)
    for fact in facts:
        if isinstance(fact, Observation) and fact.coded:
            panels[fact.panel].append(ids.reference(fact.id))
    for panel, results in panels.items():
        yield report(panel or "results", codeable(panel) if panel else whole, result=results)
    if impression := document.sections.get("impression"):
        done = next((codeable(fact.concept) for fact in facts if isinstance(fact, Procedure) and fact.coded), whole)
        yield report("impression", done, conclusion=" ".join(map(page.quote, impression)))


def _document_reference(graph: PatientGraph, document: Document, page: Page, ids: Ids, related: list[str]) -> Json:
    kind, author = library().kinds[document.kind], graph.practitioners[document.author]
    context = {
        "encounter": document.encounter and [ids.reference(document.encounter)],
        "related": [{"reference": f"urn:uuid:{key}"} for key in related],
    }
    attachment = {"contentType": "text/plain; charset=utf-8", "data": b64encode(page.text.encode()).decode()}
    return resource(
        "DocumentReference",
        ids(document.id),
        f"{kind.title}, {document.day}, {author.name}",
        identifier=[{"system": DOCUMENT_SYSTEM, "value": document.id}],
        status="current",
        type=loinc(kind.loinc, kind.title),
        subject=ids.reference(PATIENT),
        date=instant(document.time),
        author=[ids.reference(author.id)],
        custodian=ids.reference(author.organization),
        content=[{"attachment": attachment}],
        context={name: value for name, value in context.items() if value},
    )
