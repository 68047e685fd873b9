"""Holds every task's gold against the text that a model is shown, without the graph."""

import re
from collections import Counter, defaultdict
from datetime import datetime

import pytest

from longitude import Cohort, Task
from longitude.chart_text import papers
from longitude.ontology import ontology
from longitude.tasks.catalogue import TASKS
from longitude.tasks.letters import LETTERS
from longitude.tasks.lexicon import concepts_of, mentions
from longitude.tasks.standing import possible_problems
from tests.replies import ideal, said

DAY = re.compile(r"[A-Z][a-z]+ \d+, \d{4}")
VITALS = {"blood pressure": r"BP (\d+/\d+)", "pulse": r"HR (\d+)", "weight": r"Wt ([\d.]+)"}


@pytest.fixture(scope="module")
def long(tmp_path_factory):
    return Cohort.generate(4, seed=3, tokens=150_000, storylines=["M02", "L01"]).save(tmp_path_factory.mktemp("long"))


@pytest.fixture(scope="module", params=["short", "long"])
def each_length(request, few, long):
    return long if request.param == "long" else Cohort.open(few)


def day_in(text):
    return datetime.strptime(DAY.search(text)[0], "%B %d, %Y").date()


def named(concept, text):
    return any(name.lower() in text.lower() for name in ontology()[concept].names)


def looked_up(sample):
    """What the documents of the day give for a question about a number or an author, or None for another question."""
    question = sample.question.partition("\n")[0]
    if not question.startswith(("What", "Who")):
        return None
    that_day = [each for each in papers(sample.text) if each.day == day_in(question)]
    if kind := re.match(r"Who is the author of the (.*) of", question):
        return {each.author for each in that_day if each.kind.lower() == kind[1]}
    if vital := re.match(r"What (.*) was measured", question):
        pattern = VITALS[vital[1]]
    else:
        pattern = "(?im)^" + re.escape(re.match(r"What was the patient's (.*) on ", question)[1]) + r":? +([\d.]+)"
    return {found for each in that_day for found in re.findall(pattern, each.text)}


def chosen(sample):
    option = sample._exercise.options[LETTERS.index(sample.gold.answer)]
    return re.match(r"\d[\d./]*(?<!/)|.*", option)[0]


@pytest.mark.parametrize("name", TASKS)
def test_the_gold_scores_one_and_nothing_scores_zero(cohort, long, name):
    for source in (cohort, long):
        task = Task(source, name)
        assert {each.score for each in task.score(ideal(task)).cases} == {1}
        first = Task(source, name, max_examples=40)
        for nothing in ("", " \n", said(""), said([])):
            assert first.score({each.id: nothing for each in first}).summary()["score"] == 0
        assert first.score({}).summary()["missing"] == len(first)


@pytest.mark.parametrize(("name", "count"), [("extraction", 20), ("negation", 40), ("temporal", 20)])
def test_each_record_has_twenty_questions_and_the_letters_are_even(cohort, name, count):
    task = Task(cohort, name)
    assert set(Counter(each.case for each in task).values()) == {count}
    letters = Counter(each.gold.answer for each in task)
    assert [letters[letter] for letter in "ABCDE"] == [4 * len(cohort)] * 5
    assert all(len(set(each._exercise.options)) == 5 + (name == "negation") for each in task)
    assert len({(each.case, each._exercise.question) for each in task}) == 20 * len(cohort)


@pytest.mark.parametrize("most", [3000, 16_000])
def test_an_extraction_can_be_read_off_its_documents(each_length, most):
    checked = 0
    for sample in Task(each_length, "extraction", max_context_tokens=most):
        question, documents = sample.question.partition("\n")[0], papers(sample.text)
        if (found := looked_up(sample)) is not None:
            checked += 1
            assert found == {chosen(sample)}
        elif question.startswith("Which"):
            text = "".join(each.text for each in documents if each.day == day_in(question))
            assert any(named(each, text) for each in concepts_of(mentions(chosen(sample))))
        else:
            assert day_in(chosen(sample)) in {each.day for each in documents}
    assert checked > 20


def test_a_pair_differs_only_in_whether_it_holds_the_answer(each_length):
    pairs = defaultdict(dict)
    for sample in Task(each_length, "negation"):
        pairs[sample.info["pair"]][sample.info["has_answer_docs"]] = sample
    for pair in pairs.values():
        found, lost = pair[True], pair[False]
        assert looked_up(found) == {chosen(found)}
        assert looked_up(lost) == set()
        assert lost.gold.answer == "F"
        assert found.messages()[-1] == lost.messages()[-1]
        assert {each.splitlines()[2].split(" - ")[0] for each in (found.text, lost.text)} == {
            found.text.splitlines()[2].split(" - ")[0]
        }
        if not found.question.startswith("Who"):
            assert [each.id for each in papers(found.text)] == [each.id for each in papers(lost.text)]
            assert found._exercise.cuts.keys() == lost._exercise.cuts.keys()
    assert 0.3 < sum(next(iter(pair)) for pair in pairs.values()) / len(pairs) < 0.7


def test_no_copy_of_a_lost_result_is_left_in_the_whole_chart(long):
    copied = 0
    for sample in Task(long, "negation", max_context_tokens=-1, max_examples=80):
        if sample.info["has_answer_docs"]:
            copies = {document for document, *_ in sample.gold.evidence} - set(sample._exercise.needs)
            copied += len(copies)
            assert copies.isdisjoint(each.id for each in papers(sample.text))
    assert copied


