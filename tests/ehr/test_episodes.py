"""What an episode shows, what it keeps back, and how its answer is scored."""

import json
import re
import shutil
from typing import get_args

import pytest

from longitude import Cohort, Episode, LongitudeError, Task
from longitude.chart_text import papers
from longitude.ehr.tools import TOOLS
from longitude.ehr.views import SectionName
from longitude.tasks.catalogue import TASKS
from longitude.tasks.context import without_spans

# The tools' own words, which may be the chart's too.
OWN = "Page Call again with page more last Nothing found kind year documents that role attending nurse pharmacist"
SUBMITS = {
    "problem-list": ("submit_diagnosis", "diagnoses"),
    "summary": ("submit_summary", "summary"),
    "specialty-summary": ("submit_summary", "summary"),
    "imaging-indication": ("submit_pre_read", "clinical_question"),
    "retrieval": ("submit_rankings", "rankings"),
}


@pytest.fixture(scope="module")
def sample(few):
    return Task(few)[0]


def read(episode, tool, **arguments):
    """Every page."""
    found = [episode.step(tool, arguments).observation]
    while more := re.search(r"page=(\d+) for more\.\]\Z", found[-1]):
        found.append(episode.step(tool, arguments | {"page": int(more[1])}).observation)
    return "\n".join(found)


def listed(episode):
    return re.findall(r"(?m)^(D\w+) \| ", read(episode, "view_encounters"))


def opened(episode, keys):
    batches = (keys[n : n + 60] for n in range(0, len(keys), 60))
    return "\n".join(read(episode, "view_encounter_detail", encounter_id=",".join(each)) for each in batches)


def all_that_shows(sample, query, role="attending"):
    """What each tool that reads will give, by its name."""
    episode = Episode(sample, role=role, actions=1000)
    plain = ("search_patients", "open_chart", "view_encounters", "view_problem_list", "view_medications")
    shown = {tool: read(episode, tool) for tool in plain}
    shown["view_encounter_detail"] = opened(episode, listed(episode))
    shown["view_section"] = "\n".join(read(episode, "view_section", section=each) for each in get_args(SectionName))
    types = ("labs", "imaging", "pathology")
    shown["view_results"] = "\n".join(read(episode, "view_results", result_type=each) for each in types)
    shown["search_chart"] = read(episode, "search_chart", query=query[:500])
    assert set(shown) == {name for name in TOOLS if not name.startswith("submit")}
    assert episode.actions_left
    return shown


def words(text):
    return set(re.findall(r"[A-Za-z]\w{3,}|\d+\.\d+", text))


def leaks(shown, secret):
    told = {tool: words(re.sub(r"(?m)^Error: The role.*", "", text)) & secret for tool, text in shown.items()}
    return {tool: found for tool, found in told.items() if found}


def test_each_call_takes_an_action_but_the_answer_needs_none(sample):
    episode = Episode(sample, actions=2)
    steps = [episode.step(tool) for tool in ("open_chart", "nonsense", "open_chart")]
    assert [(each.refused, each.actions_left) for each in steps] == [(False, 1), (True, 0), (True, 0)]
    assert steps[2].observation == "Error: No action is left. Call submit_answer now."
    assert (episode.reply, episode.step("submit_answer", {"answer": "4"}).done) == (None, True)
    assert "is over" in episode.step("submit_answer", {"answer": "5"}).observation
    assert json.loads(episode.reply) == {"answer": "4", "evidence": []}


def test_reset_starts_afresh_with_the_question_and_none_of_the_chart(sample):
    episode = Episode(sample, role="Lab technician", actions=3)
    episode.reset()[0]["content"] = "spoilt"
    episode.step("open_chart")
    episode.step("submit_answer", {"answer": "4"})
    system, question = episode.reset()
    assert (episode.done, episode.actions_left) == (False, 3)
    assert "lab technician" in system["content"] and "3 calls" in system["content"]
    assert question == sample.messages()[-1]


