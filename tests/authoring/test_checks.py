"""Each check finds the fault that it is for, and says it in the author's terms."""

import itertools
from dataclasses import replace
from pathlib import Path

import pytest

from longitude import Cohort, LongitudeError
from longitude.authoring import (
    STAFF_NOTE,
    After,
    Between,
    CalendarMonth,
    CalendarYear,
    Condition,
    Distractor,
    Draft,
    Finding,
    Grade,
    Medication,
    Name,
    Names,
    Number,
    Observation,
    OneOf,
    Parts,
    Patient,
    Pattern,
    Reservation,
    Role,
    Scene,
    When,
    YesNo,
    assert_invariants,
    check,
    gallery,
    known,
    new_concept,
)
from longitude.authoring.invariants import INVARIANTS
from longitude.storylines.catalogue import storyline
from tests.authoring.caffeine import DRINK, GUM, PILL, SOURCE, Caffeine, habit

SON = Role("son", "son")
TICKS = itertools.count()


def spoiled(**changes):
    return type("Spoiled", (Caffeine,), changes)


def with_gum(**changes):
    gum = replace(Caffeine.gum, **changes)
    return {"gum": gum, "distractors": (*Caffeine.distractors[:2], replace(Caffeine.distractors[2], instead_of=[gum]))}


def also(*drafts, **fields):
    return {"distractors": (*Caffeine.distractors, Distractor(Scene(STAFF_NOTE, 2024), list(drafts), **fields))}


def reading(draft, hop, value):
    return also(
        draft.but(subject=SON, say="<who> has <name>" + ", <dose>" * ("dose" in draft.fields)), reads_as=(hop, value)
    )


def doses(self, found):
    return [found.latest(Medication, hop).dose for hop in (self.pill, self.drink, self.gum)]


def all_high(self, found):
    return Caffeine.decide(self, found) > 400


