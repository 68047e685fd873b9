"""T05. Her headaches, a weight-loss operation and the shape of her uterus were each described once."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Fact, Finding, Pattern, Procedure
from longitude.storylines.answers import Names
from longitude.storylines.cast import MOTHER, SISTER
from longitude.storylines.chances import Between, OneOf, years
from longitude.storylines.query import Found, is_a
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
ABROAD = {"city": OneOf("Tijuana", "Monterrey", "Cancun", "Guadalajara", "Istanbul")}
# Each method, and what would put it in category 3 or 4.
BARS = {
    "contraceptive_patch": ("headache_with_aura",),
    "progestin_only_pill": ("malabsorptive_operation",),
    "copper_iud": ("distorted_uterine_cavity",),
    "contraceptive_implant": (),
}


class ContraceptiveOptions(Storyline):
    id = "T05"
    category = "treatment_selection"
    reasoning = "parallel"
    minds = "reproduction nerves surgery gut clotting heart liver kidney cancer hormones autoimmune daily_drugs"
    patient = Reservation(
        sex="F",
        age=(31, 34),
        levels={"bmi": (23, 28), "systolic": (104, 122), "diastolic": (64, 78)},
        forbids=concepts("""
            contraceptive pregnancy hysterectomy tubal_ligation endometriosis pelvic_imaging uterine_shape anemia
            migraine triptan headache_pattern concussion neurologic_episode epilepsy multiple_sclerosis
            topiramate primidone carbamazepine oxcarbazepine lamotrigine weight_loss_operation obesity
            abdominal_imaging upper_endoscopy esophagram bowel_disease acute_cholecystitis acute_pancreatitis
            appendicitis hypertension hyperlipidemia diabetes heart_disease cerebrovascular_event
            venous_thromboembolism systemic_lupus_erythematosus rheumatoid_arthritis liver_disease kidney_disease
            breast_cancer copd
        """),
    )
    visit = Scene("contraception_request_today")

    questions = (
        "Of the patch, the norethindrone pill, the copper IUD and the implant, which are category 1 or 2 for her "
        "in the 2024 US Medical Eligibility Criteria?",
        "She is considering the implant, the copper IUD, the norethindrone pill and the patch. List those that the "
        "2024 US Medical Eligibility Criteria rate category 1 or 2 in her case.",
        "Under CDC's 2024 Medical Eligibility Criteria, which of these fall in category 1 or 2 for this woman: "
        "copper IUD, patch, implant, norethindrone pill?",
        "Drop every method that is category 3 or 4 for her in the US Medical Eligibility Criteria of 2024. Which "
        "remain, among the norethindrone pill, the implant, the patch and the copper IUD?",
    )
    answer = Names.among("method", "contraceptive_method")

    headaches = Hop(
        Pattern(Finding, "headache_pattern"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Finding, "headache_without_aura"), Draft(Finding, "headache_with_aura")],
        about="nerves",
        unless="migraine",
    )
    operation = Hop(
        Pattern(Procedure, "weight_loss_operation"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Procedure, each, details=ABROAD) for each in ("sleeve_gastrectomy", "gastric_bypass")],
        withheld=Draft(Procedure, "weight_loss_operation", details=ABROAD),
        about="surgery gut",
        unless="obesity upper_endoscopy esophagram abdominal_ct",
    )
    uterus = Hop(
        Pattern(Finding, "uterine_shape"),
        Scene(STAFF_NOTE, THIRD),
        [Draft(Finding, "retroverted_uterus"), Draft(Finding, "distorted_uterine_cavity")],
        about="reproduction",
        unless="pregnancy hysterectomy pelvic_imaging endometriosis",
    )

    def decide(self, found: Found) -> list[str]:
        """Migraine with aura bars the patch (category 4), an operation that bypasses the small bowel bars pills (3),
        and a cavity too distorted to take one bars an IUD (4). None of these bars the implant."""
        history = [each.concept for each in found.all(Fact, self.headaches, self.operation, self.uterus)]
        return [method for method, bars in BARS.items() if not any(is_a(each, b) for each in history for b in bars)]

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "headache_with_aura", subject=OneOf(SISTER, MOTHER)),
            reads_as=(headaches, 1),
            about="nerves",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "spots_on_standing"),
            reads_as=(headaches, 1),
            about="nerves heart",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Procedure, "duodenal_switch", status="never_taken"),
            reads_as=(operation, 1),
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Procedure, "gastric_band", status="never_taken"),
            reads_as=(operation, 0),
            about="surgery gut",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "normal_pelvic_scan"),
            corrected="entered_in_error",
            reads_as=(uterus, 0),
            about="reproduction",
        ),
    )
    source = "The US Medical Eligibility Criteria for Contraceptive Use (CDC, 2024)."
    checked = (
        "The rows for aura, bariatric surgery and a distorted cavity, against a transcription of the 2010 edition "
        "and Managing Contraception. The first two also against a transcription of the 2024 tables; CDC's "
        "summary lists none of the three among its notable updates."
    )
