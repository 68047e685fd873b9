"""Each attack fails on a sound cohort, and works on one that is spoiled in its way."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from longitude.chance import stream
from longitude.chart_text import papers
from longitude.evaluate.audit import attacks, finders, giveaways, guessers, haystack, keywords
from longitude.evaluate.audit.exhibit import Exhibit, times_in
from longitude.evaluate.audit.verdicts import at_most, mean_and_margin
from longitude.scoring.gold import Evidence


@pytest.fixture(scope="module")
def sound(cohort):
    return [
        Exhibit(case.question, case.tokens, papers(case.record.text), times_in(case.record.bundle), case.gold)
        for case in cohort[:90]
    ]


@pytest.fixture(scope="module")
def fewest(sound):
    """One case of each of a few more patients than an attack needs."""
    return list({case.patient: case for case in sound}.values())[: finders.FEWEST_PATIENTS + 5]


def with_gold(case, **fields):
    return replace(case, gold=case.gold.model_copy(update=fields))


def rewritten(case, keys, **changes):
    """Each of `changes` gives a field's new value from the paper."""

    def changed(paper):
        return paper._replace(**{field: change(paper) for field, change in changes.items()})

    return replace(case, papers=[changed(paper) if paper.id in keys else paper for paper in case.papers])


def saying(case, keys, words):
    return rewritten(case, keys, text=lambda paper: f"{paper.text}{words}\n")


def evidence(case):
    return set().union(*case.groups)


def requoted(case, quote):
    groups = [[Evidence(document=each.document, quote=quote(each.quote)) for each in g] for g in case.gold.evidence]
    return with_gold(case, evidence=groups)


def failed(verdicts):
    return {name for name, verdict in verdicts.items() if verdict["status"] == "fail"}


def test_no_attack_works_on_a_sound_cohort(sound):
    verdicts = attacks.attack([attacks.notes_on(case) for case in sound])
    assert failed(verdicts) == set(), verdicts
    assert verdicts["auc_of_finding_evidence"]["status"] == verdicts["rouge_1"]["status"] == "pass"
    assert [fault for case in sound for faults in attacks.giveaways_in(case).values() for fault in faults] == []


def test_too_few_cases_are_not_a_pass(sound):
    verdicts = attacks.attack([attacks.notes_on(case) for case in sound[:6]])
    assert {verdict["status"] for verdict in verdicts.values()} == {"not applicable"}
    assert verdicts["auc_of_finding_evidence"]["needs"].startswith("30 patients")
    assert verdicts["tokens_in_rare_sentences"]["needs"].startswith("21 patients with 100,000 tokens")


# Guessing. One family with four answers gives a classifier cases enough to learn from.


def as_one_family(sound):
    rng = stream("answers")
    return [with_gold(case, storyline="M01", answer=rng.choice(["ash", "elm", "oak", "yew"])) for case in sound]


def guessing(cases):
    return guessers.verdicts([guessers.guessed(case) for case in cases])


def test_answers_that_nothing_tells_are_not_guessed(sound):
    assert {verdict["status"] for verdict in guessing(as_one_family(sound)).values()} == {"pass"}


def test_a_common_answer(sound):
    cases = [with_gold(case, answer="oak") if n % 2 else case for n, case in enumerate(as_one_family(sound))]
    assert failed(guessing(cases)) == {"commonest_answer"}


def test_a_visit_that_tells(sound):
    cases = [saying(case, {case.papers[-1].id}, case.gold.answer) for case in as_one_family(sound)]
    assert failed(guessing(cases)) == {"gain_from_visit_alone"}


def test_distractors_that_tell(sound):
    cases = [saying(case, case.distractors[:1], case.gold.answer) for case in as_one_family(sound)]
    assert failed(guessing(cases)) == {"gain_from_distractors_alone"}


def test_a_patient_is_never_on_both_sides(sound):
    """Were it so, each copy would give its answer away."""
    assert failed(guessing([case for case in as_one_family(sound) for _ in range(3)])) == set()


# Keywords.


def searching(cases):
    return keywords.verdicts([keywords.searched(case) for case in cases])


def test_evidence_that_repeats_the_question(sound):
    def scattered(case):
        return " filler ".join(case.question.split())

    assert failed(searching([requoted(case, lambda _, c=case: c.question) for case in sound])) == {"rouge_1", "rouge_2"}
    assert "rouge_1" in failed(searching([requoted(case, lambda _, c=case: scattered(c)) for case in sound]))


def test_evidence_that_keyword_search_finds(sound):
    cases = [saying(case, evidence(case), case.question) for case in sound]
    assert failed(searching(cases)) == {"bm25_finds_all_hops"}
    assert keywords.ranking([keywords.searched(case) for case in cases])["median_rank_of_best_hop"] == 1


# Finding evidence from outside.


def at_night(case):
    return replace(case, times=case.times | {key: case.times[key].replace(hour=3) for key in evidence(case)})


def all_early(case):
    first = sorted(case.papers, key=lambda paper: paper.id not in evidence(case))
    return replace(case, papers=first)


def with_odd_ids(case):
    def renamed(key):
        return f"E{key[1:]}" if key in evidence(case) else key

    groups = [[each.model_copy(update={"document": renamed(each.document)}) for each in g] for g in case.gold.evidence]
    times = {renamed(key): time for key, time in case.times.items()}
    return replace(
        with_gold(case, evidence=groups), papers=[p._replace(id=renamed(p.id)) for p in case.papers], times=times
    )


