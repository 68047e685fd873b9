"""S01. Calcium that was always high, or that rose; a psychiatrist's drug; and a parent with gland trouble."""

from itertools import permutations

from longitude.backbone import Reservation, concepts
from longitude.graph import Condition, Medication, Observation, Pattern, Trend
from longitude.storylines.answers import Name
from longitude.storylines.cast import FATHER, FRIEND, MOTHER, SPOUSE, STEPSISTER
from longitude.storylines.chances import Between, OneOf, When
from longitude.storylines.query import Found, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, Distractor, Draft, Hop, Scene, TrendHop
from longitude.storylines.storyline import Storyline

FHH = "familial_hypocalciuric_hypercalcemia"
DRUG_CAUSES = {"lithium": "lithium_associated_hyperparathyroidism", "thiazide": "thiazide_associated_hypercalcemia"}
PLAINLY_NORMAL = 10.0  # mg/dL; a calcium under this is not the lifelong high one of FHH

# The year in which the drug began, and those of the two hops, which are told well after it.
YEARS = OneOf(
    *((y, a, b) for y in range(2016, 2020) for a, b in permutations(range(y + 2, 2024), 2) if abs(a - b) >= 2)
)
YEAR, MONTH, PARENT, AGE = YEARS.part(0), Between(7, 14), OneOf(MOTHER, FATHER), {"age": Between(22, 29)}
BEGAN, HIGH, ALBUMIN = When(YEAR, MONTH), OneOf(10.6, 10.7), [(When(2014), 4.2)]
RISE = [
    (When(YEAR, MONTH + 1), Between(9.2, 9.4, 0.1)),
    (When(YEAR, MONTH + 8), HIGH - 0.4),
    (When(YEAR, MONTH + 15), HIGH),
]
TODAY = {"calcium": HIGH, "albumin": 4.2, "pth": Between(58, 72), "vitamin_d_level": Between(34, 46)}


def mood_drug(drug: str, **details: str) -> Draft:
    return Draft(Medication, drug, action="take", start=BEGAN, details={"mood_drugs_ever": 1, **details})


def heredity(of_parent: str, own_growth: str) -> list[Draft]:
    return [Draft(Condition, of_parent, subject=PARENT), Draft(Condition, own_growth, details=AGE)]


