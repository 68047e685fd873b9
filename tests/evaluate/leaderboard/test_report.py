import csv
import json
import shutil

import pytest
from markdown_it import MarkdownIt

import longitude
from longitude import Cohort, LongitudeError
from longitude.canary import CANARY
from longitude.evaluate.leaderboard.lengths import depth
from tests.browser import chromium
from tests.provider import Fails, Says
from tests.replies import gold_reply, oracle, reply

HOSTILE = '=cmd|"x"\n</pre></details><img src=x onerror="window.ran=1"><script>window.ran=1</script> {{ 7*7 }} é\ud83d'
NAME = "=<b onclick=x>$a_$ | [x](y) *b*"


def predictions(path, replies, **more):
    path.write_text("".join(json.dumps({"id": key, "response": text} | more) + "\n" for key, text in replies.items()))
    return path


@pytest.fixture
def board(ask, server, few, tmp_path):
    """A run with every kind of verdict, and an outside system with a hostile name and replies."""
    cohort = Cohort.open(few)
    misled = next(case for case in cohort[6:] if case.gold.distractors and case.gold.distractors[0].documents)
    lure = misled.gold.distractors[0]
    odd = [Says("", "refusal"), Says("So", "length"), Fails(413), Fails(400, "Bad <i>luck</i>"), "Who knows? " * 30]
    replies = {case.record.text: each for case, each in zip(cohort, odd, strict=False)}
    replies[misled.record.text] = reply(lure.answer, lure.documents)
    right = oracle(cohort)
    server.script = lambda request: replies.get(request.texts[1]) or right(request)
    hostile = {case.id: f"{HOSTILE}\n{gold_reply(case)}" for case in cohort}
    outside = predictions(tmp_path / f"{NAME}.jsonl", hostile, cost=0.5)
    return longitude.report([ask(), outside], tmp_path / "out/board.html")


def test_the_figures_are_those_of_score(board, few, tmp_path):
    outside, run = board["runs"]
    summary = Cohort.open(few).score(tmp_path / "run").summary()
    for measure in ("strict_accuracy", "accuracy", "evidence_precision", "evidence_recall", "distractor_robustness"):
        assert run[measure]["value"] == pytest.approx(summary[measure])
        for split in ("by_category", "by_reasoning", "by_answerability"):
            assert {group: each[measure]["value"] for group, each in run[split].items()} == pytest.approx(
                {group: each[measure] for group, each in summary[split].items()}
            )
    once = dict.fromkeys(("wrong", "unparsed", "overflow", "refused", "cut_off", "failed"), 1)
    assert run["verdicts"] == once | {"right": 6, "partly_right": 0, "missing": 0}
    assert (outside["rank"], outside["strict_accuracy"]["value"], outside["cost"], run["rank"]) == (1, 1, 6, 2)
    assert sum(cell["cases"] * cell["accuracy"] for cell in run["by_length_and_depth"]) == pytest.approx(6)
    assert json.loads((tmp_path / "out/board.json").read_text()) == board


