"""S05. A low potassium came up once: off licorice, or on tablets. If on tablets, an old scan has the cause."""

from itertools import product

from longitude.backbone import Reservation, concepts
from longitude.dates import Month
from longitude.graph import Exposure, Finding, Medication, Observation, Pattern, Trend
from longitude.storylines.answers import Name
from longitude.storylines.cast import FRIEND, SPOUSE, STEPSISTER
from longitude.storylines.chances import Between, Drawn, OneOf, When
from longitude.storylines.query import Found, is_a, known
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

POINTS_TO = {"lipid_rich_adrenal_nodule": "primary_aldosteronism", "beaded_renal_artery": "renovascular_hypertension"}
PLAINLY_NORMAL, WASHOUT_MONTHS = 3.8, 2

# The year of the first spell; that in which both are told; and that of the scan, clear of all three.
YEARS = OneOf(
    *(
        (year, told, scan)
        for year, told, scan in product(range(2016, 2021), range(2015, 2025), range(2015, 2025))
        if told >= year + 4 and not year - 1 <= scan <= year + 3 and 2 <= abs(told - scan) <= 8
    )
)
EARLY, LATE, MONTH = YEARS.part(0), YEARS.part(0) + 2, Between(1, 4)
SEEN = {"side": OneOf("left", "right"), "size": Between(14, 22)}
TODAY = {"potassium": OneOf(3.1, 3.2), "bicarbonate": Between(29, 31), "creatinine": 0.8, "magnesium": 2.0}


def normal_in(year: Drawn) -> Curves:
    return {"potassium": [(When(year, MONTH + months), k) for months, k in ((0, 3.25), (2, 4.2), (8, 4.3), (9, 3.25))]}


def off_licorice(year: Drawn) -> Draft:
    return Draft(Exposure, "licorice_break", start=When(year, MONTH), end=When(year, MONTH + 7))


def on_tablets(year: Drawn) -> Draft:
    dates = {"start": When(year, MONTH), "end": When(year, MONTH + 7)}
    return Draft(Medication, "potassium_chloride", action="take", details={"courses": 1}).but(**dates)


class LowPotassium(Storyline):
    id = "S05"
    category = "diagnostic_synthesis"
    reasoning = "chain"
    twins = True
    minds = "cancer daily_drugs genes gut heart hormones kidney"
    patient = Reservation(
        sex="F",
        age=(42, 56),
        has=("hypertension",),
        levels={"bicarbonate": (27, 30)},
        forbids=concepts("""
            cause_of_hypokalemia thiazide loop_diuretic mineralocorticoid_antagonist ace_inhibitor
            angiotensin_receptor_blocker potassium_chloride laxative corticosteroid kidney_disease heart_failure
            bowel_disease irritable_bowel_syndrome type_1_diabetes pregnancy abdominal_imaging renal_ultrasound
            upper_abdominal_finding lumbar_mri
        """),
    )
    visit = Scene(
        "leg_cramps_today",
        facts=[Draft(Observation, name, value=value, coded=True, section="results") for name, value in TODAY.items()],
    )

    questions = (
        "What is the most likely main cause of the electrolyte abnormality on today's panel?",
        "Which single cause best accounts for this patient's electrolyte disturbance?",
        "Name the diagnosis that is most probably responsible for the current electrolyte abnormality.",
        "What is the likeliest chief explanation for the abnormal electrolytes at the latest visit?",
    )
    answer = Name.among("cause", "cause_of_hypokalemia")

    potassium = TrendHop(
        Trend("potassium"),
        panel="bmp",
        draws=[*(When(y, MONTH + months) for y in (EARLY, LATE) for months in (-3, 3, 6)), When(LATE, MONTH + 12)],
        values=[normal_in(EARLY), normal_in(LATE)],
        jitter={"potassium": 0.16},
        until=(2023, 12),
    )
    spells = Hop(
        (Pattern(Exposure, "licorice_break"), Pattern(Medication, "potassium_chloride", action="take")),
        Scene(ANY_DOCUMENT, YEARS.part(1)),
        [[off_licorice(a), on_tablets(b)] for a, b in ((EARLY, LATE), (LATE, EARLY))],
        about="kidney hormones heart",
    )
    scan = Hop(
        Pattern(Finding, "upper_abdominal_finding"),
        Scene(ANY_DOCUMENT, YEARS.part(2)),
        [Draft(Finding, finding, details=SEEN) for finding in POINTS_TO],
        withheld=Draft(Finding, "upper_abdominal_finding"),
        about="kidney hormones heart",
        unless="abdominal_imaging renal_ultrasound",
    )
    diuretics = Pattern(Medication, "thiazide", action="take")

    def without_licorice(self, found: Found) -> list[Observation]:
        spell = found.latest(Exposure, self.spells)
        first, last = Month.of(known(spell.start)) + WASHOUT_MONTHS, Month.of(known(spell.end))
        return [each for each in found.all(Observation, self.potassium) if first <= Month.of(each.day) <= last]

    def decide(self, found: Found) -> str:
        """Licorice is the cause if the potassium was normal without it, whatever a scan shows. If it stayed low, the
        cause is a diuretic if one is taken, and otherwise what the scan shows. A rise on tablets tells nothing."""
        if known(min((known(each.value) for each in self.without_licorice(found)), default=None)) >= PLAINLY_NORMAL:
            return "licorice_pseudoaldosteronism"
        if found.all(Medication, self.diuretics):
            return "diuretic_hypokalemia"
        seen = found.latest(Finding, self.scan).concept
        return known(next((cause for finding, cause in POINTS_TO.items() if is_a(seen, finding)), None))

    def sides(self, found: Found) -> tuple[list[Observation], list[Observation]]:
        without = self.without_licorice(found)
        results = (each for each in found.all(Observation, self.potassium) if Month.of(each.day) >= CITED_FROM)
        return [each for each in results if each not in without], without

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "lipid_rich_adrenal_nodule", subject=OneOf(SPOUSE, FRIEND)),
            reads_as=(scan, 0),
            about="hormones",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "beaded_renal_artery", subject=STEPSISTER),
            reads_as=(scan, 1),
            about="kidney family",
        ),
        Distractor(
            Scene(NOTE_OR_LAB, EARLY, (6, 8)),
            Draft(Observation, "potassium", value=Between(4.3, 4.7, 0.1), status="superseded"),
            reads_as=(potassium, 0),
            about="kidney",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, OneOf(EARLY + 1, EARLY + 2, EARLY + 4)),
            on_tablets(EARLY).but(subject=SPOUSE),
            reads_as=(spells, 1),
            about="kidney",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, OneOf("chlorthalidone", "indapamide"), action="prescribe"),
            corrected="never_taken",
            believed=Draft(Medication, "chlorthalidone", action="take"),
            about="daily_drugs heart kidney",
        ),
    )
    source = "Recovery on withdrawal, and then the anatomical cause of potassium wasting; no guideline is needed."
    checked = (
        "The three causes of hypertension with hypokalemia, recovery off licorice, and the beaded artery, against "
        "abstracts in PubMed. The gold is the likeliest cause: no renin or aldosterone confirms it."
    )