class HighNormalCalcium(Storyline):
    id = "S01"
    category = "diagnostic_synthesis"
    reasoning = "chain"
    twins = True
    minds = "bones cancer daily_drugs family genes hormones kidney nerves surgery"
    patient = Reservation(
        age=(44, 56),
        forbids=concepts("""
            thiazide calcium_supplement mood_stabilizer antidepressant antipsychotic psychiatric_disorder
            endocrine_gland_disorder cancer kidney_disease kidney_stone ureteral_stone osteoporosis
            vitamin_d_deficiency neck_imaging brain_imaging pth ionized_calcium growth_behind_nose lipoma_excision
        """),
    )
    visit = Scene(
        "fatigue_today",
        facts=[Draft(Observation, name, value=value, coded=True, section="results") for name, value in TODAY.items()],
    )

    questions = tuple(
        f"{question} If an inherited and an acquired one both apply, give the inherited one."
        for question in (
            "What specific diagnosis, cause included, most likely explains today's abnormal chemistry?",
            "Name the likeliest diagnosis behind this morning's abnormal chemistry, as specifically as you can.",
            "Which underlying disorder best accounts for the latest abnormal chemistry? Be specific about its cause.",
            "Why is the current chemistry abnormal? State the most probable diagnosis, specific as to cause.",
        )
    )
    answer = Name.among("diagnosis", "cause_of_hypercalcemia")

    calcium = TrendHop(
        Trend("calcium"),
        panel="cmp",
        draws=[When(YEAR, MONTH + months) for months in (-19, -10, -2, 8, 16, 27)],
        values=[{"calcium": [(BEGAN, HIGH)], "albumin": ALBUMIN}, {"calcium": RISE, "albumin": ALBUMIN}],
        jitter={"calcium": 0.14, "albumin": 0.2},
        until=(2023, 8),
    )
    drug = Hop(
        Pattern(Medication, "mood_stabilizer", action="take"),
        Scene(ANY_DOCUMENT, YEARS.part(1), (1, 8)),
        [mood_drug("lamotrigine"), mood_drug("lithium")],
        withheld=mood_drug("mood_stabilizer", name="lost").but(start=None),
        about="daily_drugs nerves kidney hormones",
        unless="psychiatric_disorder antidepressant antipsychotic anticonvulsant pregnancy",
    )
    family = Hop(
        (
            Pattern(Condition, "hereditary_hypercalcemia", of="first_degree_relative"),
            Pattern(Condition, "growth_behind_nose"),
        ),
        Scene(ANY_DOCUMENT, YEARS.part(2), (1, 8)),
        [heredity(FHH, "removed_nasal_polyp"), heredity("men1", "removed_prolactinoma")],
        about="genes hormones surgery bones",
    )
    other_drugs = Pattern(Medication, "thiazide", action="take")

    def decide(self, found: Found) -> str:
        """A high calcium with unsuppressed PTH is MEN1 if there has been a pituitary tumor too, or a close relative
        has MEN1. It is FHH if a close relative has that and it was never normal. Otherwise it is due to lithium or
        a thiazide if it was normal until that began, and failing that is sporadic."""
        history = [each.concept for each in found.all(Condition, self.family)]
        if any(is_a(each, "men1") or is_a(each, "pituitary_tumor") for each in history):
            return "men1"
        normal = {each.day: known(each.value) < PLAINLY_NORMAL for each in found.all(Observation, self.calcium)}
        if FHH in history and not any(normal.values()):
            return FHH
        for drug, diagnosis in DRUG_CAUSES.items():
            for taken in found.all(Medication, self.drug, self.other_drugs):
                if is_a(taken.concept, drug) and normal[known(max((d for d in normal if d < taken.day), default=None))]:
                    return diagnosis
        return "sporadic_primary_hyperparathyroidism"

    def sides(self, found: Found) -> tuple[list[Observation], list[Observation]]:
        results, began = found.all(Observation, self.calcium), found.latest(Medication, self.drug).day
        high = [each for each in results if each.day >= began and known(each.value) >= PLAINLY_NORMAL]
        return [each for each in results if each.day < began], high

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "lithium", action="take", subject=OneOf(SPOUSE, FRIEND)),
            reads_as=(drug, 1),
            about="nerves",
        ),
        Distractor(
            Scene(NOTE_OR_LAB, YEAR - 1),
            Draft(Observation, "calcium", value=Between(9.1, 9.4, 0.1)),
            corrected="entered_in_error",
            reads_as=(calcium, 1),
            about="bones hormones",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "removed_prolactinoma", subject=STEPSISTER),
            reads_as=(family, 1),
            about="hormones family",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, FHH, subject=SPOUSE, details={"carrier": "in-law"}),
            reads_as=(family, 0),
            about="hormones genes",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, YEAR, (5, 12)),
            Draft(Medication, OneOf("hydrochlorothiazide", "chlorthalidone"), action="prescribe"),
            corrected="never_taken",
            believed=Draft(Medication, "hydrochlorothiazide", action="take", start=BEGAN),
            about="daily_drugs heart kidney",
        ),
    )
    source = (
        "The clinical and familial definitions of MEN1 (Thakker et al., 2012). "
        "Telling FHH and lithium from sporadic disease by the earlier results needs no guideline."
    )
    checked = (
        "Both definitions of MEN1 against the National Cancer Institute's PDQ summary, FHH against StatPearls, and "
        "lithium as a cause against Medsafe's Prescriber Update of September 2014. "
        "That an earlier normal calcium excludes FHH, against the abstract of a surgical series in PubMed Central."
    )
