"""S04. Large red cells shrank during one of two self-bought remedies, and an old report from abroad says why."""

from itertools import product

from longitude.backbone import Reservation, concepts
from longitude.dates import Month
from longitude.graph import Condition, Exposure, Fact, Medication, Observation, Pattern, Procedure, Trend
from longitude.ontology import ontology
from longitude.storylines.answers import Name, Parts
from longitude.storylines.cast import FRIEND, MOTHER, SISTER, SPOUSE
from longitude.storylines.chances import Between, Drawn, OneOf, When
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
    as_if,
)
from longitude.storylines.storyline import Storyline

REPLACES = {"cyanocobalamin": "vitamin_b12_deficiency", "copper_gluconate": "copper_deficiency"}
RESPONSE_FL = 5  # the fall in MCV that counts as a response

# The year of the first course; that in which both are told; and that of the old report, clear of all three.
YEARS = OneOf(
    *(
        (year, told, report)
        for year, told, report in product(range(2016, 2019), range(2015, 2025), range(2015, 2025))
        if told >= year + 5 and not year - 1 <= report <= year + 4 and 2 <= abs(told - report) <= 8
    )
)
EARLY, LATE, MONTH, ABROAD = YEARS.part(0), YEARS.part(0) + 3, Between(1, 5), When(Between(2007, 2011), 6)
ILL, WELL = {"mcv": 101, "hemoglobin": 11.8, "wbc": 3.9}, {"mcv": 89, "hemoglobin": 13.3, "wbc": 5.8}
TODAY: dict[str, float | Drawn] = {
    "hemoglobin": 11.0,
    "mcv": Between(103, 106),
    "wbc": 3.4,
    "folate_level": Between(14, 19, 0.5),
}
TODAY |= {"ferritin": Between(60, 95), "tsh": Between(1.2, 2.6, 0.1), "hba1c": 5.3}


def counts_recover_in(year: Drawn) -> Curves:
    days = *(When(year, MONTH + months) for months in (0, 3, 9, 30)), When(2024), When(2024, 11)
    return {a: list(zip(days, (ILL[a], WELL[a], WELL[a], ILL[a], ILL[a], TODAY[a]), strict=True)) for a in ILL}


def remedy(drug: str, year: Drawn) -> Draft:
    dates = {"start": When(year, MONTH), "end": When(year, MONTH + 7)}
    return Draft(Medication, drug, action="take", details={"courses": 1}).but(**dates)


