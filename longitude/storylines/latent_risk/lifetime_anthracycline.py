"""L02. Two cancers, treated long ago at centers that never compared notes, with the same drug."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Condition, Medication, Pattern, Procedure
from longitude.ontology import ontology
from longitude.storylines.answers import Name, Number, Parts
from longitude.storylines.cast import FRIEND, SISTER
from longitude.storylines.chances import Between, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, Undetermined, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
BREAST, LYMPHOMA = When(Between(2003, 2007), Between(1, 12)), When(Between(2010, 2012), Between(1, 12))
ROUNDS, R_CHOP_DOSE = Shuffled(2, 3, 4, 5), OneOf(50, 50, 40, 35)


def course(drug: str, cancer: str, cycles: object, **fields: object) -> Draft:
    return Draft(Medication, drug, action="finish", indication=cancer, cycles=cycles).but(**fields)


def r_chop(cycles: int) -> Draft:
    return course("doxorubicin", "lymphoma", cycles, dose=R_CHOP_DOSE, unit="mg/m2")


class LifetimeAnthracycline(Storyline):
    id = "L02"
    category = "latent_risk_identification"
    reasoning = "chain"
    minds = "cancer heart blood"
    patient = Reservation(
        sex="F",
        age=(52, 70),
        forbids=concepts("cancer chemotherapy radiotherapy rituximab heart_failure cardiomyopathy mammogram"),
    )
    standing = (
        Draft(Condition, "breast_cancer", start=BREAST),
        Draft(Procedure, "mastectomy", start=BREAST),
        Draft(Condition, "lymphoma", start=LYMPHOMA),
    )
    visit = Scene("survivorship_today")

    questions = (
        "Which past exposure carries a dose-related late risk to the heart, and what is the lifetime total?",
        "What has she received that harms the heart in proportion to its cumulative amount, and how much altogether?",
        "Her survivorship plan needs her main cardiotoxic exposure. Name it and give the lifetime sum.",
        "Which agent puts her at cumulative risk of late cardiomyopathy, and what is her overall exposure to it?",
    )
    answer = Parts.of(
        exposure=Name.among("drug or treatment", "chemotherapy", "radiotherapy"), total=Number(unit="mg/m2")
    )

    planned_dose = Hop(
        Pattern(Medication, "anthracycline", action="prescribe"),
        Scene(ANY_DOCUMENT, FIRST),
        [
            Draft(Medication, "doxorubicin", action="prescribe", dose=n, unit="mg/m2", indication="breast_cancer")
            for n in (50, 60)
        ],
    )
    completed = Pattern(Medication, "chemotherapy", action="finish")
    first_course = Hop(
        completed, Scene(ANY_DOCUMENT, SECOND), [course("chemotherapy", "breast_cancer", ROUNDS[n]) for n in (0, 1)]
    )
    second_course = Hop(completed, Scene(STAFF_NOTE, THIRD), [r_chop(3), r_chop(4)], about="cancer blood heart")

    def decide(self, found: Found) -> tuple[str, float]:
        """The dose of each cycle times the cycles given, summed over the courses of a drug that harms the heart."""
        plans = {plan.indication: plan for plan in found.all(Medication, self.planned_dose)}
        totals: dict[str, float] = {}
        for given in found.all(Medication, self.completed):
            # A course known only as "chemo" had the drug and dose that were planned for that cancer.
            regimen = known(plans.get(given.indication)) if given.concept == "chemotherapy" else given
            if "cardiomyopathy" in ontology()[regimen.concept].all("cumulativeHarm"):
                totals[regimen.concept] = totals.get(regimen.concept, 0) + known(regimen.dose) * known(given.cycles)
            else:
                found.set_aside(given)
        if len(totals) != 1:  # the factors that convert one anthracycline to another are disputed
            raise Undetermined
        return totals.popitem()

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "chemotherapy", action="prescribe", cycles=6, indication="lymphoma"),
            believed=r_chop(6),
            instead_of=(second_course,),
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            course("chemotherapy", "lymphoma", 1, status="never_taken"),
            believed=r_chop(1),
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            course("doxorubicin", "breast_cancer", 4, dose=60, unit="mg/m2", subject=OneOf(SISTER, FRIEND)),
            about="cancer",
            subject=PATIENT,
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            course("doxorubicin", "lymphoma", 2, dose=25, unit="mg/m2", details={"phase": "salvage"}),
            corrected="entered_in_error",
        ),
    )
    source = "Arithmetic; no guideline is needed."
    checked = (
        "That the risk follows the lifetime dose, and that 50 and 60 mg/m2 a cycle are usual for breast cancer, "
        "against MIMS and other summaries of the label and regimens. The lymphoma doses were not looked up."
    )
