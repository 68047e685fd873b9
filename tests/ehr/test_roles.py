"""Walks every role against every route and tool. What each may see is written here again, from the docs."""

import html
import json
import re
import sys
from base64 import b64decode
from collections import Counter
from types import SimpleNamespace
from typing import get_args

import pytest

from longitude import Cohort
from longitude.access.roles import ROLES, area_of_resource
from longitude.chart_text import papers
from longitude.ehr.charts import visible
from longitude.ehr.tools import TOOLS
from longitude.ehr.views import SectionName

LABS, IMAGING = "lab_report", "imaging_report study_report"
DRUGS = "medications MedicationRequest MedicationStatement Immunization"
PAST, ALLERGIES = "problems surgical Condition Procedure", "allergies AllergyIntolerance"
# Sections of notes, kinds of report, types of resource and categories of Observation. None is everything.
MAY_SEE = {
    "attending": None,
    "resident": None,
    "nurse": f"Encounter reason vitals vital-signs exam review {DRUGS} {ALLERGIES}",
    "radiologist": f"Encounter reason history assessment prior billing {PAST} {DRUGS} {IMAGING} {LABS} laboratory "
    "ServiceRequest",
    "lab_technician": f"{LABS} laboratory ServiceRequest",
    "pharmacist": f"Encounter {PAST} {DRUGS} {ALLERGIES} {LABS} laboratory ServiceRequest",
}
PARTIES = ("Patient", "Practitioner", "Organization")
REFERENCE = re.compile(r'"reference": "(\w+/[^"]+)"')


def may_see(role, what):
    return MAY_SEE[role] is None or what in (*PARTIES, *MAY_SEE[role].split())


def sentences(text):
    return {each for part in re.split(r"(?<=[.!?;])\s+|\n", text) if len(each := part.strip(" -*;")) >= 20}


def chart_for(role, folder, resources):
    """The resources and the documents' words that the role may see, and the sections that it may not."""
    text, documents = (folder / "chart.txt").read_bytes().decode(), json.loads((folder / "documents.json").read_bytes())
    chart = SimpleNamespace(patient=resources[0]["id"], seen={}, unseen={}, notes={}, shown=[], hidden=[])
    for resource in resources:
        document, what = documents[0], resource["resourceType"]
        report = document["kind"] if document["kind"].endswith("_report") else None
        if what == "DocumentReference":
            kept, at = "", documents.pop(0)["start"]
            for each in document["sections"]:
                if may_see(role, report or each["name"]):
                    chart.shown.append((document, each["name"], text[each["start"] : each["end"]]))
                else:
                    chart.hidden.append(text[each["start"] : each["end"]])
                    kept, at = kept + text[at : each["start"]], each["end"]
            if seen := any(may_see(role, report or each["name"]) for each in document["sections"]):
                chart.notes[document["id"]] = kept + text[at : document["end"]]
        elif what in ("Observation", "Procedure", "DiagnosticReport") and report:
            seen = may_see(role, report)
        else:
            seen = may_see(role, resource["category"][0]["coding"][0]["code"] if what == "Observation" else what)
        (chart.seen if seen else chart.unseen)[f"{what}/{resource['id']}"] = resource
    return chart


def words_in(value, name=""):
    if isinstance(value, dict):
        return "\n".join(words_in(each, key) for key, each in value.items())
    if isinstance(value, list):
        return "\n".join(map(words_in, value))
    if name == "url":  # a link repeats what was asked for
        return ""
    return b64decode(value).decode() if name == "data" else html.unescape(str(value))


