"""Narration from end to end, through litellm, against a scripted model on loopback."""

import json
import shutil
import subprocess
import sys
import threading

import pytest
from typer.testing import CliRunner

from longitude import Cohort, LongitudeError, Task
from longitude.authoring.narration import narrate
from longitude.chart_text import papers
from longitude.cli import narration as _  # noqa: F401 (adds the command)
from longitude.cli.app import app
from longitude.cohort import layout
from longitude.tasks.catalogue import TASKS
from longitude.tasks.claims import reader
from tests.provider import KEYS, MODELS, Fails, Says, provider

pytest.importorskip("scispacy")
MODEL, OPENING = MODELS["openai"], "It is noted that "


def statements(request):
    return [json.loads(line) for line in request.turns[1]["content"].splitlines() if line.startswith("[")]


def faithful(request):
    passages = enumerate(statements(request), start=1)
    return json.dumps({n: " ".join(OPENING + each for each in said) for n, said in passages})


def spoiled(request):
    return faithful(request).replace(OPENING, "She has sepsis, and ", 1)


def fallible(request):
    """Never gets a refill right, and a telephone call only when it is told why."""
    kind = request.turns[1]["content"].partition(".")[0]
    wrong = "Refill" in kind or ("Telephone" in kind and "sepsis" not in request.turns[-1]["content"])
    return spoiled(request) if wrong else faithful(request)


@pytest.fixture(scope="module")
def twins(saved):
    return saved("twins-to-narrate", Cohort.generate(2, seed=3, tokens=16_000, storylines="M01", twins=True))


@pytest.fixture(scope="module")
def done(twins, tmp_path_factory):
    """The narration, and the requests that it took."""
    with pytest.MonkeyPatch.context() as patch, provider(fallible) as server:
        for name, value in KEYS.items():
            patch.setenv(name, value)
        out = tmp_path_factory.mktemp("narrated")
        return narrate(twins, out, model=MODEL, api_base=server.url, concurrency=8), server.requests


@pytest.fixture
def narrating(twins, server, tmp_path):
    server.script = fallible
    return lambda **options: narrate(twins, tmp_path / "out", **{"model": MODEL, "api_base": server.url} | options)


def documents(case):
    return {paper.id: paper for paper in papers(case.record.text)}


def files(folder):
    return json.loads((folder / layout.MANIFEST).read_text())["files"]


def test_it_verifies_and_keeps_every_answer(twins, done):
    before, after = Cohort.open(twins), Cohort.open(done[0].folder)
    report = after.verify()
    assert (report.faults, report.skipped) == ([], [])
    for old, new in zip(before, after, strict=True):
        assert (old.id, old.gold.answer, old.gold.distractors) == (new.id, new.gold.answer, new.gold.distractors)
        assert new.tokens > old.tokens
        quotes = [
            [each.quote for group in (*case.gold.evidence, case.gold.decoys) for each in group] for case in (old, new)
        ]
        assert quotes[0] != quotes[1] and quotes[0] == [quote.replace(OPENING, "") for quote in quotes[1]]


@pytest.mark.parametrize("name", TASKS)
def test_a_task_shows_and_asks_the_same_but_for_the_new_words(twins, done, name):
    for old, new in zip(Task(twins, name), Task(done[0].folder, name), strict=True):
        assert (old.id, old.question, old.gold.answer) == (new.id, new.question, new.gold.answer)
        if not TASKS[name].fitted:  # or longer documents leave room for fewer
            assert new.text.replace(OPENING, "") == old.text


def test_the_spans_of_the_tasks_hold_the_same_words(twins, done):
    def spanned(folder):
        case = Cohort.open(folder)[0]
        exercises, keys = (json.loads(case.record._file(name)) for name in (layout.EXERCISES, layout.KEYS))
        spans = [span for each in keys["extraction"] for span in each["evidence"]]
        spans += [(key, *cut) for each in exercises["negation"] for key, cuts in each["cuts"].items() for cut in cuts]
        return spans, [documents(case)[key].text[start:end].replace(OPENING, "") for key, start, end in spans]

    before, after = spanned(twins), spanned(done[0].folder)
    assert before[0] != after[0] and before[1] == after[1]


def test_a_failed_document_is_retried_then_keeps_its_text_and_is_counted(twins, done):
    narration, requests = done
    kept = 0
    for old, new in zip(Cohort.open(twins), Cohort.open(narration.folder), strict=True):
        refills = [key for key, paper in documents(old).items() if paper.kind == "Refill request"]
        assert refills and all(documents(new)[key] == documents(old)[key] for key in refills)
        assert all(OPENING in paper.text for paper in documents(new).values() if paper.kind == "Telephone call")
        kept += len(refills)
    assert (narration.fallbacks, narration.fallback_share) == ({"rejected": kept}, kept / narration.documents)
    assert max(len(request.turns) for request in requests) == 6
    assert narration.evidence_fallback_share != narration.other_fallback_share