def test_the_last_document_is_called_todays_visit_only_if_it_is(sample, few):
    episodes = Episode(sample), Episode(sample, role="lab_technician"), Episode(Task(few, "negation")[0])
    assert ["today's visit" in each.reset()[0]["content"] for each in episodes] == [True, False, False]


@pytest.mark.parametrize("options", [{"actions": 0}, {"actions": 1001}, {"actions": "5"}, {"role": "janitor"}])
def test_a_wrong_budget_or_role_is_refused(options, sample):
    with pytest.raises(LongitudeError, match=r"Give 1 to|Choose among"):
        Episode(sample, **options)


def test_it_has_only_its_own_patient_and_not_the_twin(few):
    twin = next(case for case in Cohort.open(few) if case.gold.twin_of)
    case, episode = Cohort.open(few)[twin.gold.twin_of], Episode(Task(few)[twin.gold.twin_of])
    assert re.findall(r"patient_id (\S+)", episode.step("search_patients").observation) == [case._entry.patient]
    needs = {"view_section": {"section": "history"}, "search_chart": {"query": "pain"}}
    needs["view_encounter_detail"] = {"encounter_id": papers(case.record.text)[0].id}
    for tool in (name for name, each in TOOLS.items() if "patient_id" in each.model_fields):
        own, other = (
            episode.step(tool, needs.get(tool, {}) | {"patient_id": each._entry.patient}) for each in (case, twin)
        )
        assert not own.refused and "There is no patient" in other.observation


def test_the_tools_give_the_same_with_no_gold(few, tmp_path):
    blind = shutil.copytree(few, tmp_path / "blind", ignore=shutil.ignore_patterns("gold"))
    first, second = (all_that_shows(Task(each, "problem-list")[0], "pain") for each in (few, blind))
    assert first == second


@pytest.mark.parametrize("name", ["imaging-indication", "negation"])
def test_no_tool_gives_what_a_sample_hides_or_cuts(name, few):
    samples = Task(few, name, **({"max_context_tokens": 6000} if name == "negation" else {}))[:4]
    cut = 0
    for sample in samples:
        whole, kept = papers(sample._view().chart()), {each.id: each.text for each in papers(sample.text)}
        lost = words(" ".join(each.text for each in whole if each.id in kept)) - words(sample.text)
        secret = words(sample._view().chart()) - words(sample.text) - words(OWN)
        shown = all_that_shows(sample, " ".join([*sorted(lost), *sorted(secret)]))
        assert not leaks(shown, secret)
        details = papers(re.sub(r"\n\[Page .*", "", shown["view_encounter_detail"]))
        assert all(each.text.split() == kept[each.id].split() for each in details)
        gone = next(each.id for each in reversed(whole) if each.id not in kept)
        for tool, more in (("view_encounter_detail", {}), ("view_section", {"section": "history"})):
            assert Episode(sample).step(tool, {"encounter_id": gone, **more}).refused
        cut += bool(lost & secret)
    assert cut


@pytest.mark.parametrize(
    ("role", "refused", "sees"),
    [
        ("nurse", {"view_results", "view_problem_list"}, {"vitals", "exam", "medications"}),
        ("radiologist", set(), {"history", "assessment"}),
        ("lab_technician", {"view_problem_list", "view_medications"}, set()),
        ("pharmacist", set(), {"medications", "problems"}),
    ],
)
def test_a_role_gets_its_own_sections_through_every_tool(role, refused, sees, sample):
    visits = [each for each in json.loads(sample._view().layout()) if not each["kind"].endswith("_report")]
    spans = [(each["name"], each["start"], each["end"]) for one in visits for each in one["sections"]]
    barred = {"plan", "message", "social", "family"} | ({"history", "exam", "assessment"} - sees)
    rest = without_spans(text := sample.text, [(start, end) for name, start, end in spans if name in barred])
    secret = words(text) - words(rest) - words(OWN)
    shown = all_that_shows(sample, " ".join(sorted(secret)), role)
    assert len(secret) > 100 and not leaks(shown, secret)
    assert {tool for tool, told in shown.items() if told.startswith("Error: The role")} - {"view_section"} == refused
    assert all(text[start:end].strip() in shown["view_encounter_detail"] for name, start, end in spans if name in sees)