class Walk:
    """One role's visit. It keeps all that the server said, and which routes and tools said it."""

    def __init__(self, ehr, role, charts):
        self.ehr, self.role, self.charts = ehr, role, charts
        self.said, self.routes, self.tools = [], set(), set()

    def ask(self, method, path, status=200, who=None, **more):
        response = self.ehr.ask(method, path, who or self.role, **more)
        assert response.status_code in (status if isinstance(status, tuple) else [status]), (path, more, response.text)
        own = (each for each in self.ehr.app.routes if method in each.methods and each.path_regex.match(path))
        self.routes.add((method, next(own).path))
        if response.status_code != 404:  # which repeats the id that it was asked for
            self.said.append(words_in(response.json()))
        return response.json()

    def found(self, method, path, **parameters):
        parameters, entries = {**parameters, "_count": 1000}, {}
        while True:
            page = self.ask(method, path, params={**parameters, "_offset": len(entries)})
            entries |= {"/".join(e["fullUrl"].split("/")[-2:]): e["resource"] for e in page.get("entry", ())}
            if all(each["relation"] != "next" for each in page["link"]):
                assert page["total"] == len(entries) or "_include" in parameters
                return entries

    def fhir(self, chart):
        self.ask("GET", "/fhir/metadata")
        for method in ("GET", "POST"):
            self.ask(method, "/fhir/ValueSet/$expand", params={"url": "urn:longitude:valueset:statin"})
            whole = self.found(method, f"/fhir/Patient/{chart.patient}/$everything")
            assert list(whole) == list(chart.seen)
        for key, resource in whole.items():
            self.check_resource(resource, chart.seen[key], chart)
        for kind in {key.split("/")[0] for key in (*chart.seen, *chart.unseen)} - set(PARTIES):
            own = {key for key in chart.seen if key.startswith(f"{kind}/")}
            assert self.found("POST", f"/fhir/{kind}/_search", patient=chart.patient).keys() == own
            linked = self.found("GET", f"/fhir/{kind}", patient=chart.patient, _include="*", _sort="-date")
            assert own <= linked.keys()
            assert all(each == whole[key] for key, each in linked.items())
        for key in {key.split("/")[0]: key for key in chart.seen}.values():
            assert self.ask("GET", f"/fhir/{key}") == whole[key]
        for kind, key in {key.split("/")[0]: key for key in chart.unseen}.items():
            missing = key[:-4] + "0000"
            refusal = json.dumps(self.ask("GET", f"/fhir/{key}", 404))
            assert refusal.replace(key[-36:], missing[-36:]) == json.dumps(self.ask("GET", f"/fhir/{missing}", 404))
            assert not self.found("GET", f"/fhir/{kind}", _id=key[-36:])
        # A link that is hidden cannot be searched by either.
        visits = ",".join([key for key in chart.seen | chart.unseen if key.startswith("Encounter/")][:100])
        for kind in ("Observation", "DocumentReference"):
            linked = {key for key in whole if key.startswith(kind) and "Encounter/" in json.dumps(whole[key])}
            assert self.found("GET", f"/fhir/{kind}", encounter=visits).keys() == linked
            assert (
                self.found("GET", f"/fhir/{kind}", patient=chart.patient, **{"encounter:missing": "false"}).keys()
                == linked
            )

    def check_resource(self, got, stored, chart):
        if MAY_SEE[self.role] is None:
            assert got == stored
        assert REFERENCE.findall(json.dumps(got)) == [
            k for k in REFERENCE.findall(json.dumps(stored)) if k in chart.seen
        ]
        for name in stored.keys() - {"text", "content", "context", "encounter", "reasonReference"}:
            assert got[name] == stored[name]
        if got["resourceType"] == "DocumentReference":
            text = b64decode(got["content"][0]["attachment"]["data"]).decode()
            assert text.split() == chart.notes[got["identifier"][0]["value"]].split()

    def cohort(self, every):
        seen = [key for chart in every for key in chart.seen]
        for method in ("GET", "POST"):
            page = self.ask(method, "/fhir/Patient/$everything", params={"_count": 1})
            assert page["total"] == len(seen)
        counts = Counter(key.split("/")[0] for key in seen)
        for kind in {key.split("/")[0] for chart in every for key in chart.seen | chart.unseen}:
            assert self.ask("GET", f"/fhir/{kind}", params={"_summary": "count"})["total"] == counts[kind]

    def read(self, chart, call):
        """`call` gives a tool's observation, or None if it was refused."""

        def whole(tool, **arguments):
            self.tools.add(tool)
            pages = [call(tool, arguments) or ""]
            while f"page={len(pages) + 1} for more" in pages[-1] and (tool != "search_chart"):
                pages.append(call(tool, {**arguments, "page": len(pages) + 1}))
            return "\n".join(re.sub(r"\n\[Page \d+ of .*\]$", "", each) for each in pages)

        def look(tool, **arguments):
            return whole(tool, patient_id=chart.patient, **arguments)

        def last(section):
            return next((text for _, name, text in reversed(chart.shown) if name == section), "").strip()

        assert chart.patient in whole("search_patients", query=chart.patient)
        assert f"\n{len(chart.notes)} documents" in look("open_chart")
        assert [line[:6] for line in look("view_encounters").splitlines()] == list(chart.notes)
        for some in (list(chart.notes)[n : n + 50] for n in range(0, len(chart.notes), 50)):
            assert (
                look("view_encounter_detail", encounter_id=some).split() == "".join(map(chart.notes.get, some)).split()
            )
        for each in [each for key, each in chart.unseen.items() if key.startswith("DocumentReference")][:2]:
            assert not look("view_encounter_detail", encounter_id=each["identifier"][0]["value"])
            assert not look("view_section", section="plan", encounter_id=each["identifier"][0]["value"])
        for section in get_args(SectionName):
            got = look("view_section", section=section)
            bodies = (text.partition("\n")[2] for _, name, text in chart.shown if name == section)
            assert all(each in got for body in bodies for each in sentences(body))
        for kind, reports in (("labs", LABS), ("imaging", IMAGING), ("pathology", "pathology_report")):
            own = [each["id"] for each, _, _ in chart.shown if each["kind"] in reports.split()]
            assert set(re.findall(r"(?m)^(D\w{5}) \|", look("view_results", result_type=kind))) == set(own)
        assert last("problems") in look("view_problem_list")
        assert all(last(each) in look("view_medications") for each in ("medications", "allergies"))
        for each in sorted(sentences("\n".join(chart.hidden)))[::60]:
            look("search_chart", query=each[:500])
        wanted = max(sentences("\n".join(text for _, _, text in chart.shown)), key=lambda each: (len(each), each))
        assert wanted in look("search_chart", query=wanted[:500])

    def over_http(self, chart):
        def call(tool, arguments):
            return self.ask("POST", f"/tools/{tool}", (200, 403, 404), json=arguments).get("observation")

        assert [each["function"]["name"] for each in self.ask("GET", "/tools")] == list(TOOLS)
        self.read(chart, call)
        for tool, (_, arguments) in SUBMISSIONS.items():
            self.ask("POST", f"/tools/{tool}", 409, json=arguments)

    def episode(self, task, key):
        token = self.ask("POST", "/episodes/reset", json={"task": task, "id": key, "actions": 1000})["token"]
        self.said.pop()  # the task's own words, which are alike for every role
        return lambda tool, arguments: self.ask(
            "POST", "/episodes/step", who=token, json={"tool": tool, "arguments": arguments}
        )

    def in_episodes(self, chart, case):
        step = self.episode("question", case)
        self.read(chart, lambda *call: None if (taken := step(*call))["refused"] else taken["observation"])
        for tool, (task, arguments) in SUBMISSIONS.items():
            assert self.episode(task, self.ask("GET", f"/tasks/{task}")["ids"][0])(tool, arguments)["done"]
            self.tools.add(tool)

    def leaks(self):
        said, allowed = "\n".join(self.said), "\n".join(text for c in self.charts for text in c.notes.values())
        said = "\n".join(set(said.splitlines()))
        secrets = {each for chart in self.charts for text in chart.hidden for each in sentences(text)}
        secrets |= {key[-36:] for chart in self.charts for key in chart.unseen}
        assert bool(secrets) == (MAY_SEE[self.role] is not None)
        return [each for each in secrets if each in said and each not in allowed]