@pytest.mark.parametrize(
    "spoil",
    [
        lambda case: rewritten(case, evidence(case), kind=lambda _: "Outside letter"),
        lambda case: rewritten(case, evidence(case), author=lambda _: "Lee Visitor, DVM"),
        lambda case: saying(case, evidence(case), "More. " * 2000),
        all_early,
        at_night,
        with_odd_ids,
    ],
    ids=["kind", "author", "length", "position", "time of day", "id"],
)
def test_evidence_that_stands_out(fewest, spoil):
    assert finders.verdict([finders.documents(spoil(case)) for case in fewest])["status"] == "fail"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda case: requoted(case, lambda quote: f"Moreover (indeed): {quote}"),
        lambda case: rewritten(case, evidence(case), day=lambda paper: paper.day - timedelta(4000)),
        lambda case: with_gold(case, decoys=[]),
    ],
    ids=["style", "date", "no decoys"],
)
def test_hops_that_decoys_do_not_hide(sound, spoil):
    assert finders.verdict([finders.styles(spoil(case)) for case in sound])["status"] == "fail"


# The haystack.


def padded(case, sentence):
    """With 300 more documents, of ten sentences each."""
    texts = ("\n\n" + " ".join(sentence(n * 10 + line) for line in range(10)) for n in range(300))
    more = [case.papers[0]._replace(id=f"D9{n:04}", text=text) for n, text in enumerate(texts)]
    return replace(case, papers=[*more, *case.papers[-1:]])


def spelt(number):
    return "".join(chr(97 + int(digit)) for digit in str(number))


def test_a_haystack_of_common_sentences(fewest):
    patients = fewest[:25]
    common = [padded(case, lambda n, k=k: f"Item {spelt(n)} was {k}.") for k, case in enumerate(patients)]
    varied = [padded(case, lambda n, k=k: f"Item {spelt(n)} was {spelt(k)}.") for k, case in enumerate(patients)]
    rare = [
        haystack.verdicts(list(map(haystack.haystack, cases)))["tokens_in_rare_sentences"] for cases in (common, varied)
    ]
    assert [each["status"] for each in rare] == ["fail", "pass"]


def test_a_haystack_that_is_all_neutral(sound):
    long = [replace(case, papers=[*padded(case, str).papers[:-1], *case.papers]) for case in sound[:8]]
    neutral = [with_gold(case, neutral=[paper.id for paper in case.papers]) for case in long]
    cited = [
        haystack.verdicts(list(map(haystack.haystack, cases)))["precision_of_citing_all"] for cases in (neutral, long)
    ]
    assert [each["status"] for each in cited] == ["fail", "pass"]


# Giveaways.


def test_a_quote_that_is_not_there(sound):
    faults = attacks.giveaways_in(requoted(sound[0], lambda quote: quote + " Not so."))["quotes_not_found"]
    assert attacks.in_no_case(faults)["status"] == "fail"


def test_a_document_that_states_the_answer(sound):
    def spoken(answer):
        return json.dumps(
            [v for v in answer.values() if v not in ("yes", "no", "none")] if isinstance(answer, dict) else answer
        ).translate(dict.fromkeys(map(ord, '[]"')))

    stating = [case for case in sound if case.gold.answer not in ("none", [], "yes", "no")]
    for case in stating:
        spoiled = saying(case, {case.papers[-1].id}, f"The answer is {spoken(case.gold.answer)}.")
        assert list(giveaways.stated_answers(spoiled)), case.gold.answer
    assert len(stating) > len(sound) / 2


def test_a_diagnosis_is_given_away_by_its_name_unless_it_is_a_relatives(sound):
    case = next(case for case in sound if case.gold.storyline == "D02" and case.gold.answer != "none")
    named, today = f"{case.gold.answer['certainty']} HHT", {case.papers[-1].id}
    assert list(giveaways.stated_answers(saying(case, today, f"Has {named}.")))
    assert not list(giveaways.stated_answers(saying(case, today, f"His uncle has {named}.")))


def test_a_number_in_another_unit_is_not_the_answer(sound):
    case = next(case for case in sound if case.gold.storyline == "D03")
    points, today = case.gold.answer, {case.papers[-1].id}
    assert list(giveaways.stated_answers(saying(case, today, f"It comes to {points} points.")))
    assert not list(giveaways.stated_answers(saying(case, today, f"Decision due in {points} business days.")))
    assert not list(giveaways.stated_answers(saying(case, today, f"A total of {points} tablets.")))


def test_the_margin_counts_patients_and_not_their_cases():
    once = [(str(n), n % 2) for n in range(40)]
    assert mean_and_margin(once * 5) == pytest.approx(mean_and_margin(once))
    assert mean_and_margin(once)[1] == pytest.approx(2 * (0.25 / 39) ** 0.5)
    assert [at_most(limit, once, 30)["status"] for limit in (0.3, 0.4)] == ["fail", "pass"]


def test_each_family_reports_its_best_accuracy_with_a_hop_hidden(sound):
    families = attacks.families([attacks.notes_on(case) for case in sound if case.gold.storyline in ("D02", "X03")])
    assert families["X03"]["one_hop_hidden"] == 0.5
    # By hand: 111 has 2 of 8 cases, each row of two criteria 4/3, and each row of one 2/3. With a hop hidden,
    # the best guesses for the four pairs of the others get 2, 4/3, 4/3 and 2/3.
    assert (families["D02"]["commonest_answer"], families["D02"]["one_hop_hidden"]) == pytest.approx(
        (0.5, 2 / 3), abs=1e-5
    )
