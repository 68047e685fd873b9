"""T01. An old bloodstream infection decides whether a dose is needed, and a reaction and an ECG decide which."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Allergy, Condition, Medication, Observation, Pattern
from longitude.storylines.answers import Name
from longitude.storylines.cast import BROTHER, SISTER, SPOUSE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
ILLNESS, COURSE = When(Between(2004, 2012), Between(1, 12)), When(SECOND - 1, Between(1, 12))
LONG_QTC = 480  # ms, above the upper limit for either sex


class DentalProphylaxis(Storyline):
    id = "T01"
    category = "treatment_selection"
    reasoning = "parallel"
    twins = True
    minds = "lungs allergy daily_drugs heart infection liver surgery"
    patient = Reservation(
        age=(45, 64),
        forbids=concepts("""
            heart_disease bloodstream_infection corrected_qt electrocardiogram heart_imaging syncope benign_palpitations
            beta_lactam macrolide doxycycline no_known_allergies liver_disease pregnancy warfarin antiarrhythmic
            ssri venlafaxine mirtazapine tricyclic trazodone antipsychotic lithium hydroxychloroquine hydroxyzine
            solifenacin alfuzosin atomoxetine tizanidine antiemetic fluoroquinolone fluconazole
        """),
    )
    visit = Scene("extraction_query_today")

    questions = tuple(
        f"{asked} The dentist prefers amoxicillin, then azithromycin, then doxycycline, "
        "passing over any whose US label warns against it for this patient."
        for asked in (
            "Under the 2021 AHA statement, what should be taken before the extraction, if anything?",
            "Does the 2021 AHA statement call for a drug ahead of this extraction, and if so which?",
            "Going by the AHA's 2021 statement, which premedication, if any, does the planned extraction need?",
            "A tooth is to be pulled. What, if anything, should be given beforehand under AHA guidance of 2021?",
        )
    )
    answer = Name.among("drug", "antibiotic").or_none("nothing is needed")

    infection = Hop(
        Pattern(Condition, "bloodstream_infection"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Condition, each, start=ILLNESS) for each in ("uncomplicated_bacteremia", "infective_endocarditis")],
        about="heart infection",
    )
    reaction = Hop(
        Pattern(Allergy, "penicillin"),
        Scene(ANY_DOCUMENT, SECOND),
        [
            Draft(Allergy, "amoxicillin_clavulanate", effect=each, start=COURSE)
            for each in ("mild_nausea", "anaphylaxis")
        ],
        about="allergy",
    )
    tracing = Hop(
        Pattern(Observation, "corrected_qt"),
        Scene(STAFF_NOTE, THIRD),
        [Draft(Observation, "corrected_qt", value=each) for each in (Between(392, 422), Between(508, 534))],
        about="heart genes",
        unless="electrocardiogram heart_disease",
    )
    risks = Pattern(Condition, "highest_endocarditis_risk")

    def decide(self, found: Found) -> str | None:
        """Only the hearts at highest risk, such as one that has had endocarditis, need a dose. A serious reaction
        to a penicillin passes over amoxicillin, and a long QT interval passes over azithromycin."""
        conditions = found.all(Condition, self.infection, self.risks)
        if not any(is_a(each.concept, "highest_endocarditis_risk") for each in conditions):
            return None
        if not any(is_a(each.effect, "serious_drug_reaction") for each in found.all(Allergy, self.reaction)):
            return "amoxicillin"
        long_qt = any(known(each.value) > LONG_QTC for each in found.all(Observation, self.tracing))
        return "doxycycline" if long_qt else "azithromycin"

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "mitral_prolapse_without_leak"),
            reads_as=(infection, 1),
            about="heart",
            unless="heart_disease",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Observation, "corrected_qt", value=Between(505, 540), status="superseded"),
            reads_as=(tracing, 1),
            about="heart",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Allergy, "amoxicillin", effect="anaphylaxis", subject=OneOf(SPOUSE, SISTER, BROTHER)),
            about="allergy",
            subject=PATIENT,
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "amoxicillin", action="finish", days=OneOf(7, 10), start=When(Between(2003, 2012), 2)),
            reads_as=(reaction, 0),
            about="allergy",
        ),
    )
    source = "The AHA statement on preventing viridans streptococcal endocarditis (2021), and the drugs' US labels."
    checked = (
        "The qualifying conditions and procedures, against summaries of the AHA statement; the QT warning, against "
        "the FDA's 2012 labeling change for azithromycin; and the penicillin contraindication, against quoted "
        "Augmentin label text. Doxycycline's place in the 2021 table is from general knowledge."
    )