SUBMISSIONS = {
    "submit_diagnosis": ("problem-list", {"diagnoses": ["I10"]}),
    "submit_summary": ("summary", {"summary": "Well."}),
    "submit_pre_read": ("imaging-indication", {"clinical_question": "Why?"}),
    "submit_rankings": ("retrieval", {"rankings": ["D1"]}),
    "submit_answer": ("question", {"answer": "none"}),
}


def walked(ehr, role, folder, bundles):
    every = {record: chart_for(role, folder / "records" / record, own) for record, own in bundles.items()}
    kinds = {r: (folder / "records" / r / "documents.json").read_text() for r in bundles}
    richest = max(
        bundles, key=lambda r: sum(each in kinds[r] for each in ("pathology_report", *IMAGING.split(), "lab_report"))
    )
    chart, cases = every[richest], map(json.loads, (folder / "cases.jsonl").read_text().splitlines())
    walk = Walk(ehr, role, [chart])
    walk.fhir(chart)
    walk.cohort(every.values())
    walk.over_http(chart)
    walk.in_episodes(chart, next(each["id"] for each in cases if each["record"] == richest))
    return walk, every


@pytest.fixture(scope="module")
def ehr(serving, few):
    with serving(few, scoring=True) as running:
        yield running


def routes_of(ehr):
    return {(method, route.path) for route in ehr.app.routes for method in route.methods}


