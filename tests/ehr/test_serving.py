import hashlib
import json
import os
import re
import socket
import stat

import pytest

from longitude import Cohort
from longitude.cli.ehr import serve
from longitude.ehr.credentials import write_credentials
from longitude.ehr.export import export_ndjson
from longitude.errors import LongitudeError
from tests.in_process import run


@pytest.fixture(scope="module")
def ehr(serving, few):
    with serving(few) as running:
        yield running


def reset(ehr, **given):
    opening = ehr.ask("POST", "/episodes/reset", json=given).json()

    def step(tool, **arguments):
        return ehr.ask("POST", "/episodes/step", opening["token"], json={"tool": tool, "arguments": arguments}).json()

    return opening, step


def test_an_episode_keeps_to_its_budget(ehr, few):
    case = Cohort.open(few)[0]
    (opening, step), (_, beside) = reset(ehr, id=case.id, actions=2), reset(ehr, id=case.id)
    assert case.question in opening["messages"][-1]["content"]
    assert (opening["actions_left"], opening["tools"][-1]["function"]["name"]) == (2, "submit_answer")
    steps = [step("open_chart"), step("open_chat"), step("open_chart")]
    assert [(each["refused"], each["actions_left"]) for each in steps] == [(False, 1), (True, 0), (True, 0)]
    assert not any(each["done"] or "prediction" in each for each in steps)
    prediction = step("submit_answer", answer="first", evidence=["D1"])["prediction"]
    assert prediction == {"id": case.id, "response": json.dumps({"answer": "first", "evidence": ["D1"]})}
    again = step("submit_answer", answer="second")
    assert (again["refused"], again["prediction"]) == (True, prediction)
    assert beside("open_chart") == steps[0] | {"actions_left": 39}


def test_an_episode_has_one_patient(ehr, few, bundles):
    own, other, *_ = (each[0]["id"] for each in bundles.values())
    _, step = reset(ehr, id=Cohort.open(few)[0].id)
    assert re.findall(r"patient_id (\S+)", step("search_patients")["observation"]) == [own]
    assert [step("open_chart", patient_id=each)["refused"] for each in (own, other)] == [False, True]


def test_a_reset_says_what_is_wrong(ehr):
    key = ehr.ask("GET", "/tasks/extraction").json()["ids"][0]
    for given, words in (
        ({}, "/tasks/question lists them"),
        ({"task": "extraction", "options": {"max_context_tokens": 1}}, "cannot hold the evidence"),
        ({"task": "extraction", "actions": 0}, "actions"),
    ):
        assert words in reset(ehr, id=key, **given)[0]["issue"][0]["diagnostics"]


def test_the_episode_idle_longest_is_forgotten(serving, small, monkeypatch):
    monkeypatch.setattr("longitude.ehr.routes.MOST_EPISODES", 2)
    with serving(small) as ehr:
        key = Cohort.open(small)[0].id
        (_, first), (_, second) = reset(ehr, id=key), reset(ehr, id=key)
        first("open_chart")
        reset(ehr, id=key)
        assert first("open_chart")["actions_left"] == 38
        assert second("open_chart")["issue"][0]["code"] == "login"


@pytest.mark.parametrize(
    ("limit", "query"),
    [("MOST_READ", "code:text=pressure"), ("MOST_READ", "_sort=code"), ("MOST_SORTED", "_sort=date")],
)
def test_a_search_that_is_too_wide_is_refused(ehr, bundles, monkeypatch, limit, query):
    monkeypatch.setattr(f"longitude.ehr.fhir.search.{limit}", 400)
    assert "Narrow it" in ehr.ask("GET", f"/fhir/Observation?{query}").text
    assert ehr.ask("GET", f"/fhir/Observation?{query}&patient={next(iter(bundles.values()))[0]['id']}").json()["total"]


def first_case(folder):
    entry = json.loads((folder / "cases.jsonl").read_text().splitlines()[0])
    return f"records/{entry['record']}", f"/fhir/Patient/{entry['patient']}/$everything?_count=1000"


