"""M01. Each change to a thyroid dose was given relative to the last, and no note restates the whole."""

from longitude.backbone import Reservation, concepts
from longitude.dates import WEEKDAYS
from longitude.graph import PATIENT, Condition, Finding, Medication, Pattern
from longitude.storylines.answers import Number
from longitude.storylines.cast import SISTER, SPOUSE
from longitude.storylines.chances import Between, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years()
STRENGTHS, DAYS = Shuffled(75, 88, 100, 112, 137), Shuffled(*WEEKDAYS)
TABLET = Draft(Medication, "levothyroxine", action="start", unit="mcg", tablets=1)
CHANGE = Draft(Medication, "thyroid_hormone", action="adjust")
PRESCRIBED = Pattern(Medication, "levothyroxine", action="start")
CHANGED = PRESCRIBED.then(Medication, "thyroid_hormone", action="adjust")


class WeeklyThyroidDose(Storyline):
    id = "M01"
    category = "medication_reconciliation"
    reasoning = "chain"
    minds = "hormones"
    patient = Reservation(
        age=(45, 75), forbids=concepts("thyroid_disease thyroid_hormone antithyroid_drug"), checks=("tsh",)
    )
    standing = (
        Draft(Condition, "hypothyroidism", start=When(Between(2004, 2013))),
        Draft(Medication, "levothyroxine", action="list"),
    )
    visit = Scene("admission_today", facts=Draft(Finding, "thyroid_schedule_not_recalled"))

    questions = (
        "How many micrograms of hormone replacement does the patient actually take in a week?",
        "What is the patient's true weekly total of T4 replacement, in micrograms?",
        "Over seven days at home, how many micrograms of hormone replacement does this patient really swallow?",
        "For the admission orders, work out the weekly amount of T4 that the patient really uses, in micrograms.",
    )
    answer = Number(unit="mcg per week", tolerance=0.0013)

    strength = Hop(
        PRESCRIBED,
        Scene(ANY_DOCUMENT, FIRST),
        [TABLET.but(dose=STRENGTHS[n]) for n in (0, 1)],
        about="hormones daily_drugs",
        unless="thyroid_disease",
    )
    first_change = Hop(
        CHANGED,
        Scene(ANY_DOCUMENT, SECOND),
        [CHANGE.but(weekday=DAYS[0], tablets=n) for n in (0, 2)],
        about="hormones daily_drugs",
        unless="thyroid_disease",
    )
    second_change = Hop(
        CHANGED,
        Scene(ANY_DOCUMENT, THIRD),
        [CHANGE.but(weekday=DAYS[1], tablets=n) for n in (0.5, 1.5)],
        about="hormones daily_drugs",
        unless="thyroid_disease",
    )

    def decide(self, found: Found) -> float:
        """The latest prescription sets the strength and the tablets for every day. Each later change resets the
        tablets for its own day, and leaves the other days as they were."""
        prescription = found.latest(Medication, self.strength)
        week = dict.fromkeys(WEEKDAYS, known(prescription.tablets))
        for each in found.all(Medication, self.first_change, self.second_change):
            if each.day > prescription.day:
                week |= dict.fromkeys([each.weekday] if each.weekday else WEEKDAYS, known(each.tablets))
        return sum(week.values()) * known(prescription.dose)

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, OneOf(FIRST + 1, SECOND + 1, THIRD, 2024)),
            Draft(Medication, "levothyroxine", action="prescribe", dose=125, unit="mcg", route="PO", frequency="daily"),
            corrected="never_taken",
            believed=TABLET.but(dose=125),
            about="hormones",
        ),
        as_if(
            Scene(ANY_DOCUMENT, OneOf(FIRST + 1, SECOND - 1, THIRD - 1, 2024)),
            TABLET.but(dose=OneOf(50, 150, 175), subject=OneOf(SPOUSE, SISTER)),
            subject=PATIENT,
            about="hormones",
        ),
        as_if(
            Scene(ANY_DOCUMENT, OneOf(SECOND + 1, THIRD - 1, THIRD, 2024)),
            CHANGE.but(tablets=1, status="never_taken"),
            status="confirmed",
        ),
        Distractor(
            Scene(STAFF_NOTE, OneOf(FIRST + 1, SECOND - 1, SECOND + 1, THIRD)),
            CHANGE.but(weekday=DAYS[2], tablets=OneOf(0, 2)),
            corrected="entered_in_error",
            about="hormones",
        ),
    )
    source = "Arithmetic; no guideline is needed."
    checked = "The table was worked out apart from the code. No source was consulted for the tablet strengths."