@pytest.mark.parametrize("role", ROLES)
def test_a_role_gets_what_is_its_own_and_nothing_else(ehr, few, bundles, role):
    walk, every = walked(ehr, role, few, bundles)
    walk.ask("POST", "/score", 401)
    assert walk.routes == routes_of(ehr), "Add the new route to the walk."
    assert walk.tools == set(TOOLS), "Add the new tool to the walk."
    assert walk.leaks() == []
    for chart in every.values() if MAY_SEE[role] else ():
        other = Walk(ehr, role, [chart])
        assert list(other.found("GET", f"/fhir/Patient/{chart.patient}/$everything")) == list(chart.seen)
        assert other.leaks() == []


def test_no_token_stands_in_for_another(ehr):
    case = ehr.ask("GET", "/tasks/question").json()["ids"][0]
    tokens = {
        "role": ehr.tokens["attending"],
        "episode": ehr.ask("POST", "/episodes/reset", json={"id": case}).json()["token"],
        "scoring": ehr.scoring_token,
    }
    wrong = [None, "wrong", *(form for each in tokens.values() for form in (each[:-1], each + "a", each.swapcase()))]
    for method, route in routes_of(ehr) - {("GET", "/fhir/metadata")}:
        path = re.sub(r"\{\w+\}", "Patient", route)
        own = tokens[{"/score": "scoring", "/episodes/step": "episode"}.get(route, "role")]
        for token in (*wrong, *tokens.values()):
            response = ehr.ask(method, path, token)
            assert (response.status_code == 401) == (token != own), (method, route)
            assert response.headers.get("www-authenticate") == (None if token == own else "Bearer")
        assert ehr.ask(method, path, None, params={"access_token": own}).status_code == 401


@pytest.mark.parametrize("role", ROLES)
def test_what_is_unknown_is_for_doctors_alone(role):
    [paper] = papers(text := "### DAAAAA | 2020-01-01 | Office visit | A. Lee, MD\nA new kind of section.\n")
    section = {"name": "genetics", "start": text.index("A new"), "end": len(text) - 1}
    doctor = MAY_SEE[role] is None
    assert bool(visible(role, paper, {"kind": "office_note", "start": 0, "sections": [section]})) == doctor
    assert bool(visible(role, paper, None)) == doctor
    survey = {"resourceType": "Observation", "category": [{"coding": [{"code": "survey"}]}]}
    for resource in ({"resourceType": "CarePlan"}, {"resourceType": "DiagnosticReport"}, survey):
        assert bool(ROLES[role] & area_of_resource(resource, "office_note")) == doctor


@pytest.mark.parametrize("role", ROLES)
def test_a_measurement_in_a_report_is_as_hidden_as_the_report(role):
    measured = {"resourceType": "Observation", "category": [{"coding": [{"code": "laboratory"}]}]}
    for kind in ("pathology_report", "lab_report", *IMAGING.split()):
        assert bool(ROLES[role] & area_of_resource(measured, kind)) == may_see(role, kind)


def test_the_gold_is_never_opened(serving, few, bundles):
    opened, listening = [], True
    # A hook cannot be removed, so it is silenced.
    sys.addaudithook(lambda event, arguments: listening and event == "open" and opened.append(str(arguments[0])))
    try:
        with serving(few) as ehr:
            walk, _ = walked(ehr, "nurse", few, bundles)
    finally:
        listening = False
    assert walk.routes == routes_of(ehr)
    assert any(each.endswith("index.bin") for each in opened)
    assert [each for each in opened if each.startswith(str(few / "gold"))] == []


def test_a_release_is_served_alike(serving, few, bundles, tmp_path):
    Cohort.open(few).release(tmp_path / "release")
    with serving(tmp_path / "release") as ehr:
        assert walked(ehr, "lab_technician", tmp_path / "release", bundles)[0].leaks() == []