def test_a_sound_family_has_no_faults_and_gets_advice():
    found = check(Caffeine, cases=2)
    assert found.ok
    assert any("4 wordings of its question" in each for each in found.advice)
    assert repr(found).startswith("Caffeine: no faults\nAdvice\n- ")


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"decide": lambda self, found: Caffeine.decide(self, found) - doses(self, found)[2]}, "hop gum is not needed"),
        ({"decide": lambda self, found: sum(each or 0 for each in doses(self, found))}, "With the hop pill withheld"),
        ({"decide": lambda self, found: Caffeine.decide(self, found) + found.age()}, "turns on the patient's age"),
        ({"decide": lambda self, found: {}["dose"]}, "fails with KeyError: 'dose' (at line"),
        ({"decide": lambda self, found: None}, "`decide` returned None"),
        ({"decide": lambda self, found: "no", "answer": YesNo()}, "returns True or False"),
        ({"decide": all_high, "answer": YesNo()}, "No distractor misleads when pill has value"),
        (with_gum(scene=Caffeine.drink.scene), "hops drink and gum are too close"),
        (with_gum(scene=Scene(STAFF_NOTE, 2031)), "outside the record"),
        (with_gum(scene=Scene("note", 2024)), "has the host 'note'"),
        (with_gum(path=Pattern(Finding, GUM)), "Pattern of the hop gum does not find its value 0"),
        (with_gum(values=[habit(GUM, 40)]), "two or more values"),
        (with_gum(values=[habit(GUM, 40), habit(GUM, 50, say="Chews <name>")]), "does not say that the `dose` is 50"),
        (with_gum(values=[habit(GUM, 40), habit(GUM, 50, say="Chews 150 mg")]), "does not say that the `dose` is 50"),
        (with_gum(values=[habit(GUM, 40), habit(GUM, OneOf(50, 60), say="Chews 50 mg")]), "which can vary. Put <dose>"),
        (with_gum(values=[habit(GUM, 40), habit(GUM, 50, say=())]), "has no wording for energy gum"),
        (with_gum(values=[habit(GUM, 40), habit(GUM, 50, say="Chews <dose> <flavor>")]), "nothing fills <flavor>"),
        (with_gum(values=[habit(GUM, 40), habit(GUM, 50, say="Chews <dose> <often>")]), "has no `frequency`"),
        (with_gum(values=[habit(GUM, n, say="Chews 40 or 50 mg") for n in (40, 50)]), "can be worded alike"),
        (with_gum(values=[habit(GUM, 40), Draft(Medication, GUM)]), "'energy gum' cannot be made (action"),
        (also(habit(PILL, 999)), "Distractor 3 (wake-up tablet) changes the gold from 220 to 1119"),
        (also(habit(PILL, 999, subject=SON)), "Distractor 3 (wake-up tablet) never misleads"),
        (also(habit(PILL, 999).but(subject=SON)), "does not say the fact's `subject`"),
        (
            also(habit(PILL, 999, subject=SON, say="Her son-in-law takes <dose>")),
            "does not say that the `subject` is son",
        ),
        (also(habit(PILL, 999).but(status="ruled_out")), "does not say the fact's `status`"),
        (also(habit(DRINK, 9, start=When(2024, 8), say="<dose> since <month>")), "before it happens"),
        (also(habit(PILL, 9, subject=SON, say="<who_name> takes <dose>")), "not how they are related"),
        (also(habit(PILL, 9, start=When(2013, 9), say="<dose> since <year>")), "has a month too"),
        (also(Draft(Observation, "tsh", value=0.004, say="TSH was <value>")), "cannot show 0.004"),
        (reading(habit(PILL, 200), Caffeine.gum, 1), "value 1 of the hop gum, but it states what the hop pill finds"),
        (reading(Draft(Condition, "gout"), Caffeine.gum, 1), "its Condition is nothing like the Medication"),
        (reading(habit(GUM, 50), Caffeine.gum, 0), "value 0 of the hop gum, but what it says leads to another answer"),
        (reading(habit(GUM, 90), Caffeine.gum, 1), "value 1 of the hop gum, but what it says leads to another answer"),
        (also(habit(GUM, 50, subject=SON), reads_as=Caffeine.gum), "needs `reads_as` as a hop and the position"),
        ({"patients": Reservation(sex="F")}, "called `patients`, so it would be ignored. Did you mean `patient`?"),
        ({"_who": Reservation(sex="F")}, "Did you mean `patient`?"),
        ({"twin": True}, "Its `twin` would be ignored. Did you mean `twins`?"),
        ({"allow": lambda self, row: True}, "Did you mean `allows`?"),
        ({"sex": "F"}, "Did you mean `patient = Reservation(sex=...)`?"),
        (with_gum(scene=Scene(STAFF_NOTE, "2016-05")), "needs its Scene's year as a number"),
        (also(habit(PILL, 9, start="2016-05")), "Give its `start` as a When(year, month), such as When(2016, 5)"),
        (also(habit(PILL, 9, say="<dose> (safe <400, toxic >1000)")), 'Write "under" or "over"'),
        (also(habit(PILL, 9, own="I take <dose>, so <400")), 'Write "under" or "over"'),
        ({"decide": lambda self, found: found.latest(Finding, self.gum)}, "finds Medication facts, so ask"),
        ({"decide": lambda self, found: found.latest(self.gum)}, "Give the kind of fact first"),
        ({"standing": Draft(Finding, "fever")}, "No list of a chart holds fever"),
        ({"distractors": Caffeine.distractors[:2]}, "a list of 3 to 12"),
        ({"questions": []}, "needs `questions`"),
        ({"answer": "mg"}, "needs an `answer` type"),
        ({"id": "m01"}, "that no shipped family has"),
        ({"id": 5}, "Its id cannot be 5"),
        ({"minds": "coffee"}, "no topic 'coffee'"),
        ({"patient": Reservation(age=(5, 10))}, "ten adult years"),
        ({"patient": Reservation(has="anaphylaxis")}, "put it in `standing`"),
    ],
)
def test_what_could_give_a_wrong_gold_is_named_and_is_not_built(changes, fault):
    family = spoiled(**changes)
    assert [each for each in check(family).faults if fault in each]
    with pytest.raises(LongitudeError, match="cannot be built"):
        Cohort.generate(storylines=family)


