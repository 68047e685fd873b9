import html
import json
import re
import shutil
import sys
from functools import partial

import pytest

from longitude import Cohort, LongitudeError
from longitude.authoring.viewer import page, write
from longitude.authoring.viewer.form import form
from longitude.authoring.viewer.path import trace, worded
from longitude.authoring.viewer.timeline import from_graph
from longitude.cli import main
from longitude.cohort import layout
from longitude.cohort.case import Case
from longitude.cohort.stored import Stored
from longitude.graph import Observation
from longitude.scoring.gold import WrongTurn
from longitude.storylines.answers import UNDETERMINED, Parts
from longitude.storylines.catalogue import catalogue, storyline
from longitude.storylines.plot import Plot
from longitude.storylines.script import TrendHop
from tests.browser import chromium
from tests.exports import as_bundles, usual
from tests.replies import hop_documents

HOSTILE = '😀𝔘İ </script><!--<script><img src=x onerror="window.ran=1"> {{ 7*7 }} &amp; a.*(b \u2028\0\r\n'


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def show(browser, tmp_path):
    """Opens a case. The test fails if a page asks for anything, throws, or breaks its own policy."""
    contexts, faults = [], []

    def opened(case, blind=False, **options):
        address = write(case, tmp_path / f"{case.id}.html", blind).as_uri()
        if not contexts:
            contexts.append(browser.new_context(offline=True, **options))
            contexts[0].new_page().set_default_timeout(10_000)
            contexts[0].on("request", lambda request: request.url.endswith(".html") or faults.append(request.url))
            contexts[0].on("weberror", lambda error: faults.append(error.error))
            contexts[0].on("console", lambda message: message.type == "error" and faults.append(message.text))
        tab = contexts[0].pages[0]
        tab.goto(address)
        return tab

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def view(monkeypatch):
    """Runs the command, and returns what it exits with."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["longitude", "view", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code

    return run


def data_of(text):
    return json.loads(re.search(r'id="data">(.*?)</script>', text, re.DOTALL)[1])


def has_trend(case):
    return any(isinstance(hop, TrendHop) for hop in storyline(case.gold.storyline).hops.values())


def fits(tab, width):
    tab.set_viewport_size({"width": width, "height": 800})
    return tab.evaluate("""() => [...document.querySelectorAll("[role=tab]")].every((tab) => {
        tab.click();
        return document.documentElement.scrollWidth <= innerWidth;
    })""")


def test_the_path_read_from_the_files_is_what_the_storyline_planted(few):
    cases = Cohort.open(few)[1::2] + Cohort.open(few)[4:5]
    assert any(map(has_trend, cases))
    assert {case.gold.withheld for case in cases} == {True, False}
    for case in cases:
        gold = case.gold
        plot, steps = Plot(storyline(gold.storyline), gold.derivation.seed), trace(gold, case.record.graph).steps
        hops = [step for step in steps if step.role == "hop"]
        assert sorted(sorted(step.facts) for step in hops) == sorted(gold.derivation.facts)
        assert [step.mark[-1] for step in hops if not step.mark[-1].isdigit()] == ["a", "b"] * has_trend(case)
        lost = [plot.lost[plot.storyline.hops[gold.derivation.withheld]].ids] if gold.withheld else []
        assert [set(step.facts) for step in hops if "Withheld" in step.note] == lost
        distractors = {frozenset(step.facts) for step in steps if step.role in ("distractor", "harmless")}
        assert distractors == {lure.stated.ids for lure in plot.lures}
        assert all(step.facts for step in steps)


def test_the_form_has_the_parts_of_every_family():
    kinds = {"names": "list", "yes_no": "yes_no", "number": "number", "year": "number"}
    for family in catalogue().values():
        answer, made = family.answer, form(family.answer.describe())
        parts = answer.parts if isinstance(answer, Parts) else {None: answer}
        assert [(field.name, field.kind) for field in made.fields] == [
            (name, kinds.get(part.type, "text")) for name, part in parts.items()
        ]
        assert made.none_if == answer.none_if


@pytest.mark.parametrize(
    ("concept", "value", "high", "abnormal"),
    [("egfr", 125, None, False), ("egfr", 50, None, True), ("glucose", 125, 120, True), ("glucose", 90, 120, False)],
)
def test_a_result_has_the_range_and_the_flag_that_the_chart_gives_it(small, concept, value, high, abnormal):
    graph = Cohort.open(small)[0].record.graph
    fact = next(each for each in graph.facts.values() if isinstance(each, Observation) and each.low is not None)
    others = [each.id for each in graph.facts.values() if each.concept == concept and each != fact]
    result = fact.model_copy(update={"concept": concept, "value": value, "low": 60, "high": 120})
    track = from_graph(graph.edit(add=[result], remove=others), [fact.id]).results[0]
    assert (track.low, track.high, [event.abnormal for event in track.events]) == (60, high, [abnormal])


def test_each_quote_leads_to_its_words_its_fact_and_what_made_it(few, show):
    case = next(filter(has_trend, Cohort.open(few)))
    gold, tab = case.gold, show(case)
    evidence = [each for group in gold.evidence for each in group]
    assert tab.locator(".step .pin.hop").count() == len(evidence)
    assert tab.locator(".result").first.locator(".pin.hop").count() == 4
    assert tab.locator(".drug .course").count() > 0
    tab.locator(".result .pin.hop").first.click()
    assert "ng/mL" in tab.inner_text("#fact h2")

    assert tab.text_content("#way > .end strong") == worded(gold.answer)
    assert tab.locator("#turns .end strong").all_text_contents() == [worded(each.answer) for each in gold.distractors]
    assert "corrected by" in tab.text_content("#turns")
    for each, fact in zip(evidence[:2], gold.derivation.facts, strict=False):
        tab.click("#tab-path")
        tab.locator("#way .quote", has_text=each.document).click()
        assert tab.locator("#text .hop.chosen").all_text_contents() == [each.quote]
        assert fact[0] in tab.inner_text("#fact")
        assert f"the storyline {gold.storyline}" in tab.inner_text("#fact")

    tab.select_option("#filter", "Evidence")
    listed = tab.eval_on_selector_all("#list button", "all => all.map((each) => each.dataset.id)")
    assert sorted(listed) == sorted(each.document for each in evidence)
    assert fits(tab, 360)


def test_the_keyboard_reaches_a_sentence_and_its_fact(small, show):
    case = Cohort.open(small)[0]
    tab = show(case)
    for key in ("Tab", "ArrowRight"):
        tab.keyboard.press(key)
    assert tab.is_visible("#path")
    tab.keyboard.press("/")
    tab.keyboard.insert_text("mrn")
    for key in ("Tab", "Tab", "Home", "ArrowDown", *["Tab"] * 4, "End", "Enter"):
        tab.keyboard.press(key)
    document = [sheet["id"] for sheet in data_of(page(case))["documents"] if "MRN" in sheet["text"]][1]
    last = json.loads((small / layout.MENTIONS.format(case.record.id)).read_text())[document][-1][0]
    assert last in tab.inner_text("#fact")
    assert f"the rule {case.record.graph.facts[last].provenance.name}" in tab.inner_text("#fact")
    tab.keyboard.press("Escape")
    assert tab.locator(".card").count() == 0


def with_hostile_text(folder):
    """A case whose first hop's note, patient, question and wrong answer are hostile; and that note's text."""
    stored = Stored(folder)
    entry, files = stored.entries[0], {name: stored.read(name) for name in stored.files}
    gold = stored.golds[entry.id]
    chart, index, mentions, graph, bundle = (
        name.format(entry.record)
        for name in (layout.CHART, layout.DOCUMENTS, layout.MENTIONS, layout.GRAPH, layout.BUNDLE)
    )
    text, documents, spans = files[chart].decode(), json.loads(files[index]), json.loads(files[mentions])
    note = next(each for each in documents if each["id"] == gold.evidence[0][0].document)
    at = text.index("\n", note["start"]) + 1
    text = text[:at] + HOSTILE + text[at:]
    for each in documents:
        each.update({edge: each[edge] + len(HOSTILE) for edge in ("start", "end") if each[edge] > at})
    spans[note["id"]] = [(fact, start + len(HOSTILE), end + len(HOSTILE)) for fact, start, end in spans[note["id"]]]
    files |= {chart: text.encode(), index: json.dumps(documents).encode(), mentions: json.dumps(spans).encode()}
    family = json.dumps(Cohort.open(folder)[0].record.graph.patient.family).encode()
    files |= {name: files[name].replace(family, json.dumps(HOSTILE).encode()) for name in (graph, bundle)}
    gold = gold.model_copy(update={"distractors": [WrongTurn(documents=[], answer=[HOSTILE]), *gold.distractors[1:]]})
    case = Case(entry.model_copy(update={"question": HOSTILE}), gold, lambda name: partial(bytes, files[name]))
    return case, text[note["start"] : note["end"]]


@pytest.mark.parametrize("blind", [False, True])
def test_chart_text_stays_text(small, show, blind):
    case, note = with_hostile_text(small)
    # With the page's own policy set aside, only its handling of text stands between a note and a script.
    tab = show(case, blind, bypass_csp=True)
    tab.click("#tab-chart")
    for words in ("<IMG src=x", "a.*(b"):
        tab.fill("#search", words)
        assert tab.locator("#list button").count() == 1
        assert tab.locator("#text mark").all_text_contents() == [words.lower()]
    assert tab.text_content("#text") == note
    assert tab.locator("#text .hop").all_text_contents() == [case.gold.evidence[0][0].quote] * (not blind)
    assert tab.locator("#turns .end strong").all_text_contents()[:1] == [HOSTILE] * (not blind)
    assert tab.text_content("h1").startswith(HOSTILE[:-4])
    assert HOSTILE[:-4] in tab.text_content(".who")
    assert (tab.evaluate("window.ran"), tab.locator("img").count(), tab.locator("script").count()) == (None, 0, 2)


def test_the_policy_stops_a_script_that_is_not_the_pages_own(small, browser):
    with browser.new_context(offline=True) as context:
        tab = context.new_page()
        tab.set_content(page(Cohort.open(small)[0]).replace("</body>", "<script>window.ran = 1</script></body>"))
        assert (tab.is_visible("#decade"), tab.evaluate("window.ran")) == (True, None)


def answer(tab, value):
    if value in (UNDETERMINED, "none"):
        tab.check(f"[value='{value}']")
        return
    for n, part in enumerate(value.values() if isinstance(value, dict) else [value]):
        field = tab.locator("#fields label > :last-child").nth(n)
        if part in ("yes", "no"):
            field.select_option(part)
        else:
            field.fill("\n".join(part) if isinstance(part, list) else str(part))


def tick(tab, document):
    tab.fill("#search", document)
    tab.check("#tick")


def saved_by(tab):
    with tab.expect_download() as download:
        tab.click("#save")
    return download.value.path().read_bytes()


def test_blind_answers_joined_end_to_end_score_in_full(few, show, tmp_path):
    cohort, lines = Cohort.open(few), b""
    kinds = {(type(case.gold.answer), case.gold.withheld, case.gold.answer == "none"): case for case in cohort}
    assert len(kinds) >= 4
    for case in kinds.values():
        tab = show(case, blind=True)
        tab.click("#tab-chart")
        for document in hop_documents(case):
            tick(tab, document)
        answer(tab, case.gold.answer)
        lines += saved_by(tab)
    assert lines.count(b"\n") == len(kinds)
    (tmp_path / "all.jsonl").write_bytes(lines)
    scores = [each for each in cohort.score(tmp_path / "all.jsonl").cases if each.status != "missing"]
    assert [(each.accuracy, each.evidence_precision, each.evidence_recall) for each in scores] == [(1, 1, 1)] * len(
        kinds
    )
    assert fits(tab, 360)


def test_a_draft_outlives_a_reload_and_half_an_answer_is_not_saved(small, show):
    case = Cohort.open(small)[0]
    case.answer_format = storyline("T04").answer.describe()
    tab, (kept, dropped, *_) = show(case, blind=True), hop_documents(case)
    tab.click("#tab-chart")
    tick(tab, dropped)
    tab.click(".remove")
    tick(tab, kept)
    tab.fill("#fields textarea", " anti-K\n\nanti-E\n")
    tab.reload()
    tab.click("#save")
    assert "Fill in each part" in tab.inner_text("#saved")
    tab.select_option("#fields select", "no")
    reply = json.loads(json.loads(saved_by(tab))["response"])
    assert reply == {"answer": {"antibodies": ["anti-K", "anti-E"], "irradiated": "no"}, "evidence": [kept]}
    tab.click("#clear")
    tab.reload()
    assert (tab.input_value("#fields textarea"), tab.locator(".remove").count()) == ("", 0)


def test_a_sandboxed_frame_offers_the_line_to_copy(small, browser):
    case = Cohort.open(small)[0]
    with browser.new_context(offline=True) as context:
        tab = context.new_page()
        source = html.escape(page(case, blind=True))
        tab.set_content(f'<iframe sandbox="allow-scripts" width="1100" height="650" srcdoc="{source}"></iframe>')
        frame = tab.frame_locator("iframe")
        answer(frame, f"{case.gold.answer} mcg a week")
        frame.locator("#save").click()
        assert frame.locator("#line").is_visible()
        assert case.score(json.loads(frame.locator("#line").input_value())["response"]).accuracy == 1


def test_a_blind_page_reads_no_gold(copy, view, tmp_path):
    case, out = Cohort.open(copy)[1], tmp_path / "new/case.html"
    expected = page(case, blind=True)
    assert "".join(sheet["text"] for sheet in data_of(expected)["documents"]) == case.record.text
    assert all(data_of(expected)["timeline"].values())
    # Whatever read one of these would now find it altered.
    for file in (copy / "gold").rglob("*.json*"):
        file.write_text("altered")
    assert view(copy, case.id, "--out", out, "--blind") == 0
    assert out.read_bytes() == expected.encode()
    shutil.rmtree(copy / "gold")
    assert view(copy, 1, "--out", out, "--blind") == 0
    assert out.read_bytes() == expected.encode()
    assert "Add --blind" in view(copy, 1, "--out", out)


@pytest.mark.parametrize("case", ["2", "c0", "", "1.0", "²", "9" * 5000])
def test_a_wrong_case_is_named_in_one_line(small, view, tmp_path, case):
    [line] = view(small, case, "--out", tmp_path / "case.html").splitlines()
    assert "from 0 to 1" in line
    assert Cohort.open(small)[0].id in line
    assert not list(tmp_path.iterdir())


def test_only_an_earlier_page_is_written_over(copy, tmp_path):
    first, second = Cohort.open(copy)
    assert second.id in write(second, write(first, tmp_path / "case.html")).read_text("utf-8")
    (tmp_path / "mine.html").write_text("mine")
    (tmp_path / "folder.html").mkdir()
    (tmp_path / "link").symlink_to(copy / "records")
    refused = {"mine.html": "exists", "folder.html": "exists", "case.txt": "ends in .html"}
    for name, why in (refused | {"copy/case.html": "inside", "link/new/case.html": "inside"}).items():
        with pytest.raises(LongitudeError, match=why):
            write(first, tmp_path / name)
    assert (tmp_path / "mine.html").read_text() == "mine"
    assert not list(copy.rglob("*.html"))


def test_a_generated_case_of_an_imported_patient_names_its_source(show, tmp_path):
    export = as_bundles(tmp_path / "export", usual())
    case = Cohort.generate(1, ladder=[16_000, 20_000], storylines="M01", backbone=export)[0]
    tab = show(case)
    assert "Rung 16,000" in tab.inner_text("header")
    tab.locator(".drug", has_text="lisinopril").locator(".dot").first.click()
    assert "p1.json" in tab.inner_text("#fact")
