"""L03. A brief spell, a hospital stay and a leg test all happened elsewhere, and none was ever coded."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Condition, Finding, Observation, Pattern
from longitude.storylines.answers import Number
from longitude.storylines.cast import BROTHER, SISTER
from longitude.storylines.chances import Between, OneOf, years
from longitude.storylines.query import Found, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
SPELL = {"minutes": Between(15, 40, 5), "side": OneOf("left", "right")}
STAY = {"nights": Between(3, 6)}
ITEMS = {
    ("heart_failure",): 1,
    ("hypertension",): 1,
    ("diabetes",): 1,
    ("stroke", "transient_ischemic_attack"): 2,
    ("myocardial_infarction", "arterial_disease"): 1,
}


def cha2ds2_vasc(found: Found, history: list[str]) -> int:
    """Each item counts once, however many of the conditions in `history` meet it."""
    met = (points for item, points in ITEMS.items() if any(is_a(had, each) for had in history for each in item))
    return sum(met) + (found.age() >= 65) + (found.age() >= 75) + (found.people[PATIENT].sex == "F")


class StrokeRiskScore(Storyline):
    id = "L03"
    category = "latent_risk_identification"
    reasoning = "parallel"
    minds = "heart nerves clotting hormones daily_drugs"
    patient = Reservation(
        sex="M",
        age=(66, 73),
        forbids=concepts("""
            heart_disease hypertension diabetes cerebrovascular_event venous_thromboembolism arterial_disease migraine
            antihypertensive loop_diuretic glucose_lowering_drug anticoagulant antiplatelet heart_imaging syncope
            coronary_calcium_scan ankle_brachial_index chronic_kidney_disease
        """),
        levels={"systolic": (106, 126), "diastolic": (62, 78), "glucose": (76, 99), "hba1c": (4.9, 5.5)},
    )
    visit = Scene("first_fibrillation_today")

    questions = (
        "What is his CHA2DS2-VASc score?",
        "Work out this patient's CHA2DS2-VASc score as of today.",
        "How many points does he have on CHA2DS2-VASc?",
        "Taking the whole record into account, what does his CHA2DS2-VASc add up to?",
    )
    answer = Number(unit="points")

    spell = Hop(
        Pattern(Condition, "brief_neurologic_spell"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Condition, cause, details=SPELL) for cause in ("migrainous_spell", "transient_ischemic_attack")],
        withheld=Draft(Condition, "brief_neurologic_spell", details=SPELL),
        about="nerves clotting",
    )
    stay = Hop(
        Pattern(Condition, "admission_for_breathlessness"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Condition, f"admission_for_{cause}", details=STAY) for cause in ("lung_infection", "heart_failure")],
        about="heart lungs",
        unless="heart_disease",
    )
    legs = Hop(
        Pattern(Observation, "ankle_brachial_index"),
        Scene(STAFF_NOTE, THIRD),
        [
            Draft(Observation, "ankle_brachial_index", value=index)
            for index in (Between(1.06, 1.22, 0.01), Between(0.55, 0.72, 0.01))
        ],
        about="heart",
    )
    heart = Pattern(Condition, "heart_disease")
    brain = Pattern(Condition, "stroke")
    arteries = Pattern(Condition, "arterial_disease")
    pressure = Pattern(Condition, "hypertension")
    sugar = Pattern(Condition, "diabetes")

    def decide(self, found: Found) -> int:
        """Heart failure, hypertension, diabetes, vascular disease, age 65 to 74 and female sex count one each;
        stroke or TIA, and age 75 or over, count two. An ankle index of 0.90 or less is vascular disease."""
        sources = self.heart, self.brain, self.arteries, self.pressure, self.sugar
        history = [each.concept for each in found.all(Condition, self.spell, self.stay, *sources)]
        if any(known(index.value) <= 0.9 for index in found.all(Observation, self.legs)):
            history.append("peripheral_artery_disease")
        return cha2ds2_vasc(found, history)

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "glucose_rise_on_steroids", details={"level": Between(172, 196)}),
            believed=Draft(Condition, "type_2_diabetes"),
            about="hormones",
            unless="diabetes",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "pressure_rise_with_pain", details={"top": Between(154, 172), "bottom": Between(92, 99)}),
            believed=Draft(Condition, "hypertension"),
            about="heart",
            unless="hypertension",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "stroke", subject=OneOf(BROTHER, SISTER), details={"weak": OneOf("left", "right")}),
            about="nerves clotting",
            subject=PATIENT,
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Condition, "myocardial_infarction", details={"wall": OneOf("inferior", "anterior", "lateral")}),
            corrected="entered_in_error",
            about="heart",
            unless="heart_disease",
        ),
    )
    source = "The CHA2DS2-VASc score (Lip et al., 2010), as used in the 2023 ACC/AHA/ACCP/HRS guideline."
    checked = (
        "The items and their points, against WikiDoc and a clinical summary of each item's definition, which counts "
        "claudication and a past admission for heart failure; the ankle index bands, against the MESA study."
    )