def test_text_stays_text_in_csv_and_markdown(board, tmp_path):
    def rows(name):
        with (tmp_path / "out" / name).open(newline="", encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    assert [row["name"] for row in rows("board.csv")] == [f"'{NAME}", "gpt-5.5 / long-context"]
    assert len(rows("board.cases.csv")) == 24
    assert rows("board.cases.csv")[0]["response"].startswith(f"'{HOSTILE[:-1]}")
    page = MarkdownIt("commonmark").enable("table").render((tmp_path / "out/board.md").read_text())
    assert "<td>=&lt;b onclick=x&gt;$a_$ | [x](y) *b*</td>" in page


@pytest.fixture
def browser():
    with chromium() as launched:
        yield launched


def test_the_page_in_a_browser(board, browser, tmp_path):
    # With the page's own policy set aside, only its escaping stands between a reply and a script.
    page, asked, errors = browser.new_context(offline=True, bypass_csp=True).new_page(), [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", errors.append)
    page.goto(address := (tmp_path / "out/board.html").as_uri())
    assert page.locator("#ranking a").all_inner_texts() == [NAME, "gpt-5.5 / long-context"]
    assert "1 unparsed, 1 overflow, 1 refused, 1 cut off, 1 failed" in page.inner_text("#ranking")
    assert page.locator("#predictions .tag").all_inner_texts() == ["undecided"] * 3
    assert page.locator("svg").bounding_box()["width"] > 400
    assert f"1. {NAME}" in page.locator("svg text").all_text_contents()
    assert page.locator(".maps table").count() == 2

    first = page.locator("#run-1 .case").first
    assert not first.is_visible()
    page.click("#ranking a")
    first.locator("summary").click()
    assert first.locator("pre").inner_text().startswith(HOSTILE[:-1])
    assert "is right" in first.inner_text()
    assert first.locator(".tag.evidence").count() >= 3
    page.click("text=6 right, 1 wrong")
    (wrong := page.locator("#run-2 .case", has=page.locator(".wrong"))).locator("summary").click()
    assert "where a distractor leads" in wrong.inner_text()
    assert wrong.locator(".tag.distractor").first.is_visible()

    assert (page.evaluate("window.ran"), page.locator("img, script, b, i").count()) == (None, 0)
    assert (asked, errors) == ([address], [])
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 400


def test_runs_of_different_cohorts_are_not_ranked_together(ask, small, few, tmp_path):
    here, there = ask("here", limit=1), ask("there", cohort=small)
    out = tmp_path / "board.html"
    with pytest.raises(LongitudeError, match="different cohorts"):
        longitude.report([here, there], out)
    with pytest.raises(LongitudeError, match="another cohort than the one given"):
        longitude.report(there, out, cohort=few)
    foreign = shutil.copy(there.folder / "predictions.jsonl", tmp_path)
    with pytest.raises(LongitudeError, match="an id that this cohort lacks"):
        longitude.report([here, foreign], out)
    assert not out.exists()


def test_which_cases_are_ranked(ask, server, few, tmp_path):
    cohort, out = Cohort.open(few), tmp_path / "board.html"
    server.script = oracle(cohort)
    short, long = ask("short", limit=2), ask("long", limit=6)
    board = longitude.report([short, long], out)
    assert (board["cases_ranked"], board["runs"][1]["verdicts"]["missing"]) == (6, 4)
    assert [run["name"] for run in board["runs"]] == [f"gpt-5.5 / long-context [{name}]" for name in ("long", "short")]
    assert "Only 6 of the cohort&#39;s 12 cases" in out.read_text()
    assert [run["rank"] for run in longitude.report([short, long], out, common=True)["runs"]] == [1, 1]
    choosy = predictions(tmp_path / "choosy.jsonl", {case.id: gold_reply(case) for case in cohort[:6]})
    assert longitude.report(choosy, out, cohort=few)["runs"][0]["accuracy"]["value"] == 0.5


def test_half_of_a_pair_earns_no_strict_accuracy(few, tmp_path):
    cohort = Cohort.open(few)
    twins = {case.id for case in cohort if case.gold.twin_of}
    one_each = {case.id: "Who knows" if case.id in twins else gold_reply(case) for case in cohort}
    files = [
        predictions(tmp_path / "one.jsonl", one_each),
        predictions(tmp_path / "half.jsonl", {key: text for key, text in one_each.items() if key not in twins}),
    ]
    assert len(twins) > 0
    assert longitude.report(files, tmp_path / "a.html", cohort=few, common=True)["cases_ranked"] == 12 - 2 * len(twins)
    assert longitude.report(files, tmp_path / "a.html", cohort=few)["differences"][0]["cases"] == 12


def test_an_overflow_does_not_make_a_run_look_cheap(ask, server, tmp_path):
    server.script = lambda request: Fails(413) if len(server.requests) % 2 else Says("Answer: 1", input_tokens=20_000)
    [run] = longitude.report(ask(concurrency=1), tmp_path / "board.html")["runs"]
    assert (run["share_of_tokens"], run["cost_per_case"], run["cost"]) == pytest.approx((1, 0.103, 6 * 0.103))
    assert "6 cases did not fit" in (tmp_path / "board.html").read_text()


def test_a_cohort_that_has_moved(ask, copy, tmp_path):
    run = ask(cohort=copy)
    moved = copy.rename(tmp_path / "moved")
    with pytest.raises(LongitudeError, match="no longer where it was"):
        longitude.report(run, tmp_path / "board.html")
    assert longitude.report(run, tmp_path / "board.html", cohort=moved)["cases_ranked"] == 2


def test_it_writes_over_nothing_but_a_leaderboard(ask, few, tmp_path):
    run = ask(limit=1)
    with pytest.raises(LongitudeError, match=r"write over .*run\.json"):
        longitude.report(run, run.folder / "run.html")
    longitude.report(run, tmp_path / "mine.html")
    mine = predictions(tmp_path / "mine.json", {})
    with pytest.raises(LongitudeError, match=r"write over .*mine\.json"):
        longitude.report([run, mine], tmp_path / "mine.html")


def test_without_cases_no_gold_is_written(board, few, tmp_path):
    longitude.report(tmp_path / "run", tmp_path / "out/board.html", cases=False)
    written = "".join(path.read_text() for path in (tmp_path / "out").iterdir())
    assert "Strict accuracy" in written
    assert not any(case.id in written or case.question[:30] in written for case in Cohort.open(few))
    longitude.report(tmp_path / "run", tmp_path / "out/board.html")
    assert all(CANARY in (tmp_path / "out" / name).read_text() for name in ("board.html", "board.json"))


def test_depth_is_where_the_earliest_hop_lies(few):
    case = next(case for case in Cohort.open(few) if all(len(group) == 1 for group in case.gold.evidence))
    first = min(case.record.text.index(f"### {group[0].document}") for group in case.gold.evidence)
    assert depth(case) == pytest.approx(100 * first / len(case.record.text))


def test_a_ladder_gives_the_effective_length(ask, server, tmp_path):
    cohort = Cohort.generate(2, seed=2, storylines="M01", ladder=[16_000, 20_000, 24_000]).save(tmp_path / "ladder")
    known = {case.record.text: gold_reply(case) for case in cohort if case.gold.rung < 24_000}
    server.script = lambda request: known.get(request.texts[1], "Answer: 0")
    board = longitude.report(ask(cohort=cohort), tmp_path / "board.html")
    assert (board["lengths"], board["runs"][0]["ladder"]["effective_length"]) == (["16k", "20k", "24k"], 20_000)
    assert '<td class="n">20,000</td>' in (tmp_path / "board.html").read_text()