def test_twins_share_their_other_documents_and_pay_for_them_once(twins, done):
    def differing(folder):
        one, other = map(documents, Cohort.open(folder))
        return {key for key in one if one[key] != other[key]}

    assert differing(done[0].folder) == differing(twins)
    assert len({request.prompt for request in done[1]}) == len(done[1]) < done[0].documents


def test_a_release_tells_the_model_and_the_share_but_not_that_of_the_evidence(done, tmp_path):
    release = Cohort.open(done[0].folder).release(tmp_path / "release")
    told = (tmp_path / "release" / layout.NARRATION).read_text()
    assert (json.loads(told)["model"], json.loads(told)["fallback_share"]) == (MODEL, done[0].fallback_share)
    assert "evidence" not in told and release.verify().ok


def test_verify_notices_a_rewrite_that_is_not_the_charts(done, tmp_path):
    folder = shutil.copytree(done[0].folder, tmp_path / "copy")
    name = layout.REWRITES.format(Cohort.open(folder)[0].record.id)
    (folder / name).write_bytes(data := (folder / name).read_bytes().replace(b"noted", b"known", 1))
    manifest = json.loads((folder / layout.MANIFEST).read_text())
    manifest["files"][name] = layout.checksum(data)
    (folder / layout.MANIFEST).write_text(json.dumps(manifest))
    assert "chart.txt is not what the stored graph renders" in Cohort.open(folder).verify().faults[0]


def test_a_kill_a_fault_and_a_cap_lose_nothing_and_change_nothing(twins, done, narrating, server, tmp_path):
    reached, killed = threading.Event(), threading.Event()

    def hangs(request):
        if len(server.requests) > 10:
            reached.set()
            killed.wait(60)
        return fallible(request)

    server.script = hangs
    flags = ["--model", MODEL, "--api-base", server.url, "--out", tmp_path / "out", "--concurrency", "1"]
    with subprocess.Popen([sys.executable, "-m", "longitude", "narrate", twins, *flags]) as process:
        assert reached.wait(120)
        process.kill()
    killed.set()
    server.script = lambda request: Fails(500)
    with pytest.raises(LongitudeError, match="the same command resumes"):
        narrating(retries=0, concurrency=1)
    server.script = fallible
    with pytest.raises(LongitudeError, match="The cap of"):
        narrating(max_cost=0.2, max_tokens=2000)
    with pytest.raises(LongitudeError, match="has not finished"):
        Cohort.open(tmp_path / "out")
    assert narrating() == narrating()
    assert files(tmp_path / "out") == files(done[0].folder)
    assert len(server.requests) == len(done[1]) + 2  # the one under way at the kill, and the fault


def test_another_narration_is_reused(done, narrating, server):
    again = narrating(reuse=done[0], tries=1)
    assert (server.requests, again.spent) == ([], 0)
    assert again.fallback_share > done[0].fallback_share


def test_a_refusal_is_counted_apart_and_not_asked_again(twins, server, tmp_path):
    server.script = lambda request: Says(finish="refusal")
    flags = ["--model", MODELS["anthropic"], "--api-base", server.url, "--out", str(tmp_path / "out")]
    quote = json.loads(CliRunner().invoke(app, ["narrate", str(twins), *flags, "--dry-run", "--json"]).stdout)
    assert not server.requests and not (tmp_path / "out").exists() and 0 < quote["cost"][0] < quote["cost"][1]
    printed = CliRunner().invoke(app, ["narrate", str(twins), *flags]).stdout
    assert "100.0%" in printed and "were refused" in printed and len(server.requests) == quote["calls"]


def test_mistakes_are_refused_before_anything_is_spent(twins, done, server, tmp_path, monkeypatch):
    def refused(match, cohort=twins, out=tmp_path / "out", **options):
        with pytest.raises(LongitudeError, match=match):
            narrate(cohort, out, **{"model": MODEL, "api_base": server.url} | options)

    refused("already narrated", done[0].folder)
    refused("no gold/", Cohort.open(twins).release(tmp_path / "release"))
    refused("another cohort", out=twins)
    refused("another cohort", out=done[0].folder, model=MODELS["anthropic"])
    refused("tries cannot be", tries=0)
    refused("to reuse", reuse=twins)
    refused("no price", model="my-own", max_cost=1)
    refused("no setting", strategy="bm25")
    with pytest.raises(LongitudeError, match="another cohort"):
        Cohort(Cohort.open(twins)._stored("read").recipe).save(done[0].folder)
    monkeypatch.setitem(sys.modules, "negspacy.negation", None)
    monkeypatch.setattr("longitude.authoring.narration.job.reader", reader.__wrapped__)
    refused("nlp extra")
    assert not server.requests and not (tmp_path / "out").exists()
