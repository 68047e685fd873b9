"""X04. A drug from another office came before a cough, which is dated only by a wedding."""

from longitude.backbone import Reservation, Role, concepts
from longitude.graph import PATIENT, Finding, Medication, Pattern
from longitude.storylines.answers import Name, Number, Parts
from longitude.storylines.cast import BROTHER, FRIEND
from longitude.storylines.chances import After, Between, Drawn, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, known
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(2016)
LATER = Shuffled(SECOND, THIRD)
BRIDE, GROOM = Role("bride", "niece"), Role("groom", "nephew")
STARTED, MARRIED = Shuffled(*range(1, 13)), Shuffled(*range(3, 10))
NIGHTLY = Draft(
    Medication, "nitrofurantoin", action="start", dose=OneOf(50, 100), unit="mg", indication="cystitis_prevention"
)
AMIODARONE = Draft(Medication, "amiodarone", action="start", start=When(FIRST - 1, STARTED[2]))


def cough(months: Drawn) -> Draft:
    return Draft(Finding, "lasting_dry_cough", anchor=After("wedding", BRIDE, months))


class DrugToSymptom(Storyline):
    id = "X04"
    category = "temporal_reasoning"
    reasoning = "chain"
    minds = "lungs daily_drugs autoimmune cancer heart kidney infection allergy family"
    patient = Reservation(
        sex="F",
        age=(62, 80),
        forbids=concepts("""
            pneumotoxic_drug immunosuppressant biologic chemotherapy radiotherapy ace_inhibitor wedding cough_symptom
            asthma copd pneumonia acute_bronchitis upper_respiratory_infection influenza covid_19 lung_lesion
            chest_radiograph spirometry heart_failure atrial_fibrillation rheumatoid_arthritis bowel_disease
            systemic_lupus_erythematosus chronic_kidney_disease urinary_tract_infection overactive_bladder
            coronary_artery_disease anemia
        """),
    )
    visit = Scene("lung_scan_today")

    questions = (
        "Which medicine most likely explains today's scan, and how many calendar months into its continuous use "
        "was the onset of the earliest related symptom?",
        "Name the likeliest drug culprit for today's imaging findings, and give the latency, in calendar months, "
        "between the beginning of its continuous use and symptom onset.",
        "What medication is the probable cause of the abnormal CT? By how many calendar months did the beginning of "
        "its continuous use precede symptom onset in this illness?",
        "If today's imaging reflects drug toxicity, which agent is responsible, and what interval in calendar months "
        "separates initiation of its continuous use from symptom onset?",
    )
    answer = Parts.of(
        medicine=Name.among("medicine", "pneumotoxic_drug", "ace_inhibitor", "statin"), months=Number(unit="months")
    )

    drug = Hop(
        Pattern(Medication, "pneumotoxic_drug", action="start"),
        Scene(ANY_DOCUMENT, FIRST),
        [NIGHTLY.but(start=When(FIRST - 1, STARTED[n])) for n in (0, 1)],
        about="daily_drugs infection kidney",
        unless="urinary_tract_infection chronic_kidney_disease",
    )
    wedding = Hop(
        Pattern(Finding, "wedding", of="niece"),
        Scene(ANY_DOCUMENT, LATER[0]),
        [Draft(Finding, "wedding", subject=BRIDE, start=When(SECOND - 1, MARRIED[n])) for n in (0, 1)],
        about="family",
    )
    symptom = Hop(
        Pattern(Finding, "lasting_dry_cough"),
        Scene(ANY_DOCUMENT, LATER[1]),
        [cough(Between(-3, -1)), cough(Between(1, 3))],
        withheld=Draft(Finding, "lasting_dry_cough"),
        about="lungs",
    )

    def decide(self, found: Found) -> tuple[str, int]:
        """The culprit is the last drug that can scar the lungs to have been started before the lasting cough.
        The latency is the difference between the two calendar months."""
        onset = min((found.month(each, self.wedding) for each in found.all(Finding, self.symptom)), default=None)
        latencies = ((known(onset) - found.month(each), each.concept) for each in found.all(Medication, self.drug))
        months, culprit = known(min((each for each in latencies if each[0] >= 0), default=None))
        return culprit, months

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, FIRST - 1),
            Draft(Medication, "amiodarone", action="prescribe"),
            corrected="never_taken",
            believed=AMIODARONE,
            instead_of=(drug,),
        ),
        as_if(
            Scene(ANY_DOCUMENT, OneOf(FIRST, SECOND, THIRD)),
            AMIODARONE.but(subject=OneOf(BROTHER, FRIEND)),
            instead_of=(drug,),
            about="heart",
            subject=PATIENT,
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "nitrofurantoin", action="finish", days=5, start=When(Between(2011, 2013), STARTED[3])),
            instead_of=(drug,),
            about="infection kidney allergy",
            action="start",
        ),
        as_if(
            Scene(ANY_DOCUMENT, FIRST + 1),
            Draft(Finding, "passing_cough", start=When(FIRST, Between(1, 6))),
            about="lungs",
            concept="lasting_dry_cough",
        ),
        as_if(
            Scene(ANY_DOCUMENT, SECOND + 1),
            Draft(Finding, "wedding", subject=GROOM, start=When(SECOND, MARRIED[2])),
            instead_of=(wedding,),
            about="family",
            subject=BRIDE,
        ),
    )
    source = "The US label of nitrofurantoin, as of 2024, on chronic lung reactions. The interval is arithmetic."
    checked = (
        "That cough and interstitial change come on after six months or more of continuous use, against the "
        "Macrodantin label as GlobalRPh reprints it. Every planted interval is longer than that."
    )
