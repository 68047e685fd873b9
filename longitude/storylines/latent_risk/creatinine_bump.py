"""S08. Creatinine rose, within its range, during one of two short courses, and a neck scan showed abnormal arteries."""

from longitude.backbone import Reservation, concepts
from longitude.dates import Month
from longitude.graph import Finding, Medication, Observation, Pattern, Trend
from longitude.storylines.answers import Name
from longitude.storylines.cast import FRIEND, SPOUSE, STEPSISTER
from longitude.storylines.chances import Between, Drawn, OneOf, When
from longitude.storylines.query import Found, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Curves, Distractor, Draft, Hop, Scene, TrendHop
from longitude.storylines.storyline import Storyline

# The years of the two courses, of their telling and of the scan. The last two are far from all the others.
YEARS = OneOf(
    *(
        (first, second, told, scan)
        for first in range(2015, 2021)
        for second in (first + 1, first + 2)
        for told in range(second + 2, 2024)
        for scan in range(2015, 2024)
        if all(abs(scan - other) >= 2 for other in (first, second, told))
    )
)
EARLIER, LATER, MONTH = YEARS.part(0), YEARS.part(1), Between(3, 5)
LEVELS = OneOf((0.60, 0.87), (0.63, 0.90), (0.66, 0.94), (0.68, 0.97))  # her usual creatinine, and the raised one
ACE_INHIBITOR = OneOf(("lisinopril", 20), ("benazepril", 20), ("ramipril", 10), ("enalapril", 20))


def raised_in(year: Drawn) -> Curves:
    return {
        "creatinine": [(When(year, MONTH + n), LEVELS.part(level)) for n, level in ((0, 0), (1, 1), (5, 1), (6, 0))]
    }


def course(drug: str | Drawn, dose: int | Drawn, year: Drawn) -> Draft:
    dates = {"start": When(year, MONTH), "end": When(year, MONTH + 4)}
    return Draft(Medication, drug, action="take", dose=dose, unit="mg", details={"from": "work clinic"}).but(**dates)


class CreatinineBump(Storyline):
    id = "S08"
    category = "latent_risk_identification"
    reasoning = "chain"
    twins = True
    minds = "kidney heart daily_drugs allergy clotting nerves hormones"
    patient = Reservation(
        sex="F",
        age=(52, 62),
        has=("hypertension",),
        forbids=concepts("""
            ace_inhibitor angiotensin_receptor_blocker thiazide loop_diuretic mineralocorticoid_antagonist fenofibrate
            nsaid trimethoprim_sulfamethoxazole lithium diabetes kidney_disease heart_disease cerebrovascular_event
            neck_artery_disease hazard_with_renin_blockade neck_imaging abdominal_imaging renal_ultrasound angioedema
            dehydration gastroenteritis pyelonephritis ureteral_stone systemic_lupus_erythematosus
        """),
    )
    visit = Scene("adding_losartan_today")

    questions = (
        "Does the way her laboratory values have behaved point to an undiagnosed condition that makes today's plan "
        "hazardous? If so, name it, with the type that her history favors.",
        "Do her past laboratory values warn of an unrecognized disease that makes today's prescription risky? If "
        "they do, name the disease and the type that other evidence supports.",
        "Is there a laboratory signal, anywhere in this chart, of a hidden disorder that makes today's new drug "
        "unsafe? If so, which disorder, and of which type given her other findings?",
        "Judging by how her laboratory values responded to earlier therapy, should an undiagnosed condition be "
        "suspected before today's plan proceeds? If so, name it and the type that her history suggests.",
    )
    answer = Name.among("condition, with its type", "hazard_with_renin_blockade").or_none(
        "those values give no such sign"
    )

    creatinine = TrendHop(
        Trend("creatinine"),
        panel="bmp",
        draws=[When(year, MONTH + later) for year in (EARLIER, LATER) for later in (-2, 1, 3, 6)],
        values=[raised_in(EARLIER), raised_in(LATER)],
        jitter={"creatinine": 0.015},
        until=(2023, 9),
    )
    courses = Hop(
        tuple(Pattern(Medication, drug, action="take") for drug in ("ace_inhibitor", "fenofibrate")),
        Scene(ANY_DOCUMENT, YEARS.part(2), (1, 9)),
        [
            [course(ACE_INHIBITOR.part(0), ACE_INHIBITOR.part(1), one), course("fenofibrate", 145, other)]
            for one, other in ((EARLIER, LATER), (LATER, EARLIER))
        ],
        about="daily_drugs heart",
    )
    neck = Hop(
        Pattern(Finding, "neck_artery_disease"),
        Scene(STAFF_NOTE, YEARS.part(3), (1, 9)),
        [Draft(Finding, "neck_artery_plaque"), Draft(Finding, "neck_artery_beading")],
        about="heart nerves clotting",
    )

    def rose_during(self, found: Found, taken: Medication) -> bool:
        first, last = Month.of(known(taken.start)), Month.of(known(taken.end))
        results = [(Month.of(each.day), known(each.value)) for each in found.all(Observation, self.creatinine)]
        before = next((value for month, value in reversed(results) if month < first), None)
        during = max((value for month, value in results if first < month <= last), default=None)
        return known(during) >= 1.3 * known(before)

    def decide(self, found: Found) -> str | None:
        """A rise in creatinine of 30% on an ACE inhibitor suggests renal artery stenosis, most likely from the disease
        seen in other arteries. The same rise on fenofibrate is a known, reversible effect of that drug."""
        blockers = [each for each in found.all(Medication, self.courses) if is_a(each.concept, "ace_inhibitor")]
        if not any(self.rose_during(found, each) for each in blockers):
            return None
        beaded = is_a(found.latest(Finding, self.neck).concept, "neck_artery_beading")
        return "renal_fibromuscular_dysplasia" if beaded else "atherosclerotic_renal_artery_stenosis"

    def sides(self, found: Found) -> tuple[list[Observation], list[Observation]]:
        results = found.all(Observation, self.creatinine)
        usual = known(min((known(each.value) for each in results), default=None))
        return [r for r in results if known(r.value) <= 1.1 * usual], [
            r for r in results if known(r.value) >= 1.3 * usual
        ]

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, EARLIER, (6, 9)),
            Draft(Medication, ACE_INHIBITOR.part(0), action="take", subject=SPOUSE, details={"from": "own doctor"}),
            reads_as=(courses, 0),
            about="heart",
        ),
        Distractor(
            Scene(STAFF_NOTE, EARLIER, (6, 7)),
            Draft(
                Observation,
                "creatinine",
                value=Between(0.98, 1.08, 0.01),
                status="superseded",
                details={"from": "meter"},
            ),
            reads_as=(creatinine, 0),
            about="kidney",
        ),
        Distractor(
            Scene(STAFF_NOTE, LATER, (6, 7)),
            Draft(Observation, "creatinine", value=Between(0.98, 1.08, 0.01), details={"from": "fax"}),
            corrected="entered_in_error",
            reads_as=(creatinine, 1),
            about="kidney",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "neck_artery_beading", subject=STEPSISTER),
            reads_as=(neck, 1),
            about="heart family",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "neck_artery_plaque", subject=FRIEND),
            reads_as=(neck, 0),
            about="heart",
        ),
    )
    source = "Hypertension Canada's clues to renovascular hypertension (2017), and ACCORD on fenofibrate (2012)."
    checked = (
        "The 30% rise, and atherosclerosis or dysplasia in another artery, against Hypertension Canada's list. "
        "The reversible rise on fenofibrate, against ACCORD's abstracts in Diabetes Care and Diabetologia."
    )