@pytest.mark.parametrize(
    ("changes", "doubts"),
    [
        (reading(habit(GUM, 50), Caffeine.gum, 1), 0),
        (reading(habit(new_concept("energy mint", SOURCE), 50), Caffeine.gum, 1), 0),
        (reading(habit("warfarin", 5), Caffeine.gum, 1), 1),
        (reading(Draft(Finding, "fever"), Caffeine.gum, 1), 1),
        (also(habit(GUM, 50, status="ruled_out", say="No <name> of <dose>"), reads_as=(Caffeine.gum, 0)), 1),
    ],
)
def test_a_reading_that_only_the_author_can_judge_gets_advice(changes, doubts):
    found = check(spoiled(**changes), cases=0)
    assert found.ok
    assert sum("`reads_as`" in each for each in found.advice) == doubts


def test_an_attribute_that_the_rule_reads_is_no_misspelling():
    family = spoiled(answers=[0], decide=lambda self, found: Caffeine.decide(self, found) + self.answers[0])
    assert check(type("Heir", (family,), {"sources": "", "source": ""}), cases=0).ok
    assert check(spoiled(twin=1, decide=lambda self, found: Caffeine.decide(self, found) * self.twin), cases=0).ok


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"answer": Number(unit="mg", tolerance=5)}, "must be under 1. It is a share of the right value (0.05 is 5%)"),
        ({"answer": Number(unit="mg", tolerance=0.5)}, "lets a wrong answer pass for the right one"),
        ({"decide": lambda self, found: Caffeine.decide(self, found) + next(TICKS)}, "`decide` is not repeatable"),
    ],
)
def test_one_cause_gives_one_fault(changes, fault):
    assert [fault in each for each in check(spoiled(**changes)).faults] == [True]


@pytest.mark.parametrize(("high", "sometimes"), [(Between(41, 54), True), (Between(41, 49), False)])
def test_a_fault_of_only_some_draws_says_so(high, sometimes):
    def decide(self, found):
        pill, drink, gum = doses(self, found)
        return known(pill) + known(drink) + (known(gum) > 50)

    [fault] = check(spoiled(decide=decide, **with_gum(values=[habit(GUM, 40), habit(GUM, high)]))).faults
    assert "hop gum is not needed" in fault
    assert ("only for some draws" in fault) == sometimes


@pytest.mark.parametrize(
    ("answer", "decided", "wanted"),
    [
        (Number(unit="m"), "40 m", "an int or a float"),
        (Name.among("drug", PILL), [PILL], "one concept"),
        (Names.among("drug", PILL), PILL, "a list of concepts"),
        (Grade.of("risk", {"high": (), "low": ()}), "severe", r"one of its labels \(high, low\)"),
        (CalendarMonth(), "May 2016", "a Month"),
        (CalendarYear(), "2016", "a year, as an int"),
        (Parts.of(safe=YesNo(), year=CalendarYear()), True, r"a tuple of \(safe, year\)"),
    ],
)
def test_an_answer_of_the_wrong_type_is_told_the_right_one(answer, decided, wanted):
    with pytest.raises(LongitudeError, match=f"`decide` returns {wanted}"):
        answer.encode(decided)


