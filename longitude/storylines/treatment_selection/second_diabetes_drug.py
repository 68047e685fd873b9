"""T09. Someone known by her first name had thyroid cancer. Its type, who she is, and an old reaction pick the drug."""

from longitude.backbone import Reservation, Role, concepts
from longitude.graph import PATIENT, Allergy, Condition, Kinship, Medication, Pattern
from longitude.graph.paths import ANYONE
from longitude.storylines.answers import Name
from longitude.storylines.cast import BROTHER, COUSIN
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
SHE, IN_LAW = Role("known_by_name", sex="F"), Role("brother_in_law", "brother_in_law")
MEDULLARY = "medullary_thyroid_cancer"


class SecondDiabetesDrug(Storyline):
    id = "T09"
    category = "treatment_selection"
    reasoning = "chain"
    twins = True
    minds = "allergy cancer daily_drugs family genes hormones kidney"
    patient = Reservation(
        age=(50, 72),
        has=("type_2_diabetes",),
        forbids=concepts("""
            glp_1_agonist sglt2_inhibitor dpp_4_inhibitor sulfonylurea pioglitazone insulin thyroid_cancer
            thyroid_ultrasound ace_inhibitor no_known_allergies kidney_disease heart_failure acute_pancreatitis
            diabetic_ketoacidosis type_1_diabetes pregnancy
        """),
    )
    visit = Scene("sugars_today")

    questions = tuple(
        f"{asked} Pass over an option only for a contraindication in its US label as of 2024."
        for asked in (
            "The plan is semaglutide, or failing that empagliflozin, or failing that sitagliptin. Which is added?",
            "Which drug should join metformin, if the preference runs semaglutide, empagliflozin, sitagliptin?",
            "In descending preference the options are semaglutide, empagliflozin and sitagliptin. Which is prescribed?",
            "Semaglutide is preferred, then empagliflozin, then sitagliptin. Which should this patient receive?",
        )
    )
    answer = Name.among("drug", "glucose_lowering_drug")

    tumor = Hop(
        Pattern(Condition, "thyroid_cancer", of=ANYONE),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Condition, each, subject=SHE) for each in ("papillary_thyroid_cancer", MEDULLARY)],
        about="cancer hormones",
    )
    kinship = Hop(
        Pattern(Kinship, "relationship", of=ANYONE, other=PATIENT),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Kinship, each, subject=SHE, other=PATIENT) for each in ("stepsister", "sister")],
        about="family",
    )
    reaction = Hop(
        Pattern(Allergy, "empagliflozin"),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Allergy, "empagliflozin", effect=each) for each in ("transient_polyuria", "angioedema")],
        about="allergy hormones",
    )

    def decide(self, found: Found) -> str:
        """Medullary thyroid cancer in the patient or a blood relative contraindicates semaglutide, and a serious
        hypersensitivity reaction to empagliflozin contraindicates that."""
        told = {each.subject: each.concept for each in found.all(Kinship, self.kinship)}
        in_family = False
        for cancer in found.all(Condition, self.tumor):
            who = known(cancer.subject)
            relation = told.get(who, found.people[who].relation)
            if who == PATIENT or is_a(relation, "blood_relative"):
                in_family = in_family or is_a(cancer.concept, MEDULLARY)
            elif who not in told:
                found.set_aside(cancer)
        if not in_family:
            return "semaglutide"
        allergic = any(is_a(each.effect, "serious_drug_reaction") for each in found.all(Allergy, self.reaction))
        return "sitagliptin" if allergic else "empagliflozin"

    distractors = (
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, MEDULLARY, subject=IN_LAW, details={"kin": "by marriage"}),
            about="cancer hormones",
            subject=BROTHER,
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "medullary_sponge_kidney", subject=OneOf(BROTHER, COUSIN)),
            believed=Draft(Condition, MEDULLARY, subject=BROTHER),
            about="kidney",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Allergy, "lisinopril", effect="angioedema", start=When(Between(2005, 2012), Between(1, 12))),
            reads_as=(reaction, 1),
            about="allergy",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2018, 2024)),
            Draft(Medication, "semaglutide", action="prescribe"),
            corrected="never_taken",
            reads_as=(tumor, 0),
            about="hormones",
        ),
    )
    source = "The contraindications in the US labels of the three drugs, as of 2024."
    checked = (
        "Semaglutide with a family history of medullary thyroid carcinoma, and empagliflozin after angioedema, against "
        "the makers' safety statements for Ozempic and Jardiance. Sitagliptin's label was seen only in summary."
    )
