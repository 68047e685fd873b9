"""Each tool, held to the chart's own text."""

import json
import re
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from longitude import Cohort, Episode, Task
from longitude.chart_text import papers
from longitude.ehr.cabinet import Cabinet, Records
from longitude.ehr.charts import Chart, Patient, visible
from longitude.ehr.episodes import chart_of
from longitude.ehr.errors import Refused
from longitude.ehr.tools import PAGE, TOOLS, checked, look, paged, schemas

_LAST_LINE = re.compile(r"\n\[Page (\d+) of (\d+)\.( Call again with page=\d+ for more\.)?\]\Z")


def pages(read):
    """Follows the last lines, which must tell the truth, and takes them off."""
    found = []
    while True:
        text = read(len(found) + 1)
        assert len(text) <= PAGE
        found.append(_LAST_LINE.sub("", text))
        if not (last := _LAST_LINE.search(text)):
            assert len(found) == 1
            return found
        assert (int(last[1]), bool(last[3])) == (len(found), len(found) < int(last[2]))
        if not last[3]:
            return found


def reader(chart):
    def read(tool, **arguments):
        return "\n".join(pages(lambda n: look(checked(tool, arguments | {"page": n}), list, lambda key: chart)))

    return read


def written(*documents):
    """Reads a chart of these (kind, sections), one a year from 2001."""
    notes = []
    for n, (kind, sections) in enumerate(documents, start=1):
        text, spans = f"### D{n} | {2000 + n}-06-01 | {kind} | Ann Lee\n", []
        for name, words in sections.items():
            spans.append({"name": name, "start": len(text), "end": len(text) + len(words) + 1})
            text += f"{words}\n\n"
        notes.append(visible("attending", papers(text)[0], {"kind": kind, "start": 0, "sections": spans}))
    return reader(Chart(Patient("p", "Bo"), "attending", notes))


def plain(text):
    return " ".join(text.split())


def ids(text):
    return re.findall(r"(?m)^(?:### )?(D\w+) \| ", text)


@pytest.fixture(scope="module")
def sample(few):
    return Task(few)[0]


@pytest.fixture(scope="module")
def read(sample):
    return reader(chart_of(sample, "attending"))


@pytest.fixture(scope="module")
def documents(sample):
    return papers(sample.text)


@pytest.fixture(scope="module")
def sections(sample):
    """(document, name, text), straight from the stored files."""
    layout = json.loads(sample._view().layout())
    return [(d["id"], s["name"], sample.text[s["start"] : s["end"]]) for d in layout for s in d["sections"]]


def test_the_schemas_are_plain_enough_for_every_provider():
    assert len(schemas()) == 14
    assert not re.search(r'"(\$ref|\$defs|anyOf|title|default)"', json.dumps(schemas()))
    for tool in (each["function"] for each in schemas()):
        assert tool["description"]
        assert all("type" in each for each in tool["parameters"]["properties"].values())


def test_patients_are_found_by_name_birth_number_or_id_and_then_opened(few):
    cabinet, case = Cabinet(Records(few), "attending"), Cohort.open(few)[0]
    patient = case.record.bundle["entry"][0]["resource"]

    def call(tool, **arguments):
        return look(checked(tool, arguments), cabinet.patients, cabinet.chart)

    assert len(call("search_patients").splitlines()) == 12
    name = f"{patient['name'][0]['family'].upper()}, {patient['name'][0]['given'][0]}"
    for query in (name, patient["birthDate"], patient["identifier"][0]["value"], patient["id"]):
        found = call("search_patients", query=query)
        assert patient["id"] in found and len(found.splitlines()) <= 2
    assert call("search_patients", query="Nobody Atall") == "Nothing was found."
    assert papers(case.record.text)[-1].id in call("open_chart", patient_id=f"Patient/{patient['id']}")
    with pytest.raises(Refused, match="needs a patient_id"):
        call("open_chart")
    with pytest.raises(Refused, match="outside an episode"):
        call("submit_answer", answer="4")


def test_open_chart_counts_the_documents(read, documents):
    _, count, kinds, years, last = read("open_chart").splitlines()
    assert count.startswith(f"{len(documents)} documents")
    assert set(kinds[9:].split(", ")) == {f"{k} {n}" for k, n in Counter(d.kind for d in documents).items()}
    assert years[9:].split(", ") == [f"{k}: {n}" for k, n in Counter(d.day.year for d in documents).items()]
    assert last.startswith(f"The last: {documents[-1].id} | {documents[-1].day}")