def test_a_list_and_a_string_mean_the_same():
    assert Reservation(has="asthma gout", forbids="nsaid, opioid", avoids="iced tea, soda") == Reservation(
        has=["asthma", "gout"], forbids=("nsaid", "opioid"), avoids=["iced tea", "soda"]
    )
    assert Grade.of("risk", {"high": "very high"}).options["high"].names == ("high", "very high")
    assert Name.among("drug", [PILL, GUM]) == Name.among("drug", PILL, GUM)
    assert Pattern(Medication, GUM, action=["take", "start"]).steps[0].where == {"action": ("take", "start")}
    assert Patient("F", "1961-03-02", forbids=["nsaid", "opioid"])._forbids == ("nsaid", "opioid")
    loose = with_gum(path=[Caffeine.gum.path], about=["nerves", "heart"], unless=["nsaid"])
    loose["distractors"] = *Caffeine.distractors[:2], replace(Caffeine.distractors[2], instead_of=loose["gum"])
    family = spoiled(**loose, minds=["nerves", "heart"], questions=Caffeine.questions[0])
    assert family.questions == Caffeine.questions
    assert check(family, cases=1).ok


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({}, "Give `own` in value 0 of the hop drink, `own` in value 1 of the hop drink; or use STAFF_NOTE"),
        ({"patient": Reservation(avoids="coffee tea")}, "`avoids` 'coffee tea' only as a whole phrase"),
    ],
)
def test_what_can_be_built_but_may_not_be_meant_gets_advice(changes, advice):
    found = check(spoiled(**changes), cases=0)
    assert found.ok
    assert [each for each in found.advice if advice in each]


def test_a_shortcut_is_named():
    found = check(spoiled(questions=["How much caffeine each morning?"]), cases=0)
    assert ["shares these words with its evidence: caffeine, morning" in each for each in found.faults] == [True]
    guessable = type("Guessable", (type(storyline("D02")),), {"twins": False})
    assert ["The answer can be guessed" in each for each in check(guessable, cases=0).faults] == [True]


def test_a_report_is_text_in_a_notebook():
    assert "<img" not in check(spoiled(id="<img src=x>"))._repr_html_()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Draft(Finding, "gout", size=3), "has no field 'size'"),
        (lambda: Draft("finding", "gout"), "begins with a kind of fact"),
        (lambda: new_concept("gum", "drgu"), "Did you mean drug"),
        (lambda: new_concept("Denosumab", "drug"), 'Use its id, "denosumab"'),
        (lambda: spoiled(source=Caffeine.gum), "cannot be called `source`"),
        (lambda: new_concept("wheeze", "disease"), "top-level classes are condition, drug, exposure, finding"),
        (lambda: Draft(Finding, "fever", subject="brother"), r"is a Role\(id, relation\).*not 'brother'"),
        (lambda: Draft(Finding, "fever", subject=OneOf(SON, "brother")), "is a Role"),
        (lambda: Draft(Finding, "fever", anchor=After("wedding", "niece", 2)), "is a Role"),
        (lambda: Role("mom", "mom"), "Choose among .*mother"),
        (lambda: new_concept("a | b", "drug"), "cannot be defined"),
        (lambda: new_concept("level", "analyte"), "needs a unit"),
    ],
)
def test_a_slip_is_caught_where_it_is_written(make, cause):
    with pytest.raises(LongitudeError, match=cause):
        make()


def test_a_users_family_gets_the_property_tests():
    assert assert_invariants(Caffeine, seeds=1) == list(INVARIANTS)


def test_the_property_tests_can_fail():
    """This rule is right on the planted facts alone, but looks at how many people a whole chart has."""
    peeking = spoiled(decide=lambda self, found: Caffeine.decide(self, found) + (len(found.people) > 2))
    with pytest.raises(AssertionError, match="false that the query finds the planted row"):
        assert_invariants(peeking, seeds=1)
    assert "A case cannot be built" in check(peeking, cases=1).faults[0]


def test_the_gallery_is_what_the_code_gives():
    docs = Path(__file__).parents[2] / "docs"
    stale = [path for path, text in gallery.pages().items() if (docs / path).read_text("utf-8") != text]
    assert not stale, "run: python -m longitude.authoring.gallery docs"
