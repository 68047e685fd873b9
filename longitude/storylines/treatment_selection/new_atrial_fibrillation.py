"""T02. An old spell says whether to anticoagulate, an outside echo with what, and another clinic's drugs how much."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Condition, Finding, Medication, Observation, Pattern
from longitude.storylines.answers import Name
from longitude.storylines.cast import BROTHER, FATHER, MOTHER, SISTER
from longitude.storylines.chances import Between, OneOf, years
from longitude.storylines.latent_risk.stroke_risk_score import SPELL, cha2ds2_vasc
from longitude.storylines.query import Found, is_a
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
UNBOOSTED = OneOf("dolutegravir_regimen", "raltegravir_regimen")
BOOSTED = OneOf("boosted_darunavir_regimen", "boosted_darunavir_regimen", "boosted_lopinavir_regimen")


class NewAtrialFibrillation(Storyline):
    id = "T02"
    category = "treatment_selection"
    reasoning = "parallel"
    twins = True
    minds = "heart nerves clotting blood hormones daily_drugs kidney liver infection autoimmune allergy"
    patient = Reservation(
        sex="M",
        age=(50, 62),
        forbids=concepts("""
            heart_disease hypertension diabetes cerebrovascular_event venous_thromboembolism arterial_disease syncope
            antihypertensive glucose_lowering_drug anticoagulant antiplatelet heart_imaging coronary_calcium_scan
            mitral_valve_finding kidney_disease liver_disease anemia systemic_lupus_erythematosus epilepsy obesity
            antiretroviral_regimen strong_cyp3a_inhibitor carbamazepine oxcarbazepine primidone fluconazole triptan
            simvastatin lovastatin alfuzosin colchicine quetiapine lurasidone suvorexant budesonide immunosuppressant
            budesonide_formoterol fluticasone_inhaler fluticasone_salmeterol fluticasone_umeclidinium_vilanterol
            fluticasone_nasal_spray triamcinolone_injection
        """),
        levels={"systolic": (106, 126), "diastolic": (62, 78), "glucose": (76, 99), "hba1c": (4.9, 5.5)},
    )
    visit = Scene("paroxysmal_fibrillation_today")

    questions = (
        "Under the 2023 ACC/AHA/ACCP/HRS guideline and US labels, which anticoagulant, if any, should he start?",
        "Does he need an anticoagulant by the 2023 ACC/AHA/ACCP/HRS guideline? If so, which, dosed per its US label?",
        "Following US labeling and the ACC/AHA/ACCP/HRS guideline of 2023, what anticoagulation, if any, suits him?",
        "Choose his anticoagulant, or none, according to the 2023 ACC/AHA/ACCP/HRS guideline and US labeling.",
    )
    answer = Name.among(
        "drug, with its dose if that is fixed", "apixaban_regimen", "warfarin", "rivaroxaban", "dabigatran", "aspirin"
    ).or_none("no drug is indicated")

    spell = Hop(
        Pattern(Condition, "brief_neurologic_spell"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Condition, cause, details=SPELL) for cause in ("vasovagal_spell", "transient_ischemic_attack")],
        withheld=Draft(Condition, "brief_neurologic_spell", details=SPELL),
        about="nerves clotting",
    )
    valve = Hop(
        Pattern(Condition, "mitral_valve_finding"),
        Scene(STAFF_NOTE, SECOND),
        [
            Draft(Condition, "mild_mitral_leak", details={"area": Between(4.2, 5.4, 0.3)}),
            Draft(Condition, "tight_rheumatic_mitral_valve", details={"area": Between(1.2, 1.4, 0.1)}),
        ],
        about="heart",
        unless="heart_disease echocardiogram",
    )
    therapy = Hop(
        Pattern(Medication, "antiretroviral_regimen", action="take"),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Medication, regimen, action="take") for regimen in (UNBOOSTED, BOOSTED)],
        withheld=Draft(Medication, "antiretroviral_regimen", action="take"),
        about="infection daily_drugs liver hormones",
        unless="statin inhaled_drug corticosteroid anticoagulant anticonvulsant antipsychotic immunosuppressant",
    )
    heart = Pattern(Condition, "heart_disease")
    brain = Pattern(Condition, "stroke")
    arteries = Pattern(Condition, "arterial_disease")
    pressure = Pattern(Condition, "hypertension")
    sugar = Pattern(Condition, "diabetes")
    inhibitors = Pattern(Medication, "combined_pgp_cyp3a_inhibitor", action="take")
    weight = Pattern(Observation, "weight")
    creatinine = Pattern(Observation, "creatinine")

    def decide(self, found: Found) -> str | None:
        """Mitral stenosis or a mechanical valve calls for warfarin, whatever the score. Otherwise any CHA2DS2-VASc
        point besides sex calls for apixaban. Its dose is halved beside a combined P-gp and strong CYP3A inhibitor,
        or with two of age 80, weight 60 kg and creatinine 1.5 mg/dL; with both reasons it is avoided."""
        if any(is_a(each.concept, "valve_needing_warfarin") for each in found.all(Condition, self.valve)):
            return "warfarin"
        sources = self.heart, self.brain, self.arteries, self.pressure, self.sugar
        score = cha2ds2_vasc(found, [each.concept for each in found.all(Condition, self.spell, *sources)])
        if score == (found.people[PATIENT].sex == "F"):
            return None
        drugs = found.all(Medication, self.therapy, self.inhibitors)
        inhibited = any(is_a(each.concept, "combined_pgp_cyp3a_inhibitor") for each in drugs)
        light = any(each.value and each.value <= 60 for each in found.all(Observation, self.weight)[-1:])
        renal = any(each.value and each.value >= 1.5 for each in found.all(Observation, self.creatinine)[-1:])
        frail = (found.age() >= 80) + light + renal >= 2
        return ("apixaban_full_dose", "apixaban_half_dose", "warfarin")[inhibited + frail]

    distractors = (
        as_if(
            Scene(ANY_DOCUMENT, Between(2023, 2024)),
            Draft(Medication, "nirmatrelvir_ritonavir", action="finish", days=5),
            about="infection",
            action="take",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "mechanical_mitral_valve", subject=OneOf(MOTHER, FATHER, SISTER)),
            about="heart",
            subject=PATIENT,
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "normal_outside_echo"),
            corrected="entered_in_error",
            reads_as=(valve, 0),
            about="heart",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "stroke", subject=BROTHER, details={"weak": OneOf("left", "right")}),
            subject=PATIENT,
        ),
    )
    source = "The 2023 ACC/AHA/ACCP/HRS guideline on atrial fibrillation, and the US label of apixaban."
    checked = (
        "The score thresholds and the preference for a direct anticoagulant, against the Guideline Central pocket "
        "guide; warfarin in mitral stenosis at any score, against a quotation of the guideline; and both rules for "
        "halving apixaban, against summaries of its label. Some interaction tables avoid it with ritonavir instead."
    )
