import pytest

from longitude import LongitudeError
from longitude.chart_text import papers
from tests.replies import gold_reply, hop_documents, reply


def axes(score):
    return score.accuracy, score.evidence_precision, score.evidence_recall, score.distractor_robustness


def of(cohort, family):
    return next(case for case in cohort if case.gold.storyline == family)


def test_the_gold_scores_one_on_every_axis(cohort):
    for case in cohort:
        assert axes(case.score(gold_reply(case))) == (1, 1, 1, 1)
        everything = [each.document for group in case.gold.evidence for each in group]
        assert axes(case.score(reply(case.gold.answer, everything + case.gold.neutral))) == (1, 1, 1, 1)
        as_stored = case.gold.model_dump(mode="json")["evidence"]
        assert axes(case.score(reply(case.gold.answer, as_stored))) == (1, 1, 1, 1)


def test_a_distractors_answer_or_document_costs_robustness(cohort):
    for case in cohort:
        assert case.gold.distractors
        for wrong in case.gold.distractors:
            lured = case.score(reply(wrong.answer, hop_documents(case)))
            assert (lured.status, *axes(lured)) == ("scored", 0, 1, 1, 0)
            assert "distractor" in lured.explanation
            if wrong.documents:
                assert case.score(reply(case.gold.answer, wrong.documents)).distractor_robustness == 0
            rejected = f"I reject {wrong.documents}, which would give {wrong.answer}.\n{gold_reply(case)}"
            assert axes(case.score(rejected)) == (1, 1, 1, 1)


def test_which_wrong_answers_are_robust(cohort):
    case = of(cohort, "M01")
    assert axes(case.score(reply(1, []))) == (0, 0, 0, 1)
    for text in ("", reply("a lot", []), reply("cannot be determined", []), None):
        assert axes(case.score(text)) == (0, 0, 0, 0)


def test_repeated_citations_count_once_and_invented_ones_against(cohort):
    case = of(cohort, "M01")
    first, second, _ = hop_documents(case)
    score = case.score(
        reply(case.gold.answer, [first, first.lower(), f"### {first} (the letter)", second, "D9ZZZZ", "my notes"])
    )
    assert axes(score)[1:3] == (2 / 4, 2 / 3)


def test_the_presenting_visit_and_corrections_are_neutral(cohort):
    for case in cohort:
        graph = case.record.graph
        corrections = {
            graph.stating(fact.id)[0].id
            for fact in graph.facts.values()
            if fact.corrects and fact.provenance.made_by == "storyline"
        }
        assert {papers(case.record.text)[-1].id, *corrections} <= set(case.gold.neutral)
        assert axes(case.score(reply(case.gold.answer, case.gold.neutral)))[1:3] == (0, 0)


@pytest.mark.parametrize("form", ["{type}/{id}", "urn:uuid:{id}", "https://example.org/fhir/{type}/{id}/_history/1"])
def test_a_resource_counts_as_its_document(cohort, form):
    case = of(cohort, "S04")
    resources = {entry["fullUrl"]: entry["resource"] for entry in case.record.bundle["entry"]}
    notes = {r["identifier"][0]["value"]: r for r in resources.values() if r["resourceType"] == "DocumentReference"}
    cited = [notes[key] for key in hop_documents(case)]
    cited = [
        resources[note["context"]["related"][0]["reference"]] if note["type"]["text"] == "Lab report" else note
        for note in cited
    ]
    assert {each["resourceType"] for each in cited} == {"Observation", "DocumentReference"}
    citations = [form.format(type=each["resourceType"], id=each["id"]) for each in cited]
    assert axes(case.score(reply(case.gold.answer, citations))) == (1, 1, 1, 1)


def test_missing_and_unparsed_replies_stay_in_the_denominator(cohort):
    replies = {case.id: gold_reply(case) for case in cohort}
    twin = next(case for case in cohort if case.gold.twin_of)
    replies[twin.id] = ""
    del replies[of(cohort, "M01").id]
    summary = cohort.score(replies).summary()
    assert (summary["cases"], summary["missing"], summary["unparsed"]) == (150, 1, 1)
    assert (summary["accuracy"], summary["strict_accuracy"]) == (148 / 150, 147 / 150)
    assert summary["by_category"][twin.category]["strict_accuracy"] == 28 / 30
    assert summary["by_category"]["temporal_reasoning"]["accuracy"] == 1


def test_an_unknown_id_is_refused(cohort):
    with pytest.raises(LongitudeError, match="lacks: 'nobody'"):
        cohort.score({"nobody": "484"})
