import stat
from base64 import b64decode

import pytest
from fhir.resources.R4B import get_fhir_model_class
from fhirpy import SyncFHIRClient
from fhirpy.base.exceptions import OperationOutcome, ResourceNotFound

OWN, STATINS = "urn:longitude:concept", "urn:longitude:valueset:statin"
LOINC, SODIUM = "http://loinc.org", "2951-2"


def valid(response, kind, status=200):
    assert (response.status_code, response.headers["content-type"]) == (status, "application/fhir+json"), response.text
    assert response.json()["resourceType"] == kind
    get_fhir_model_class(kind).model_validate(response.json())
    return response.json()


def of_type(resources, kind):
    return [each for each in resources if each["resourceType"] == kind]


def test_fhirpy_reviews_a_chart(live, bundles, few, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    record, own = max(bundles.items(), key=lambda each: len(of_type(each[1], "Observation")))
    by_id, client = {each["id"]: each for each in own}, SyncFHIRClient(live.url, f"Bearer {live.tokens['attending']}")

    named = client.resources("Patient").search(name=own[0]["name"][0]["family"], birthdate=own[0]["birthDate"])
    [patient] = (each for each in named if each.id == own[0]["id"])  # a twin has the same name
    assert patient.serialize() == own[0]

    search = client.resources("Observation").search(patient=patient, category="laboratory")
    labs = [each for each in of_type(own, "Observation") if each["category"][0]["coding"][0]["code"] == "laboratory"]
    labs.sort(key=lambda each: each["effectiveDateTime"], reverse=True)
    assert search.count() == len(labs) > 20
    assert [each.serialize() for each in search.sort("-date").limit(7).fetch_all()] == labs

    reports = client.resources("DiagnosticReport").search(patient=patient.id).include("DiagnosticReport", "result")
    included = [each.resource.id for each in reports.fetch_raw().entry if each.search.mode == "include"]
    results = [link["reference"] for each in of_type(own, "DiagnosticReport") for link in each.get("result", [])]
    assert [f"Observation/{key}" for key in included] == results != []

    drug = client.resources("MedicationRequest").search(patient=patient.id).first()
    assert drug.requester.to_resource().serialize() == by_id[by_id[drug.id]["requester"]["reference"][-36:]]
    assert drug.subject.to_resource().id == patient.id

    notes = client.resources("DocumentReference").search(patient=patient.id).fetch_all()
    text = "".join(b64decode(each.content[0].attachment.data).decode() for each in notes)
    assert text.split() == (few / "records" / record / "chart.txt").read_text(encoding="utf-8").split()

    for method in ("get", "post"):
        whole = patient.execute("$everything", method=method, params={"_count": 1000})
        assert [each["resource"] for each in whole["entry"]] == own

    with pytest.raises(ResourceNotFound):
        client.reference("Encounter", patient.id).to_resource()
    with pytest.raises(OperationOutcome, match="cannot be searched by 'colour'"):
        client.resources("Patient").search(colour="red").fetch()


def test_the_credentials_are_private_and_the_server_is_on_loopback(live):
    assert stat.S_IMODE(live.file.stat().st_mode) == 0o600
    assert live.url.startswith("http://127.0.0.1:")
    assert len({*live.tokens.values(), live.scoring_token}) == 7


def test_the_capability_statement_is_valid_and_true(live, bundles):
    listed = valid(live.client.get("metadata"), "CapabilityStatement")["rest"][0]["resource"]
    searched = {each["type"]: each for each in listed if "interaction" in each}
    one_of = {each["resourceType"]: each for own in bundles.values() for each in own}
    assert searched.keys() == one_of.keys()
    types = {each["name"]: each["type"] for kind in searched.values() for each in kind["searchParam"]}
    for kind, entry in searched.items():
        assert valid(live.client.get(f"{kind}/{one_of[kind]['id']}"), kind) == one_of[kind]
        own = {each["name"] for each in entry["searchParam"]}
        for name in (*types, "_text", "_lastUpdated", "_elements", "_revinclude", "_has", "patient.name"):
            response = live.client.get(kind, params={name: "1066"})
            assert (response.status_code, response.json().get("total")) == ((200, 0) if name in own else (400, None))
        for include in (f"{kind}:{name}" for name in types if types[name] == "reference"):
            status = live.client.get(kind, params={"_include": include, "_count": 0}).status_code
            assert status == (200 if include in entry.get("searchInclude", ()) else 400)
    operations = [f"{each['type']}/${one['name']}" for each in listed for one in each.get("operation", ())]
    assert len(operations) == 5
    for path in operations:
        assert (
            "no parameter 'x'"
            in valid(live.client.get(f"{path}?x=1"), "OperationOutcome", 400)["issue"][0]["diagnostics"]
        )


@pytest.mark.parametrize(
    "path",
    [
        "Observation?_count=3&_offset=3&_include=*",
        "Patient?name=nobody",
        "Patient?_summary=count",
        "Patient/$everything",
    ],
)
def test_bundles_are_valid(live, path):
    for entry in valid(live.client.get(path), "Bundle").get("entry", ()):
        assert entry["fullUrl"] == f"{live.url}/{entry['resource']['resourceType']}/{entry['resource']['id']}"


def test_what_a_role_gets_is_still_valid(live, bundles):
    patient = next(iter(bundles.values()))[0]["id"]
    for role in ("nurse", "lab_technician"):
        headers = {"authorization": f"Bearer {live.tokens[role]}"}
        assert valid(live.client.get(f"Patient/{patient}/$everything?_count=1000", headers=headers), "Bundle")["entry"]


@pytest.mark.parametrize(
    ("method", "path", "more", "status"),
    [
        ("GET", "Claim", {}, 404),
        ("GET", "Patient/nobody", {}, 404),
        ("GET", "Patient/nobody/$everything", {}, 404),
        ("GET", "Patient/$match", {}, 404),
        ("GET", "Patient/a/_history/1", {}, 404),
        ("GET", "Patient/a?_summary=true", {}, 400),
        ("GET", "Patient?_format=xml", {}, 406),
        ("GET", "Patient", {"headers": {"accept": "application/fhir+xml"}}, 406),
        ("GET", "Patient", {"headers": {"authorization": "Basic YTpi"}}, 401),
        ("POST", "Patient/_search", {"json": {"name": "a"}}, 415),
        ("POST", "CodeSystem/$lookup", {"json": {"resourceType": "Patient"}}, 400),
        ("POST", "Patient", {"json": {"resourceType": "Patient"}}, 405),
        ("PUT", "Patient/a", {}, 405),
        ("DELETE", "Patient/a", {}, 405),
    ],
)
def test_errors_are_outcomes(live, method, path, more, status):
    valid(live.client.request(method, path, **more), "OperationOutcome", status)


@pytest.fixture(params=["GET", "POST"])
def operate(request, live):
    def call(path, kind="Parameters", status=200, **given):
        if request.param == "GET":
            return valid(live.client.get(path, params=given), kind, status)
        parameters = [{"name": n, "valueInteger" if isinstance(v, int) else "valueString": v} for n, v in given.items()]
        return valid(live.client.post(path, json={"resourceType": "Parameters", "parameter": parameters}), kind, status)

    return call


def values(parameters):
    return {each["name"]: each.get("valueString", each.get("valueBoolean")) for each in parameters["parameter"]}


def test_lookup(operate):
    assert values(operate("CodeSystem/$lookup", system=LOINC, code=SODIUM))["display"] == "sodium"
    operate("CodeSystem/$lookup", "OperationOutcome", 404, system=LOINC, code="0")
    operate("CodeSystem/$lookup", "OperationOutcome", 404, system="urn:other", code=SODIUM)
    operate("CodeSystem/$lookup", "OperationOutcome", 400, code=SODIUM)


def test_a_coding_may_be_posted(live):
    coding = {"name": "coding", "valueCoding": {"system": LOINC, "code": SODIUM}}
    response = live.client.post("CodeSystem/$lookup", json={"resourceType": "Parameters", "parameter": [coding]})
    assert values(valid(response, "Parameters"))["display"] == "sodium"


def test_expand(operate):
    def expand(**given):
        return operate("ValueSet/$expand", "ValueSet", **given)["expansion"]

    whole = expand(url=STATINS)
    assert {"system": OWN, "code": "atorvastatin", "display": "atorvastatin"} in whole["contains"]
    assert "metformin" not in [each["code"] for each in whole["contains"]]
    page = expand(url=STATINS, count=2, offset=1)
    assert (page["total"], page["contains"]) == (len(whole["contains"]), whole["contains"][1:3])
    assert [each["code"] for each in expand(url=STATINS, filter="ATORVA")["contains"]] == ["atorvastatin"]
    assert expand(url=LOINC, filter="no such drug")["total"] == 0
    operate("ValueSet/$expand", "OperationOutcome", 404, url="urn:longitude:valueset:nothing")


def test_validate_code(operate):
    def result(owner, **given):
        return values(operate(f"{owner}/$validate-code", **given))["result"]

    assert result("CodeSystem", url=LOINC, code=SODIUM, display="SODIUM") is True
    assert result("CodeSystem", url=LOINC, code=SODIUM, display="aspirin") is False
    assert result("CodeSystem", url=LOINC, code="0") is False
    assert result("ValueSet", url=STATINS, system=OWN, code="atorvastatin") is True
    assert result("ValueSet", url=STATINS, system=OWN, code="metformin") is False


def test_the_codes_of_the_charts_can_be_looked_up(live, bundles):
    coded = (each.get("medicationCodeableConcept") or each.get("code") for own in bundles.values() for each in own)
    by_system = {one["system"]: one["code"] for each in coded if each for one in reversed(each.get("coding", ()))}
    by_system.pop(LOINC)  # a report's own code is not a concept
    assert len(by_system) >= 3
    for system, code in by_system.items():
        valid(live.client.get("CodeSystem/$lookup", params={"system": system, "code": code}), "Parameters")