class NumbFeet(Storyline):
    id = "S04"
    category = "diagnostic_synthesis"
    reasoning = "chain"
    minds = "autoimmune blood cancer daily_drugs gut hormones liver nerves surgery"
    patient = Reservation(
        sex="F",
        age=(50, 64),
        forbids=concepts("""
            nutrient_deficiency cause_of_deficiency b12_level cyanocobalamin copper_gluconate zinc_gluconate
            multivitamin ferrous_sulfate folic_acid metformin acid_suppressant nitrous_oxide immunosuppressant
            anticonvulsant sulfasalazine colchicine anemia neuropathy diabetes thyroid_disease liver_disease
            alcohol_use_disorder multiple_sclerosis bowel_disease irritable_bowel_syndrome obesity
            upper_endoscopy esophagram abdominal_imaging endometriosis
        """),
    )
    standing = (
        Draft(Medication, "ferrous_sulfate", action="take", dose=325, unit="mg", route="PO", frequency="daily"),
        Draft(Medication, "folic_acid", action="take", dose=400, unit="mcg", route="PO", frequency="daily"),
    )
    visit = Scene(
        "numb_feet_today",
        facts=[Draft(Observation, name, value=value, coded=True, section="results") for name, value in TODAY.items()],
    )

    questions = (
        "What is the most likely diagnosis, and what underlying condition led to it?",
        "Name the likeliest diagnosis for today's presentation, and the underlying condition that brought it about.",
        "Which diagnosis best explains the current complaint, and which underlying condition is responsible for it?",
        "What most probably accounts for the latest visit's findings, and what predisposed this patient to it?",
    )
    answer = Parts.of(
        diagnosis=Name.among("diagnosis", "nutrient_deficiency"),
        underlying_condition=Name.among("condition", "cause_of_deficiency"),
    )

    counts = TrendHop(
        Trend("mcv"),
        panel="cbc",
        draws=[*(When(y, MONTH + months) for y in (EARLY, LATE) for months in (-2, 4, 7)), When(LATE, MONTH + 30)],
        values=[counts_recover_in(EARLY), counts_recover_in(LATE)],
        jitter={"mcv": 1.4, "hemoglobin": 0.2, "wbc": 0.25},
        until=(2023, 12),
    )
    remedies = Hop(
        tuple(Pattern(Medication, drug, action="take") for drug in REPLACES),
        Scene(ANY_DOCUMENT, YEARS.part(1)),
        [[remedy("cyanocobalamin", a), remedy("copper_gluconate", b)] for a, b in ((EARLY, LATE), (LATE, EARLY))],
        about="blood nerves",
    )
    gut = Hop(
        (Pattern(Procedure, "upper_gut_history"), Pattern(Condition, "upper_gut_history")),
        Scene(ANY_DOCUMENT, YEARS.part(2)),
        [
            Draft(kind, concept, start=ABROAD, details={"follow_up": "none"})
            for kind, concept in ((Procedure, "gastric_bypass"), (Condition, "celiac_disease"))
        ],
        withheld=Draft(Condition, "upper_gut_history", start=ABROAD),
        about="gut surgery",
        unless="upper_endoscopy abdominal_imaging bowel_disease obesity",
    )
    zinc = Pattern(Exposure, "zinc_excess")

    def during(self, found: Found, course: Medication) -> list[Observation]:
        """The counts from when a course could have worked until just after it."""
        first, last = Month.of(known(course.start)) + 3, Month.of(known(course.end)) + 2
        return [each for each in found.all(Observation, self.counts) if first <= Month.of(each.day) <= last]

    def effective(self, found: Found) -> Medication:
        def worked(course: Medication) -> bool:
            before = [known(c.value) for c in found.all(Observation, self.counts) if c.day < known(course.start)]
            lowest = min((known(each.value) for each in self.during(found, course)), default=None)
            return known(next(reversed(before), None)) - known(lowest) >= RESPONSE_FL

        courses = [course for course in found.all(Medication, self.remedies) if worked(course)]
        if len({course.concept for course in courses}) != 1:
            raise Undetermined
        return courses[0]

    def decide(self, found: Found) -> tuple[str, str]:
        """What is lacking is the one nutrient on which the MCV fell. The reason is the one thing in the history
        that keeps it from being absorbed, which for copper can be too much zinc."""
        deficiency = REPLACES[self.effective(found).concept]
        if deficiency == "copper_deficiency" and found.all(Exposure, self.zinc):
            return deficiency, "zinc_excess"
        causes = {f.concept for f in found.all(Fact, self.gut) if deficiency in ontology()[f.concept].all("causes")}
        if len(causes) != 1:
            raise Undetermined
        return deficiency, causes.pop()

    def sides(self, found: Found) -> tuple[list[Observation], list[Observation]]:
        recovered = self.during(found, self.effective(found))
        large = max(known(each.value) for each in recovered) + RESPONSE_FL
        results = (each for each in found.all(Observation, self.counts) if Month.of(each.day) >= CITED_FROM)
        return [each for each in results if known(each.value) >= large], recovered

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, OneOf(EARLY + 1, EARLY + 2, EARLY + 4)),
            remedy("cyanocobalamin", EARLY).but(subject=OneOf(SISTER, FRIEND)),
            reads_as=(remedies, 0),
            about="blood",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Procedure, "gastric_bypass", subject=MOTHER),
            reads_as=(gut, 0),
            about="gut",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "celiac_disease", subject=OneOf(SPOUSE, FRIEND)),
            reads_as=(gut, 1),
            about="gut",
        ),
        Distractor(
            Scene(NOTE_OR_LAB, LATE, (6, 9)),
            Draft(Observation, "mcv", value=Between(87, 91)),
            corrected="entered_in_error",
            reads_as=(counts, 1),
            about="blood",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Exposure, "zinc_excess", status="ruled_out"),
            about="eyes_mouth_skin",
            status="confirmed",
        ),
    )
    source = "The response of the blood counts to each nutrient; no guideline is needed."
    checked = (
        "That copper deficiency mimics B12 myelopathy, can be macrocytic, follows gastric bypass or an enteropathy, "
        "and recovers on oral copper, against reports in PubMed Central and Blood. Time to relapse was not confirmed."
    )
