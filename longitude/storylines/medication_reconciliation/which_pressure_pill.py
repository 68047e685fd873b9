"""M04. The list shows two pressure pills. One was dropped years ago, named only by where it came from."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Condition, Medication, Pattern
from longitude.storylines.answers import Name, Number, Parts
from longitude.storylines.cast import BROTHER, SPOUSE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, Undetermined, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years()
ONE, OTHER, UNFILLED = (
    Draft(Medication, drug.part(0), action="take", dose=drug.part(1), unit="mg", frequency="daily")
    for drug in (
        OneOf(("lisinopril", 10), ("lisinopril", 20), ("losartan", 50), ("benazepril", 20), ("valsartan", 160)),
        OneOf(("amlodipine", 5), ("hydrochlorothiazide", 25), ("atenolol", 50)),
        OneOf(("felodipine", 5), ("indapamide", 2.5), ("spironolactone", 25)),
    )
)
SUPPLIES = ("mail_order", "local_pharmacy")
QUIT, AMOUNT = (Draft(Medication, "antihypertensive", action=action) for action in ("stop", "adjust"))


class WhichPressurePill(Storyline):
    id = "M04"
    category = "medication_reconciliation"
    reasoning = "chain"
    minds = "daily_drugs heart kidney"
    patient = Reservation(
        age=(55, 80),
        forbids=concepts("""
            hypertension antihypertensive loop_diuretic heart_disease kidney_disease usual_pharmacy supply
        """),
    )
    standing = (
        Draft(Condition, "hypertension", start=When(Between(2004, 2012))),
        *(drug.but(action="list", route="PO") for drug in (ONE, OTHER)),
    )
    visit = Scene("home_drugs_unverified_today")

    questions = (
        "Which antihypertensive is the patient really taking, and at what daily dose?",
        "What does this patient actually use for hypertension? Name the agent and its total dose per 24 hours.",
        "To match home use, which antihypertensive should be ordered, and in what total dose per 24 hours?",
        "Reconcile the hypertension treatment: which agent is truly in use, and how many milligrams per 24 hours?",
    )
    answer = Parts.of(drug=Name.among("drug", "antihypertensive"), daily_dose=Number(unit="mg per day"))

    sources = Hop(
        Pattern(Medication, "antihypertensive", action="take"),
        Scene(ANY_DOCUMENT, FIRST),
        [[ONE.but(supply=one), OTHER.but(supply=other)] for one, other in (SUPPLIES, SUPPLIES[::-1])],
        about="heart daily_drugs",
        unless="hypertension antihypertensive",
    )
    dropped = Hop(
        Pattern(Medication, "antihypertensive", action="stop"),
        Scene(ANY_DOCUMENT, SECOND),
        [QUIT.but(supply=supply) for supply in SUPPLIES],
    )
    amount = Hop(
        Pattern(Medication, "antihypertensive", action="adjust"),
        Scene(ANY_DOCUMENT, THIRD),
        [AMOUNT.but(tablets=n) for n in (0.5, 1, 2)],
        about="heart daily_drugs",
        unless="hypertension",
    )

    def decide(self, found: Found) -> tuple[str, float]:
        """Each remark must single out one of the pills being taken, by its kind or its source, and stops it or
        resets its tablets a day. One pill must be left."""
        taking: dict[str, tuple[Medication, float]] = {}
        for event in found.all(Medication, self.sources, self.dropped, self.amount):
            if event.action == "take":
                taking[event.concept] = event, event.tablets or 1
                continue
            meant = [
                pill
                for pill, _ in taking.values()
                if is_a(pill.concept, event.concept) and (not event.supply or is_a(pill.supply, event.supply))
            ]
            if len(meant) != 1:
                raise Undetermined
            if event.action == "stop":
                del taking[meant[0].concept]
            else:
                taking[meant[0].concept] = meant[0], known(event.tablets)
        if len(taking) != 1:
            raise Undetermined
        [(pill, tablets)] = taking.values()
        return pill.concept, known(pill.dose) * tablets

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            UNFILLED.but(action="prescribe", route="PO"),
            corrected="never_taken",
            believed=UNFILLED,
            instead_of=(sources, dropped, amount),
            about="heart",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            AMOUNT.but(tablets=0.5, subject=OneOf(SPOUSE, BROTHER)),
            reads_as=(amount, 0),
            about="heart",
        ),
        as_if(
            Scene(ANY_DOCUMENT, OneOf(SECOND + 1, THIRD, 2024)),
            AMOUNT.but(tablets=1.5, status="never_taken"),
            instead_of=(amount,),
            status="confirmed",
        ),
        Distractor(
            Scene(STAFF_NOTE, OneOf(FIRST + 1, SECOND - 1, SECOND + 1)),
            QUIT.but(supply=OneOf(*SUPPLIES)),
            corrected="entered_in_error",
            instead_of=(dropped,),
        ),
    )
    source = "Arithmetic; no guideline is needed."
    checked = "The table was worked out apart from the code. No source was consulted for the tablet strengths."