def as_text(answer):
    return answer if isinstance(answer, str) else json.dumps(answer)


def scored(sample, tool, arguments):
    episode = Episode(sample)
    assert episode.step(tool, json.dumps(arguments)).done
    return sample.score(episode.reply).score


@pytest.mark.parametrize("name", TASKS)
def test_the_gold_scores_1_through_the_tasks_tool_and_as_text(name, few):
    tool, field = SUBMITS.get(name, ("submit_answer", "answer"))
    for sample in Task(few, name, max_examples=6):
        answer, episode = sample.gold.answer, Episode(sample)
        assert [each["function"]["name"] for each in episode.tools][9:] == [tool]
        assert scored(sample, tool, {field: answer}) == scored(sample, tool, {field: as_text(answer)}) == 1
        assert scored(sample, "submit_answer", {"answer": as_text(answer)}) == 1
        other = ("submit_summary", {"summary": "x"}) if name == "retrieval" else ("submit_rankings", {"rankings": []})
        assert episode.step(*other).observation.endswith(f"another task. Call {tool}.")


def test_an_answer_is_taken_as_models_send_it(sample, few):
    evidence = [group[0].document for group in sample.gold.evidence]
    whole = {"answer": sample.gold.answer, "evidence": evidence}
    for arguments in (whole, {"answer": json.dumps(whole)}, whole | {"evidence": ", ".join(evidence)}):
        assert scored(sample, "submit_answer", arguments) == 1
    ranked, problems = Task(few, "retrieval")[0], Task(few, "problem-list")[0]
    assert scored(ranked, "submit_rankings", {"rankings": ", ".join(ranked.gold.answer)}) == 1
    for field in ("code", "name"):
        assert scored(problems, "submit_diagnosis", {"diagnoses": [each[field] for each in problems.gold.answer]}) == 1


def test_a_longhealth_file_is_read_and_answered(tmp_path):
    def patient(name, *texts):
        options = {f"answer_{letter}": f"drug {letter}" for letter in "abcde"}
        question = {"question": "Which?", **options, "correct": "drug b", "answer_location": {"text_0": {}}}
        return {"name": name, "texts": {f"text_{n}": text for n, text in enumerate(texts)}, "questions": [question]}

    patients = {"p1": patient("Ada", "Ada began drug b.", "Ada is well."), "p2": patient("Bo", "Patient: Bo\nGout.")}
    (file := tmp_path / "benchmark_v5.json").write_text(json.dumps(patients))
    for sample in Task(file, "negation")[:2]:
        shown = all_that_shows(sample, "began")
        assert ("drug b" in "".join(shown.values())) == (sample.gold.answer == "B")
        assert ("undated | Letter | Ada began drug b." in shown["search_chart"]) == (sample.gold.answer == "B")
        assert "Bo" not in shown["search_patients"] and "about Ada" in shown["view_encounter_detail"]
        assert scored(sample, "submit_answer", {"answer": sample.gold.answer}) == 1


def test_a_reader_of_the_whole_chart_meets_every_hop_of_every_family_within_the_budget(cohort):
    """It reads without the gold, which then says only what to look for in the pages that it was given."""
    for sample in Task(cohort):
        episode, cited = Episode(sample), []
        seen = {each.id: each.text for each in papers(opened(episode, listed(episode)))}
        for group in sample.gold.evidence:
            cited.append(next(each.document for each in group if each.quote in seen[each.document]))
        assert episode.actions_left
        episode.step("submit_answer", {"answer": as_text(sample.gold.answer), "evidence": cited})
        assert sample.score(episode.reply).score == 1, sample.gold.storyline
    assert len({case.gold.storyline for case in cohort}) == 48


def test_a_search_for_a_hops_words_gives_its_document(few):
    for sample in Task(few):
        episode = Episode(sample)
        for group in sample.gold.evidence:
            hits = episode.step("search_chart", {"query": group[0].quote[:500]}).observation
            assert any(each.document in hits for each in group)
