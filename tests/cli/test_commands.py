import hashlib
import json
import shutil
import subprocess
import sys
import time

import pyoxigraph
import pytest

from longitude import Cohort
from longitude.cli.cohorts import _ladder
from tests.in_process import run
from tests.replies import gold_reply

COMMAND = [sys.executable, "-m", "longitude"]


def test_prompts_then_score(few, tmp_path):
    cohort = Cohort.open(few)
    prompts = [json.loads(line) for line in run("prompts", few).stdout.splitlines()]
    assert [prompt["id"] for prompt in prompts] == [case.id for case in cohort]
    _, chart, question = (message["content"] for message in prompts[0]["messages"])
    assert chart == cohort[0].record.text
    assert cohort[0].question in question
    assert cohort[0].answer_format in question
    assert len(run("prompts", few, "--no-chart").stdout) < 12 * 1500

    file = tmp_path / "predictions.jsonl"
    file.write_text("\n".join(json.dumps({"id": case.id, "response": gold_reply(case)}) for case in cohort[:-1]))
    summary = json.loads(run("score", few, file, "--json", "--per-case").stdout)
    assert (summary["cases"], summary["accuracy"], summary["missing"], len(summary["by_category"])) == (
        12,
        11 / 12,
        1,
        5,
    )
    assert summary["per_case"][0]["answer"] == cohort[0].gold.answer
    assert "evidence_recall        0.917" in run("score", few, file).stdout


def test_audit_prints_its_measures(small):
    assert json.loads(run("audit", small, "--json", "--workers", 1).stdout)["ok"]
    assert "not applicable: needs a chart of 50,000 words" in run("audit", small, "--workers", 1).stdout


def test_audit_exits_1_when_an_attack_works(copy):
    golds = [json.loads(line) for line in (copy / "gold/answers.jsonl").read_text().splitlines()]
    golds[0]["evidence"][0][0]["quote"] = "Words that no document holds."
    data = "".join(json.dumps(gold) + "\n" for gold in golds).encode()
    (copy / "gold/answers.jsonl").write_bytes(data)
    manifest = json.loads((copy / "manifest.json").read_text())
    manifest["files"]["gold/answers.jsonl"] = hashlib.sha256(data).hexdigest()
    (copy / "manifest.json").write_text(json.dumps(manifest))
    failed = run("audit", copy, "--workers", 1)
    assert failed.returncode == 1
    assert "does not hold 'Words that no document holds.'" in failed.stdout


def test_audit_of_a_held_out_cohort_says_what_it_lacks(copy):
    shutil.rmtree(copy / "gold")
    attacks = json.loads(run("audit", copy, "--json", "--workers", 1).stdout)["attacks"]
    assert {(each["status"], each["needs"]) for each in attacks.values()} == {("not applicable", "the gold/ folder")}


@pytest.mark.parametrize("text", ["16000,128000", "16k, 128k", "16,000,128k", "16,000, 128,000", "16_000,128K,"])
def test_a_ladder_as_people_type_it(text):
    assert _ladder(text) == [16_000, 128_000]


def test_verify_exits_with_the_cause(copy):
    assert run("verify", copy, "--workers", 1).returncode == 0
    next(copy.glob("records/*/chart.txt")).write_text("altered")
    failed = run("verify", copy, "--workers", 1)
    assert failed.returncode == 1
    assert "chart.txt has been altered" in failed.stderr


@pytest.mark.parametrize("name", ["graphs", "graphs.ttl"])
def test_export_writes_turtle_with_provenance(small, tmp_path, name):
    assert run("export", small, "--format", "turtle", "--out", tmp_path / name).returncode == 0
    store = pyoxigraph.Store()
    for file in tmp_path.rglob("*.ttl"):
        store.load(path=file, format=pyoxigraph.RdfFormat.TURTLE)
    query = """PREFIX lg: <urn:longitude:schema:> PREFIX prov: <http://www.w3.org/ns/prov#>
        SELECT DISTINCT ?who { ?fact lg:subject ?who ; prov:wasGeneratedBy/lg:name "M01" . ?who a lg:Patient }"""
    assert len(list(store.query(query))) == 2
    assert "already exists" in run("export", small, "--format", "turtle", "--out", tmp_path / name).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("build {new} --storyline Q1", "no storyline 'Q1'"),
        ("build {new} --tokens 2m", "over the limit"),
        ("build {new} --tokens 100", "too small"),
        ("build {new} --tokens lots", "--tokens cannot be 'lots'"),
        ("build {new} --mess awful", "no level of mess"),
        ("build {new} --ladder 16k;32k", "--ladder cannot be"),
        ("build {new} --ladder 16k,32k --tokens 20k", "not both"),
        ("build {new} --withheld 20", "from 0 to 1"),
        ("audit {new}", "holds no cohort"),
        ("build {small} --cases 1", "another cohort"),
        ("verify {new}", "holds no cohort"),
        ("score {small} {new}", "Cannot read the predictions"),
        ("export {small} --format pdf --out {new}", "no format 'pdf'"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(small, tmp_path, arguments, cause):
    failed = run(*(part.format(new=tmp_path / "new", small=small) for part in arguments.split()))
    assert (failed.returncode, failed.stdout, len(failed.stderr.splitlines())) == (1, "", 1)
    assert cause in failed.stderr
    assert not (tmp_path / "new").exists()


def test_a_killed_build_is_finished_by_the_same_command(few, tmp_path):
    arguments = [
        "build",
        str(tmp_path),
        "--cases",
        "12",
        "--withheld",
        "0.25",
        "--seed",
        "1",
        "--tokens",
        "16000",
        "--workers",
        "2",
    ]
    with subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE) as build:
        while not list(tmp_path.glob(".unfinished/*.json")) and build.poll() is None:
            time.sleep(0.01)
        build.kill()
        build.stderr.read()  # ends only when the workers have gone too
    assert "has not finished" in run("verify", tmp_path).stderr
    assert run(*arguments).returncode == 0
    assert (tmp_path / "manifest.json").read_bytes() == (few / "manifest.json").read_bytes()
    assert not (tmp_path / ".unfinished").exists()