def test_encounters_are_listed_by_date_and_kind(read, documents):
    middle = documents[len(documents) // 2]
    assert ids(read("view_encounters")) == [each.id for each in documents]
    for day in (str(middle.day)[:end] for end in (4, 7, 10)):
        assert ids(read("view_encounters", start=day, end=day)) == [
            each.id for each in documents if str(each.day).startswith(day)
        ]
    assert ids(read("view_encounters", kind="lab_report")) == [d.id for d in documents if d.kind == "Lab report"] != []
    both = [each.id for each in documents if each.kind in ("Lab report", "Annual physical")]
    assert ids(read("view_encounters", kind="lab report, annual")) == both


def test_the_documents_in_pages_are_the_whole_chart(read, documents, sample):
    keys = [each.id for each in documents]
    shown = (read("view_encounter_detail", encounter_id=",".join(keys[n : n + 60])) for n in range(0, len(keys), 60))
    assert len(sample.text) > 4 * PAGE
    assert plain("\n".join(shown)) == plain(sample.text)


@pytest.mark.parametrize("form", [list, json.dumps, str, lambda keys: "; ".join(keys).lower()])
def test_ids_are_taken_as_models_write_them(form, read, documents):
    keys = [documents[3].id, documents[1].id]
    assert ids(read("view_encounter_detail", encounter_id=form(keys))) == keys


def test_every_section_is_given_whole_or_with_no_word_lost(read, sections):
    for key, name, text in sections:
        assert plain(text) in plain(read("view_section", section=name, encounter_id=key))
    for name in {name for _, name, _ in sections}:
        shown = set(re.findall(r"\w+", read("view_section", section=name)))
        bodies = (text.partition("\n")[2] for _, each, text in sections if each == name)
        assert set(re.findall(r"\w+", " ".join(bodies))) <= shown


def test_a_section_drops_copied_sentences_but_no_repeated_value():
    visit = {"history": "HPI:\nSleeps badly. Knee aches.", "vitals": "BP 150/90"}
    read = written(("visit", visit), ("visit", visit | {"history": "Knee aches. Fell."}), ("visit", visit))
    assert read("view_section", section="history").splitlines()[1::2] == ["Sleeps badly. / Knee aches.", "Fell."]
    assert read("view_section", section="vitals").count("BP 150/90") == 3
    assert read("view_section", section="history", encounter_id="D1,D3").count("Knee aches") == 2


@pytest.mark.parametrize(
    ("given", "name"),
    {"HPI": "history", "past_medical_history": "problems", "Family history": "family", "physical_exam": "exam"}.items(),
)
def test_a_section_goes_by_its_headings_too(given, name):
    assert checked("view_section", {"section": given}).section == name


def test_results_are_the_reports_of_their_type(few):
    kinds = {"labs": ["Lab report"], "imaging": ["Imaging report", "Diagnostic study"]}
    kinds["pathology"], seen = ["Pathology report"], set()
    for sample in Task(few):
        for name, titles in kinds.items():
            shown = reader(chart_of(sample, "attending"))("view_results", result_type=name)
            reports = [each for each in papers(sample.text) if each.kind in titles]
            assert ids(shown) == [each.id for each in reports]
            for each in reports:
                _, *body, last = each.text.strip().split("\n\n")  # the last may be a signature
                assert plain(" ".join(body) or last) in plain(shown)
            seen |= {name for _ in reports}
    assert seen == set(kinds)


def test_a_named_result_is_that_test_alone_with_the_reports_comment():
    read = written(
        ("lab_report", {"results": "LIVER PANEL\nAST    40  U/L\nALT    35  U/L", "findings": "Comment: Hemolyzed."}),
        ("lab_report", {"results": "Fasting glucose 99 mg/dL\nHemoglobin A1c 5.4 %"}),
        ("imaging_report", {"reason": "Wrist radiograph.", "findings": "No fracture."}),
        ("imaging_report", {"reason": "CT of the head.", "findings": "Normal."}),
    )
    assert read("view_results", name="ast") == "D1 | 2001-06-01 | AST 40 U/L; Comment: Hemolyzed."
    assert read("view_results", name="a1c") == "D2 | 2002-06-01 | Hemoglobin A1c 5.4 %"
    assert "AST 40 U/L\nALT 35 U/L" in read("view_results", name="liver")
    assert read("view_results", name="LFT").endswith("have: LIVER PANEL; AST; ALT; Fasting glucose; Hemoglobin A1c.")
    assert ids(read("view_results", result_type="imaging", name="head CT")) == ["D4"]
    assert ids(read("view_results", result_type="imaging", name="CT")) == ["D4"]


def test_a_search_gives_the_charts_own_sentences_20_to_a_page(sample, documents):
    episode, texts = Episode(sample), {each.id: plain(each.text) for each in documents}
    found = pages(lambda n: episode.step("search_chart", {"query": "no pain daily", "page": n}).observation)
    assert len(found) > 1 and len(found[0].splitlines()) == 20
    for line in "\n".join(found).splitlines():
        key, _, _, sentence = line.split(" | ", 3)
        assert sentence.partition(" (and in ")[0] in texts[key]


def test_a_hit_is_a_whole_sentence_once_and_never_a_bare_heading():
    told = {"history": "Dr. Ito noted an allergy to sulfa; it was her sister's.", "allergies": "ALLERGIES:\nNone"}
    read = written(*[("visit", told)] * 3)
    hit = "visit | Dr. Ito noted an allergy to sulfa; it was her sister's."
    assert read("search_chart", query="allergies") == (
        f"D1 | 2001-06-01 | {hit} (and in 2 more, the last D3 | 2003-06-01)"
    )
    assert read("search_chart", query="sulfa", start="2002", end="2002") == f"D2 | 2002-06-01 | {hit}"
    assert read("search_chart", query="?") == "Nothing was found."


@pytest.mark.parametrize(
    ("tool", "names"), [("view_problem_list", ["problems"]), ("view_medications", ["medications", "allergies"])]
)
def test_a_list_is_the_last_that_a_note_has_and_nothing_more(tool, names, read, sections, documents):
    by_id, shown = {each.id: each for each in documents}, []
    for day in (documents[-1].day, documents[len(documents) // 2].day):
        lasts = [[(k, t) for k, each, t in sections if each == name and by_id[k].day <= day][-1] for name in names]
        shown.append(plain(read(tool, as_of=str(day))))
        assert shown[-1] == plain(" ".join(f"{by_id[key].text.splitlines()[0][4:]} {text}" for key, text in lasts))
    assert plain(read(tool)) == shown[0] != shown[1]


@given(st.lists(st.tuples(st.sampled_from(["x", "word ", "a line\n"]), st.integers(1, 9000)), min_size=1, max_size=4))
@example([("x", 7899), ("x", 7900), ("x", 1)])
def test_pages_lose_nothing_and_break_no_word_that_fits(parts):
    blocks = [unit * count for unit, count in parts]
    whole = " ".join(pages(lambda n: paged(blocks, n)))
    assert "".join(whole.split()) == "".join("".join(blocks).split())
    assert [whole.count(word) for word in ("word", "a line")] == ["".join(blocks).count(w) for w in ("word", "a line")]


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


WRONG = [
    ("view_encounter", {}, "Try view_encounters"),
    ("\ud800" * 10_000, {}, "search_patients, open_chart"),
    (nested(5000), {}, "search_patients, open_chart"),
    ("search_chart", '{"query": ', "not valid JSON"),
    ("search_chart", '["pain"]', "one JSON object"),
    ("search_chart", {"query": {1, 2}}, "not valid JSON"),
    ("search_chart", {"q": "pain"}, "query (required)"),
    ("search_chart", {"query": "a", "\ud800": 1}, "query (required)"),
    ("search_chart", {"query": "\ud800"}, "'query'"),
    ("search_chart", {"query": "a" * 501}, "at most 500"),
    ("search_chart", {"query": "a" * 200_000}, "100,000 characters"),
    ("search_chart", {"query": nested(30)}, "20 deep"),
    ("search_chart", {"query": nested(5000)}, "one JSON object"),
    ("search_chart", "[" * 50_000, "one JSON object"),
    ("view_encounters", {"page": 99}, "The last is 1"),
    ("view_encounters", {"page": 10**4000}, "'page'"),
    ("view_encounters", {"start": "2020-02-30"}, "YYYY-MM-DD"),
    ("view_encounters", {"start": "2020", "end": "2019"}, "start is after end"),
    ("view_encounter_detail", {"encounter_id": ""}, "view_encounters lists them"),
    ("view_section", {"section": "nope"}, "'allergies'"),
    ("view_results", {"result_type": "blood"}, "'labs'"),
    ("submit_diagnosis", {"diagnoses": [{"icd10": "I10"}]}, "diagnoses.0.icd10"),
    ("submit_answer", {}, "answer (required)"),
]


@pytest.mark.parametrize(("tool", "arguments", "hint"), WRONG, ids=range(len(WRONG)))
def test_a_wrong_call_is_told_briefly_how_to_mend_it(tool, arguments, hint, sample):
    step = Episode(sample).step(tool, arguments)
    assert (step.refused, step.done) == (True, False)
    assert hint in step.observation and len(step.observation.encode()) < 600


_TEXT = st.text(st.characters(exclude_categories=()), max_size=8) | st.sampled_from(
    ["\ud800", "0000", "9999-12", "2020", "labs", "history", "(", "[]", '{"answer": null}', "[" * 900 + "]" * 900]
)
_VALUE = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("tool", TOOLS)
@settings(max_examples=40)
@given(data=st.data())
def test_no_call_raises(tool, sample, data):
    fields = st.dictionaries(st.sampled_from(list(TOOLS[tool].model_fields)), _TEXT | _VALUE, max_size=2)
    step = Episode(sample).step(tool, data.draw(fields | fields.map(json.dumps) | _VALUE))
    assert step.refused == step.observation.startswith("Error: ")
    assert 0 < len(step.observation.encode().decode()) <= PAGE
