"""S02. The sodium stepped down once. Three drugs could have done it, and they are dated only by two operations."""

from itertools import permutations

from longitude.backbone import Reservation, concepts
from longitude.dates import Month
from longitude.graph import PATIENT, Medication, Observation, Pattern, Procedure, Trend
from longitude.storylines.answers import Name
from longitude.storylines.cast import FRIEND, SISTER, SPOUSE
from longitude.storylines.chances import After, Between, Drawn, OneOf, When
from longitude.storylines.query import Found, Undetermined, known
from longitude.storylines.script import (
    ANY_DOCUMENT,
    CITED_FROM,
    NOTE_OR_LAB,
    Curves,
    Distractor,
    Draft,
    Hop,
    Scene,
    TrendHop,
)
from longitude.storylines.storyline import Storyline

LOWER_SODIUM = ("thiazide", "ssri", "anticonvulsant")
LOWER_LIMIT, ONSET_MONTHS = 135, 3

# The year of the first operation, and those of the two hops, which are told well after the second.
YEARS = OneOf(
    *((y, a, b) for y in range(2016, 2020) for a, b in permutations(range(y + 3, 2025), 2) if abs(a - b) >= 2)
)
YEAR, EARLY, LATE = YEARS.part(0), Between(2, 6), Between(17, 22)  # months, from the January of that year
AFTERWARD, NORMAL = OneOf(YEAR + 2, YEAR + 3, YEAR + 5), Between(139, 141)
WATER, NERVES = OneOf("hydrochlorothiazide", "chlorthalidone"), OneOf("escitalopram", "sertraline", "paroxetine")
PAIN, OUTSIDE = OneOf("oxcarbazepine", "carbamazepine"), {"prescriber": "outside"}
OLDEST = When(Between(2008, 2012), 6)
TODAY = {"sodium": Between(131, 132), "potassium": 4.0, "glucose": Between(84, 98), "tsh": Between(1.2, 2.6, 0.1)}


def falls_after(month: Drawn) -> Curves:
    return {"sodium": [(When(YEAR, month + 1), NORMAL), (When(YEAR, month + 2), 132.5)]}


def started(drug: Drawn, **when: object) -> Draft:
    return Draft(Medication, drug, action="start", details=OUTSIDE).but(**when)


def starts(after_eye: Drawn, after_foot: Drawn, oldest: Drawn) -> list[Draft]:
    eye, foot = After("cataract_surgery", PATIENT, 0), After("bunionectomy", PATIENT, 0)
    return [started(after_eye, anchor=eye), started(after_foot, anchor=foot), started(oldest, start=OLDEST)]


def day_case(operation: str, month: Drawn) -> Draft:
    return Draft(Procedure, operation, start=When(YEAR, month), details={"setting": "day case"})


class LowSodium(Storyline):
    id = "S02"
    category = "diagnostic_synthesis"
    reasoning = "chain"
    minds = "cancer daily_drugs eyes_mouth_skin heart hormones kidney liver lungs nerves surgery"
    patient = Reservation(
        sex="F",
        age=(66, 76),
        forbids=concepts("""
            thiazide loop_diuretic mineralocorticoid_antagonist antidepressant antipsychotic anticonvulsant
            psychiatric_disorder epilepsy heart_failure kidney_disease liver_disease thyroid_disease cancer
            cataract cataract_surgery bunionectomy day_case_history
        """),
    )
    visit = Scene(
        "unsteady_today",
        facts=[
            *(Draft(Medication, d, action="take", details=OUTSIDE, section="history") for d in (NERVES, WATER, PAIN)),
            *(Draft(Observation, name, value=value, coded=True, section="results") for name, value in TODAY.items()),
        ],
    )

    questions = (
        "Which one of the three medicines shown to us today most likely set off the abnormality on the panel?",
        "Of the three medicines in today's bag, which most probably triggered the electrolyte disturbance?",
        "Today's chemistry is abnormal. Which of the three medicines brought in most likely precipitated that?",
        "Of the three medicines shown at the latest visit, name the likeliest trigger of the abnormal chemistry.",
    )
    answer = Name.among("drug", *LOWER_SODIUM)

    sodium = TrendHop(
        Trend("sodium"),
        panel="bmp",
        draws=[When(YEAR, month) for month in (EARLY - 5, EARLY - 1, EARLY + 2, LATE - 1, LATE + 2, LATE + 11)],
        values=[falls_after(EARLY), falls_after(LATE)],
        jitter={"sodium": 1.6},
        until=(2024, 8),
    )
    drugs = Hop(
        tuple(Pattern(Medication, each, action="start") for each in LOWER_SODIUM),
        Scene(ANY_DOCUMENT, YEARS.part(1)),
        [starts(NERVES, WATER, PAIN), starts(WATER, PAIN, NERVES), starts(PAIN, NERVES, WATER)],
        withheld=[started(drug) for drug in (NERVES, WATER, PAIN)],
    )
    operations = Hop(
        (Pattern(Procedure, "cataract_surgery"), Pattern(Procedure, "bunionectomy")),
        Scene(ANY_DOCUMENT, YEARS.part(2)),
        [[day_case("cataract_surgery", a), day_case("bunionectomy", b)] for a, b in ((EARLY, LATE), (LATE, EARLY))],
        about="surgery eyes_mouth_skin bones",
        unless="cataract",
    )

    def decide(self, found: Found) -> str:
        """The trigger is the one drug that began in the three months before the sodium first fell below normal."""
        low = (each for each in found.all(Observation, self.sodium) if known(each.value) < LOWER_LIMIT)
        fell = Month.of(known(next(low, None)).day)
        begun = {each.concept: found.month(each, self.operations) for each in found.all(Medication, self.drugs)}
        recent = [drug for drug, month in begun.items() if 0 <= fell - month <= ONSET_MONTHS]
        if len(recent) != 1:
            raise Undetermined
        return recent[0]

    def sides(self, found: Found) -> tuple[list[Observation], list[Observation]]:
        results = [each for each in found.all(Observation, self.sodium) if Month.of(each.day) >= CITED_FROM]
        low = [each for each in results if known(each.value) < LOWER_LIMIT]
        return [each for each in results if each not in low], low

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, AFTERWARD),
            Draft(Procedure, "cataract_surgery", subject=SPOUSE, start=When(YEAR, LATE)),
            reads_as=(operations, 1),
            about="eyes_mouth_skin",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, OneOf(YEAR + 2, YEAR + 4)),
            Draft(Procedure, "bunionectomy", subject=SISTER, start=When(YEAR, LATE)),
            reads_as=(operations, 0),
            about="bones",
        ),
        Distractor(
            Scene(NOTE_OR_LAB, YEAR, (9, 12)),
            Draft(Observation, "sodium", value=Between(127, 131), status="superseded"),
            reads_as=(sodium, 0),
            about="kidney",
        ),
        Distractor(
            Scene(NOTE_OR_LAB, YEAR + 1, (1, 3)),
            Draft(Observation, "sodium", value=Between(139, 142)),
            corrected="entered_in_error",
            reads_as=(sodium, 1),
            about="kidney",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, WATER, action="start", subject=FRIEND, anchor=After("cataract_surgery", FRIEND, 0)),
            reads_as=(drugs, 1),
            about="heart",
        ),
    )
    source = "Attribution by timing among three known causes of hyponatremia; no guideline is needed."
    checked = (
        "Each class as a cause against GPnotebook, and onset within three months against the Trileptal label. "
        "Onset within weeks for SSRIs and thiazides rests on summaries of reviews; a thiazide can also act late."
    )