@pytest.mark.parametrize("name", ["bundle.json", "index.bin", "documents.json"])
@pytest.mark.parametrize("harm", [lambda data: data[: len(data) // 2], lambda data: data.replace(b"a", b"b")])
def test_damage_is_noticed(serving, copy, name, harm):
    record, path = first_case(copy)
    file = copy / record / name
    file.write_bytes(harm(file.read_bytes()))
    with serving(copy) as ehr:
        response = ehr.ask("GET", path, "nurse")
    assert response.status_code == 500
    assert response.json()["issue"][0]["diagnostics"].startswith("A file of the cohort is damaged.")
    assert str(copy) not in response.text


def test_an_index_of_another_version_is_made_again(serving, small, copy):
    record, path = first_case(copy)
    other, manifest = (
        (99).to_bytes(8, "little") + b"laid out otherwise" * 9,
        json.loads((copy / "manifest.json").read_text()),
    )
    (copy / record / "index.bin").write_bytes(other)
    manifest["files"][f"{record}/index.bin"] = hashlib.sha256(other).hexdigest()
    (copy / "manifest.json").write_text(json.dumps(manifest))
    with serving(small) as whole, serving(copy) as ehr:
        assert ehr.ask("GET", path, "nurse").json()["entry"] == whole.ask("GET", path, "nurse").json()["entry"]


def test_ndjson_has_every_resource_once(few, bundles, tmp_path):
    out = tmp_path / "bulk"
    assert run("export", few, "--format", "ndjson", "--out", out).returncode == 0
    texts = {file.name: file.read_text(encoding="utf-8") for file in out.iterdir()}
    every = [each for own in bundles.values() for each in own]
    assert {name: list(map(json.loads, text.splitlines())) for name, text in texts.items()} == {
        f"{kind}.ndjson": [each for each in every if each["resourceType"] == kind]
        for kind in {each["resourceType"] for each in every}
    }
    keys = {f"{each['resourceType']}/{each['id']}" for each in every}
    assert len(keys) == len(every)
    assert set() < set(re.findall(r'"reference":"([^"]*)"', "".join(texts.values()))) <= keys
    for taken in (out, out / "Patient.ndjson"):
        with pytest.raises(LongitudeError, match="already exists"):
            export_ndjson(few, taken, print)
    assert {file.name: file.read_text(encoding="utf-8") for file in out.iterdir()} == texts


def test_a_failed_export_leaves_nothing(copy, tmp_path):
    for bundle in copy.glob("records/*/bundle.json"):
        bundle.write_bytes(bundle.read_bytes()[:-100])
    with pytest.raises(LongitudeError, match="damaged"):
        export_ndjson(copy, tmp_path / "bulk", print)
    assert list(tmp_path.iterdir()) == [copy]


def test_a_port_in_use_is_a_clear_error(small, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("serve", small, "--port", port, "--credentials", tmp_path / "given.json")
    assert done.returncode == 1
    assert re.fullmatch(rf"Error: Cannot listen on 127.0.0.1, port {port}: .*in use.*--port\.\n", done.stderr)
    assert not list(tmp_path.iterdir())


def test_credentials_replace_only_credentials(small, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("longitude.ehr.server.run", lambda app, listener: listener.close())
    serve(small, port=0)
    printed, file = capsys.readouterr().out, tmp_path / "given.json"
    file.write_text(printed)
    file.chmod(0o644)
    serve(small, port=0, credentials=file)
    assert json.loads(file.read_text())["tokens"]["nurse"] not in printed + "".join(capsys.readouterr())
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    file.write_text(notes := '{"staff": ["lab_technician"]}')
    os.mkfifo(pipe := tmp_path / "pipe")
    for taken in (file, pipe, tmp_path):
        with pytest.raises(LongitudeError, match="nothing was changed"):
            write_credentials(taken, {})
    assert (file.read_text(), pipe.is_fifo()) == (notes, True)
