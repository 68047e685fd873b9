"""L05. A leg scan, a relative's illness and a gene result each add to a surgical risk, and none is on the form."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Condition, Finding, Observation, Pattern
from longitude.storylines.answers import Number
from longitude.storylines.cast import BROTHER, FATHER, FRIEND, MOTHER, SISTER, SPOUSE, STEPFATHER
from longitude.storylines.chances import Between, OneOf, years
from longitude.storylines.query import Found, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
LEG = {"leg": OneOf("left", "right")}
RELATIVE, NIGHTS = OneOf(MOTHER, FATHER, SISTER, BROTHER), {"nights": Between(3, 7)}
VARIANT = OneOf("factor_v_leiden", "prothrombin_variant")
OPERATION = OneOf(
    {"operation": "laparoscopic repair of a ventral hernia", "minutes": Between(75, 105, 15)},
    {"operation": "minor surgery to remove a lipoma from the back", "minutes": Between(20, 30, 5)},
)
POINTS = {"venous_thromboembolism": 3, "cancer": 2, "varicose_veins": 1, "copd": 1}


class ClotRiskBeforeSurgery(Storyline):
    id = "L05"
    category = "latent_risk_identification"
    reasoning = "parallel"
    minds = "clotting blood cancer lungs gut heart autoimmune genes family hormones"
    patient = Reservation(
        sex="M",
        age=(43, 58),
        forbids=concepts("""
            venous_thromboembolism cause_of_leg_swelling sudden_lung_illness varicose_veins anticoagulant leg_ultrasound
            d_dimer cancer heart_disease cerebrovascular_event copd asthma pneumonia bowel_disease obesity diabetes
            systemic_lupus_erythematosus multiple_sclerosis surgery booked_operation fracture ankle_fracture cellulitis
            distal_radius_fracture pyelonephritis diverticulitis acute_pancreatitis kidney_disease
        """),
        levels={"bmi": (20.5, 23.5)},
    )
    visit = Scene(
        "before_surgery_today", facts=Draft(Finding, "booked_operation", details=OPERATION, section="history")
    )

    questions = (
        "What is his total on the 2005 Caprini model for the coming operation?",
        "Score this patient on the Caprini risk assessment model, 2005 version, for the booked procedure.",
        "Counting the planned operation, how many points does he have under Caprini (2005)?",
        "Anesthesia wants his preoperative Caprini score, by the 2005 form. What is it?",
    )
    answer = Number(unit="points")

    leg = Hop(
        Pattern(Condition, "cause_of_leg_swelling"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Condition, cause, details=LEG) for cause in ("popliteal_cyst", "deep_vein_thrombosis")],
        withheld=Draft(Condition, "cause_of_leg_swelling", details=LEG),
        about="clotting",
    )
    relative = Hop(
        Pattern(Condition, "sudden_lung_illness", of="blood_relative"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Condition, each, subject=RELATIVE, details=NIGHTS) for each in ("collapsed_lung", "pulmonary_embolism")],
        withheld=Draft(Condition, "sudden_lung_illness", subject=RELATIVE, details=NIGHTS),
        about="clotting lungs",
    )
    gene = Hop(
        Pattern(Observation, "thrombophilia_variant"),
        Scene(NOTE_OR_LAB, THIRD),
        [Draft(Observation, VARIANT, result=result) for result in ("absent", "heterozygous")],
        about="clotting genes",
    )
    operation = Pattern(Finding, "booked_operation")
    clots = Pattern(Condition, "venous_thromboembolism")
    family_clots = Pattern(Condition, "venous_thromboembolism", of="blood_relative")
    cancer = Pattern(Condition, "cancer")
    veins = Pattern(Condition, "varicose_veins")
    lungs = Pattern(Condition, "copd")
    bmi = Pattern(Observation, "bmi")

    def decide(self, found: Found) -> int:
        """Ages over 40, 60 and 74 add one each, and a BMI over 25 one. An operation counts one, or two if over
        45 minutes. A past deep clot, one in a blood relative, and each thrombophilia variant count three; cancer
        two; varicose veins and COPD one. The model's other items are kept out of the chart."""
        total = sum(found.age() > limit for limit in (40, 60, 74))
        total += any(known(each.value) > 25 for each in found.all(Observation, self.bmi)[-1:])
        total += 2 if detail(found.latest(Finding, self.operation), "minutes") > 45 else 1
        own = found.all(Condition, self.leg, self.clots, self.cancer, self.veins, self.lungs)
        total += sum(points for item, points in POINTS.items() if any(is_a(each.concept, item) for each in own))
        family = found.all(Condition, self.relative, self.family_clots)
        total += 3 * any(is_a(each.concept, "venous_thromboembolism") for each in family)
        carried = {each.concept for each in found.all(Observation, self.gene) if known(each.result) != "absent"}
        return int(total + 3 * len(carried))

    distractors = (
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(
                Condition,
                "deep_vein_thrombosis",
                subject=OneOf(SPOUSE, STEPFATHER, FRIEND),
                details={"leg": OneOf("left", "right")},
            ),
            about="clotting",
            subject=RELATIVE,
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "raised_d_dimer_without_clot"),
            believed=Draft(Condition, "pulmonary_embolism"),
            about="clotting lungs",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "benign_suspected_melanoma", details={"site": OneOf("shoulder", "neck", "forearm")}),
            believed=Draft(Condition, "melanoma"),
            about="eyes_mouth_skin cancer",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Condition, "varicose_veins"),
            corrected="entered_in_error",
            about="clotting",
        ),
    )
    source = "The Caprini risk assessment model (2005)."
    checked = (
        "Every point value, against the University of Michigan's copy of the form and a table in Gynecologic "
        "Oncology; the names of factor V Leiden, against ClinVar."
    )
