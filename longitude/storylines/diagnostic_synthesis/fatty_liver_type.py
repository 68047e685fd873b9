"""D08. A lean woman has a fatty liver. How often she drinks, how much, and an outside pill were each told once."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Exposure, Finding, Medication, Observation, Pattern
from longitude.storylines.answers import Name
from longitude.storylines.cast import BROTHER, SPOUSE
from longitude.storylines.chances import Between, OneOf, years
from longitude.storylines.query import Found, detail, is_a
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
GRAMS_AN_OUNCE = 14 / 5  # of alcohol in wine
CRITERION_FROM = {"bmi": 25, "glucose": 100, "hba1c": 5.7, "systolic": 130, "diastolic": 85, "triglycerides": 150}
CRITERION_DRUGS = ("antihypertensive", "lipid_lowering_drug", "glucose_lowering_drug")
LEAN = {"bmi": (19.5, 22.3), "systolic": (104, 122), "diastolic": (64, 78), "glucose": (78, 94), "hba1c": (4.9, 5.4)}

SERVINGS = OneOf((2, 5), (2, 6)), OneOf((3, 8), (3, 9), (4, 6), (4, 7), (5, 5))  # glasses, and the ounces in each
PILLS = (
    OneOf(("fexofenadine", "allergic_rhinitis"), ("famotidine", "gastroesophageal_reflux")),
    OneOf(("amlodipine", "hypertension"), ("losartan", "hypertension"), ("fenofibrate", "hyperlipidemia")),
)
OUTSIDE = "self_pay_doctor"


class FattyLiverType(Storyline):
    id = "D08"
    category = "diagnostic_synthesis"
    reasoning = "chain"
    twins = True
    minds = "liver heart hormones daily_drugs kidney gut infection cancer"
    patient = Reservation(
        sex="F",
        age=(48, 64),
        levels=LEAN | {"triglycerides": (60, 125), "hdl": (58, 80)},
        forbids=concepts("""
            alcohol_use alcohol_use_disorder liver_disease abdominal_imaging acute_pancreatitis acute_cholecystitis
            hypertension hyperlipidemia diabetes obesity antihypertensive lipid_lowering_drug glucose_lowering_drug
            heart_disease kidney_disease methotrexate amiodarone divalproex antipsychotic fexofenadine famotidine
            crohns_disease ulcerative_colitis celiac_disease systemic_lupus_erythematosus hypothyroidism fish_oil
        """),
    )
    visit = Scene("steatosis_today")

    questions = (
        "Under the 2023 multisociety Delphi nomenclature, going by weekly totals, which category fits today's finding?",
        "Classify today's imaging finding by the 2023 multisociety Delphi nomenclature, using weekly totals.",
        "Which specific diagnosis does the 2023 AASLD-EASL nomenclature assign to today's finding? Use weekly totals.",
        "Going by weekly totals, what subtype of today's finding does she have in the 2023 AASLD-EASL nomenclature?",
    )
    answer = Name.among("diagnosis", "steatotic_liver_category")

    evenings = Hop(
        Pattern(Exposure, "wine_evenings"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Exposure, "wine_evenings", details={"evenings": count}) for count in (3, 7)],
    )
    serving = Hop(
        Pattern(Exposure, "wine_serving"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Exposure, "wine_serving", details={"glasses": s.part(0), "ounces": s.part(1)}) for s in SERVINGS],
        withheld=Draft(Exposure, "wine_serving"),
    )
    pill = Hop(
        Pattern(Medication, "drug", action="take", supply=OUTSIDE),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Medication, pill.part(0), indication=pill.part(1), action="take", supply=OUTSIDE) for pill in PILLS],
        withheld=Draft(Medication, "drug", action="take", supply=OUTSIDE),
        about="daily_drugs heart",
        unless="hypertension hyperlipidemia heart_disease kidney_disease",
    )
    pressure_pills = Pattern(Medication, "antihypertensive", action="take")
    measured = Pattern(Observation, "measurement")

    def decide(self, found: Found) -> str:
        """With a cardiometabolic criterion, treated ones included, a woman has MASLD below 140 g of alcohol a week,
        MetALD up to 350 g, and ALD above that. With none she has ALD from 140 g, and else cryptogenic disease."""
        serving, evenings = found.latest(Exposure, self.serving), found.latest(Exposure, self.evenings)
        grams = detail(evenings, "evenings") * detail(serving, "glasses") * detail(serving, "ounces") * GRAMS_AN_OUNCE
        if grams > 350:
            return "alcohol_associated_liver_disease"
        latest = {each.concept: each.value for each in found.all(Observation, self.measured) if each.value}
        drugs = found.all(Medication, self.pill, self.pressure_pills)
        if (
            any(latest.get(name, 0) >= limit for name, limit in CRITERION_FROM.items())
            or latest.get("hdl", 51) <= 50
            or any(is_a(drug.concept, kind) for drug in drugs for kind in CRITERION_DRUGS)
        ):
            return "metald" if grams >= 140 else "masld"
        return "alcohol_associated_liver_disease" if grams >= 140 else "cryptogenic_steatotic_liver_disease"

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Exposure, "nightly_bottle_of_wine", subject=OneOf(SPOUSE, BROTHER)),
            believed=Draft(Exposure, "wine_serving", details={"glasses": 5, "ounces": 5}),
            reads_as=(evenings, 1),
            instead_of=[serving],
            about="liver",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Exposure, "month_without_alcohol"),
            believed=Draft(Exposure, "wine_evenings", details={"evenings": 0}),
            instead_of=[evenings],
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "wrong_cuff_reading", details={"top": Between(142, 158, 2), "bottom": Between(88, 96, 2)}),
            reads_as=(pill, 1),
            about="heart",
            unless="hypertension",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "hydrochlorothiazide", action="prescribe"),
            corrected="never_taken",
            believed=Draft(Medication, "hydrochlorothiazide", action="take"),
            about="daily_drugs heart",
        ),
    )
    source = "The multisociety Delphi consensus on the nomenclature of steatotic liver disease (Rinella et al., 2023)."
    checked = (
        "The 140 and 350 g limits and cryptogenic disease, against the consensus's abstract; the five criteria and"
        " their treatments, against a review's abstract. That ALD starts at 140 g with no criterion was not confirmed."
    )
