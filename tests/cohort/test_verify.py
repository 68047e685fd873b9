"""Each alteration is made twice: plainly, and with the manifest's hash mended to hide it."""

import json
import shutil
from base64 import b64encode
from datetime import date
from hashlib import sha256

import pytest

from longitude import Cohort, LongitudeError
from longitude.storylines.distance import distance_fault


def in_json(change):
    def alter(text):
        value = json.loads(text)
        change(value)
        return json.dumps(value, separators=(",", ":"))

    return alter


def in_first_line(change):
    return lambda text: in_json(change)(text.partition("\n")[0]) + "\n" + text.partition("\n")[2]


def resource(bundle, kind):
    return next(entry["resource"] for entry in bundle["entry"] if entry["resource"]["resourceType"] == kind)


def planted(graph, **fields):
    return [
        fact
        for fact in graph["facts"]
        if fact["provenance"]["made_by"] == "storyline" and fields.items() <= fact.items()
    ]


def double_doses(graph):
    for fact in planted(graph, action="start"):
        fact["dose"] *= 2


CHART, BUNDLE, GRAPH = "records/{}/chart.txt", "records/{}/bundle.json", "gold/{}/graph.json"
ALTERATIONS = {
    "a word of the chart": (
        CHART,
        lambda text: text.replace("thyroid", "adrenal"),
        "not the same in the chart and in the bundle",
    ),
    "a chart cut short": (CHART, lambda text: text[:-2000], "tokens, but cases.jsonl says"),
    "an invalid resource": (
        BUNDLE,
        in_json(lambda b: resource(b, "Patient").update(birthDate="soon")),
        "not valid FHIR",
    ),
    "a dangling reference": (BUNDLE, in_json(lambda b: b["entry"].pop(1)), "which it does not hold"),
    "a coded value": (
        BUNDLE,
        in_json(lambda b: resource(b, "Patient").update(gender="other")),
        "bundle.json is not what the stored graph renders",
    ),
    "an attachment": (
        BUNDLE,
        in_json(
            lambda b: resource(b, "DocumentReference")["content"][0]["attachment"].update(data=b64encode(b"x").decode())
        ),
        "not the same in the chart",
    ),
    "a bundle that is no bundle": (BUNDLE, lambda text: "[]", "malformed"),
    "a dose in the graph": (GRAPH, in_json(double_doses), "but the graph gives"),
    "a fact from the future": (GRAPH, in_json(lambda g: g["facts"][0].update(recorded="2030-01-01")), "not yet known"),
    "a graph that is no graph": (GRAPH, lambda text: "{}", "not a patient graph"),
    "the answer": ("gold/answers.jsonl", in_first_line(lambda g: g.update(answer=1)), "the gold answer is 1, but"),
    "an evidence group": (
        "gold/answers.jsonl",
        in_first_line(lambda g: g["evidence"].pop()),
        "the gold's evidence is not",
    ),
    "a quote": ("gold/answers.jsonl", in_first_line(lambda g: g["evidence"][0][0].update(quote="zzz")), "quotes words"),
    "a distractor": (
        "gold/answers.jsonl",
        in_first_line(lambda g: g["distractors"][0].update(answer=1)),
        "the gold's distractors",
    ),
    "a twin": ("gold/answers.jsonl", in_first_line(lambda g: g.update(twin_of="nobody")), "twin"),
    "the question": ("cases.jsonl", in_first_line(lambda c: c.update(question="Why?")), "does not ask the question"),
}


def faults(folder):
    try:
        return " ".join(Cohort.open(folder).verify().faults)
    except LongitudeError as error:
        return str(error)


def edit_manifest(folder, change):
    (folder / "manifest.json").write_text(in_json(change)((folder / "manifest.json").read_text()))


def test_a_cohort_as_built_passes(few):
    report = Cohort.open(few).verify(workers=2)
    assert (report.ok, report.cases, report.faults, report.skipped) == (True, 12, [], [])


@pytest.mark.parametrize("name", ALTERATIONS)
def test_an_alteration_is_caught(copy, name):
    path, alter, cause = ALTERATIONS[name]
    path = path.format(Cohort.open(copy)[0].record.id)
    data = alter((copy / path).read_text("utf-8")).encode()
    (copy / path).write_bytes(data)
    assert f"{path} has been altered" in faults(copy)
    edit_manifest(copy, lambda manifest: manifest["files"].update({path: sha256(data).hexdigest()}))
    assert cause in faults(copy)


def test_it_says_what_it_could_not_check(copy):
    edit_manifest(copy, lambda manifest: manifest.update(package_version="0.0.1"))
    report = Cohort.open(copy).verify()
    assert report.ok
    assert "not derived again" in report.skipped[0]
    shutil.rmtree(copy / "gold")
    report = Cohort.open(copy).verify()
    assert report.ok
    assert "no gold/" in report.skipped[0]


def test_the_distance_check_tries_every_choice():
    far = [[date(2016, 1, 1)], [date(2019, 1, 1)], [date(2022, 1, 1)]]
    assert distance_fault(far) is None
    assert "300 days" in distance_fault([far[0], [date(2019, 1, 1), date(2021, 6, 1)], far[2]])
    assert "2 to 9 years" in distance_fault([[date(2012, 1, 1)], *far[1:]])
    assert "2 to 9 years" in distance_fault([[date(2020, 2, 1)], [date(2021, 1, 1)], far[2]])