def test_always_f_wins_half_of_the_samples_and_no_pair(few):
    task = Task(few, "negation")
    summary = task.score({each.id: "F" for each in task}).summary()
    assert (summary["score"], summary["accuracy"]) == (0, 0.5)


def test_the_order_is_that_in_which_the_whole_chart_first_has_the_events(each_length):
    checked = 0
    for sample in Task(each_length, "temporal")[::3]:
        chart, firsts = papers(each_length[sample.case].record.text), []
        for event, (document, *_) in zip(
            re.findall(r"\(\d\) (.*)", sample.question), sample.gold.evidence, strict=True
        ):
            [paper] = [each for each in papers(sample.text) if each.id == document]
            if name := re.match(r"the first (?:diagnosis of |prescription of )?(.*)", event):
                [concept] = [each.id for each in ontology() if each.name == name[1] and named(each.id, paper.text)][:1]
                listed = re.compile(rf"(?i)(?<![\w-]){re.escape(name[1])}(?: \(|, dx| \d)")
                assert not any(listed.search(each.text) for each in chart if (paper.day - each.day).days > 30), concept
                checked += 1
            else:
                assert event.endswith(paper.author)
            firsts.append(paper.day)
        order = sorted(range(1, len(firsts) + 1), key=lambda n: firsts[n - 1])
        assert sample._exercise.options[LETTERS.index(sample.gold.answer)] == ", ".join(map(str, order))
    assert checked > 50


@pytest.mark.parametrize("name", ["summary", "specialty-summary"])
def test_the_chart_names_every_finding(each_length, name):
    for sample in Task(each_length, name):
        assert all(named(each.any_of[0], sample.text) for each in sample.gold.findings)


def test_the_last_problem_list_lacks_problems_that_the_chart_names(long):
    for sample in Task(long, "problem-list"):
        graph = long[sample.case].record.graph
        last = [each.sections["problems"] for each in graph.timeline if "problems" in each.sections][-1]
        listed = {graph.facts[key].concept for key in last}
        assert {each.concept for each in sample.gold.problems if each.active} - listed
        assert all(named(each.concept, sample.text) for each in sample.gold.problems)
        resources = (entry["resource"] for entry in long[sample.case].record.bundle["entry"])
        conditions = [each for each in resources if each["resourceType"] == "Condition"]
        assert all(each["category"] for each in conditions)
        on_it = [each["code"] for each in conditions if "clinicalStatus" in each]
        active = {each["text"] for each in on_it if "coding" in each}
        assert len(on_it) - len(active) == sum(graph.facts[key].kind == "finding" for key in last)  # typed in
        assert active and active <= {ontology()[each].name for each in listed if each in ontology()}
        assert sample.score(said([ontology()[each].name for each in listed if each in ontology()])).score < 0.8


def test_any_problem_of_a_gold_costs_where_it_is_only_guessed(cohort):
    asked = {each.concept for sample in Task(cohort, "problem-list") for each in sample.gold.problems}
    assert len(asked) > 20
    assert asked <= possible_problems()


def test_what_was_entered_in_error_or_is_a_relatives_is_never_gold(cohort):
    others = 0
    for sample in Task(cohort, "problem-list")[:60]:
        facts = [each for each in cohort[sample.case].record.graph.facts.values() if each.kind == "condition"]
        own = {each.concept for each in facts if each.subject == "patient" and each.coded}
        others += len({each.concept for each in facts} - own)
        assert {each.concept for each in sample.gold.problems} <= own
    assert others > 60


def test_an_absent_specialty_never_saw_the_patient(cohort):
    absent = [each for each in Task(cohort, "specialty-summary") if each.info["kind"] == "absent"]
    assert len(absent) > 20
    for sample in absent:
        specialty = re.search(r"for (.*)\.", sample.question)[1]
        assert f", {specialty}\n" not in sample.text
        assert sample.score("There is nothing relevant to this specialty.").score == 1
        assert sample.score("Has glaucoma, epilepsy and gout.").score == 0


def test_imaging_hides_the_report_all_after_it_and_the_days_conclusions(long):
    task = Task(long, "imaging-indication")
    assert any(each._exercise.cuts for each in task)
    for sample in task:
        whole, shown = papers(long[sample.case].record.text), papers(sample.text)
        assert [each.id for each in shown] == [each.id for each in whole[: len(shown)]]
        assert whole[len(shown)].kind == "Imaging report"
        assert str(whole[len(shown)].day) in sample.question
        for paper in (each for each in shown if each.id in sample._exercise.cuts):
            assert not re.search(r"(?im)^(assessment|impression|a/p|plan|problem list|course)\b", paper.text)
        for sign in sample.gold.findings[:-1]:
            assert sign.any_of[0] in concepts_of(mentions("".join(each.text for each in shown[-40:])))


def test_relevant_documents_are_in_the_chart_and_the_best_share_an_illness_that_is_not_named(long):
    for sample in Task(long, "retrieval"):
        chart = {each.id: each.text for each in papers(sample.text)}
        assert set(sample.gold.answer) <= chart.keys()
        if drug := re.search(r"first prescription of (.*) in this", sample.question):
            best = [chart[each.documents[0]] for each in sample.gold.graded if each.grade == 3]
            assert any(drug[1].lower() in text.lower() for text in best)
            shared = frozenset.intersection(*(concepts_of(mentions(text)) for text in best))
            assert any(ontology().is_a(each, "condition") for each in shared - concepts_of(mentions(sample.question)))
        else:
            assert set(sample.gold.answer) == {group[0].document for group in long[sample.case].gold.evidence}
