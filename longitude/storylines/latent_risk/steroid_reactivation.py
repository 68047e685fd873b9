"""L04. A flare starts a standing course of steroid, whose length and strength were told apart from an old serology."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Finding, Medication, Pattern
from longitude.storylines.answers import Grade
from longitude.storylines.cast import COUSIN, FRIEND, SPOUSE, STEPBROTHER
from longitude.storylines.chances import Between, Drawn, OneOf, years
from longitude.storylines.query import Found, Undetermined, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
TIERS = {"low": (), "moderate": ("intermediate", "medium"), "high": ()}
AS_PREDNISONE = {"prednisone": 1, "methylprednisolone": 1.25}
# A drug, and the milligrams in a weak and a strong tablet of it.
STEROID = OneOf(("prednisone", 2.5, 10), ("prednisone", 1, 10), ("methylprednisolone", 2, 8))
TABLETS = OneOf(2, 3)
PLAN = Draft(Finding, "flare_plan", details={"tablets": TABLETS})
RESERVE = Draft(Medication, STEROID.part(0), action="prescribe", indication="relapsing_arthritis")


def lasting(**length: Drawn) -> Draft:
    return PLAN.but(details={"tablets": TABLETS, **length})


class SteroidReactivation(Storyline):
    id = "L04"
    category = "latent_risk_identification"
    reasoning = "chain"
    twins = True
    minds = "infection liver autoimmune daily_drugs cancer blood"
    patient = Reservation(
        age=(48, 70),
        forbids=concepts("""
            hepatitis_b_serology hepatitis_b_vaccine liver_disease corticosteroid immunosuppressant chemotherapy
            cancer rheumatoid_arthritis systemic_lupus_erythematosus gout psoriasis bowel_disease multiple_sclerosis
            asthma_exacerbation copd_exacerbation
        """),
    )
    visit = Scene("arthritis_flare_today")

    questions = (
        "By the AGA's 2015 guideline, what tier of reactivation risk does today's treatment carry for this patient?",
        "Treatment begins today. How does the AGA (2015) rank the risk that it reactivates something dormant here?",
        "Which AGA 2015 reactivation risk group does this patient enter with the therapy that begins today?",
        "Going by what the chart holds, grade the danger of viral reactivation from today's therapy (AGA, 2015).",
    )
    answer = Grade.of("risk tier", TIERS)

    serology = Hop(
        Pattern(Finding, "hepatitis_b_serology"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Finding, "core_antibody_without_antigen"), Draft(Finding, "core_antibody_with_antigen")],
        about="infection liver",
        unless="hepatitis_b_vaccine",
    )
    plan = Hop(
        Pattern(Finding, "flare_plan"),
        Scene(ANY_DOCUMENT, SECOND),
        [lasting(days=Between(4, 6)), lasting(weeks=Between(6, 10))],
        withheld=PLAN,
        about="autoimmune daily_drugs",
        unless="rheumatoid_arthritis systemic_lupus_erythematosus",
    )
    reserve = Hop(
        Pattern(Medication, "corticosteroid", action="prescribe", indication="relapsing_arthritis"),
        Scene(ANY_DOCUMENT, THIRD),
        [RESERVE.but(dose=STEROID.part(strength), unit="mg") for strength in (1, 2)],
        withheld=RESERVE,
        about="autoimmune daily_drugs",
        unless="rheumatoid_arthritis systemic_lupus_erythematosus",
    )
    b_cell_depletion = Pattern(Medication, "rituximab", action="take")

    def decide(self, found: Found) -> str:
        """With core antibody, a steroid for a week or less is low risk at any dose. For four weeks or more it rises
        one tier for surface antigen, and one for 10 mg of prednisone a day or more. Rituximab is high risk."""
        serology, plan = found.latest(Finding, self.serology), found.latest(Finding, self.plan)
        if found.all(Medication, self.b_cell_depletion):
            return "high"
        days = plan.details.get("days") or 7 * detail(plan, "weeks")
        if int(days) <= 7:
            return "low"
        if int(days) < 28:  # the guideline does not rank these
            raise Undetermined
        tablet = found.latest(Medication, self.reserve)
        daily = detail(plan, "tablets") * known(tablet.dose) * known(AS_PREDNISONE.get(tablet.concept))
        return list(TIERS)[is_a(serology.concept, "core_antibody_with_antigen") + bool(daily >= 10)]

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "core_antibody_with_antigen", subject=OneOf(STEPBROTHER, COUSIN)),
            reads_as=(serology, 1),
            about="infection liver",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(
                Medication,
                "prednisone",
                action="finish",
                dose=OneOf(40, 50),
                unit="mg",
                days=5,
                indication="insect_sting",
            ),
            reads_as=(plan, 0),
            about="allergy",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "rituximab", action="take", status="never_taken", indication="relapsing_arthritis"),
            status="confirmed",
            about="autoimmune",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "flare_plan", subject=OneOf(SPOUSE, FRIEND), details={"weeks": Between(6, 11)}),
            reads_as=(plan, 1),
            about="autoimmune",
        ),
    )
    source = "The AGA guideline on hepatitis B reactivation during immunosuppressive therapy (Reddy et al., 2015)."
    checked = (
        "Every tier, by antigen, dose and duration, against a table in World Journal of Clinical Cases (2021), and "
        "the 10 mg cut-off against one in RMD Open (2020). Both are reviews: the guideline's own text was not seen."
    )
