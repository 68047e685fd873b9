"""M02. Two opioids come from out of state, and how many of one are taken was said years after its name."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Condition, Medication, Pattern
from longitude.storylines.answers import Number
from longitude.storylines.cast import BROTHER, SPOUSE
from longitude.storylines.chances import Between, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, known
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years()
# Morphine milligram equivalents for each mg a day, or for each mcg an hour of a patch.
FACTORS = {
    **dict.fromkeys(("morphine", "morphine_er", "hydrocodone_acetaminophen"), 1.0),
    **dict.fromkeys(("oxycodone", "oxycodone_er", "oxycodone_acetaminophen"), 1.5),
    "hydromorphone": 5.0,
    "tapentadol_er": 0.4,
    "tramadol": 0.2,
    "fentanyl_patch": 2.4,
}
TIMES_A_DAY = {"continuous": 1, "daily": 1, "BID": 2, "q12h": 2, "TID": 3, "q8h": 3, "QID": 4, "q6h": 4}
LONG = OneOf(("morphine_er", 15, 30), ("oxycodone_er", 10, 20), ("oxycodone_er", 15, 30), ("tapentadol_er", 50, 100))
TABLETS = Shuffled(2, 3, 4, 5)
REGULAR = Draft(Medication, LONG.part(0), action="take", unit="mg", frequency="q12h")
RESCUE = Draft(Medication, "opioid_with_acetaminophen", action="start", dose=OneOf(5, 7.5, 10), as_needed=True)
PATCH = Draft(Medication, "fentanyl_patch", action="take", dose=OneOf(25, 50), unit="mcg/h", frequency="continuous")
TRAMADOL = Draft(Medication, "tramadol", dose=50, unit="mg", route="PO", frequency=OneOf("TID", "QID"))


class DailyOpioidLoad(Storyline):
    id = "M02"
    category = "medication_reconciliation"
    reasoning = "chain"
    minds = "daily_drugs nerves"
    patient = Reservation(
        age=(50, 75), forbids=concepts("opioid chronic_pain_syndrome chronic_low_back_pain fibromyalgia")
    )
    standing = (
        Draft(Condition, "chronic_pain_syndrome", start=When(Between(2007, 2013))),
        Draft(Medication, "outside_pain_medication", action="list"),
    )
    visit = Scene("before_hernia_repair_today")

    questions = (
        "Using the CDC's 2022 factors, what is the patient's actual daily MME?",
        "What total opioid load, in MME per 24 hours by the 2022 CDC table, does this patient really consume?",
        "Anesthesia needs the true home opioid exposure. How many MME per 24 hours is it, under CDC 2022?",
        "Convert the opioids that the patient actually uses to MME per 24 hours, with the CDC guideline of 2022.",
    )
    answer = Number(unit="MME per day")

    long_acting = Hop(
        Pattern(Medication, "long_acting_opioid", action="take"),
        Scene(ANY_DOCUMENT, FIRST),
        [REGULAR.but(dose=LONG.part(n)) for n in (1, 2)],
        about="daily_drugs nerves",
        unless="opioid",
    )
    breakthrough = Hop(
        Pattern(Medication, "opioid", action="start", as_needed=True),
        Scene(ANY_DOCUMENT, SECOND),
        [RESCUE.but(concept=drug) for drug in ("hydrocodone_acetaminophen", "oxycodone_acetaminophen")],
        withheld=RESCUE.but(concept="opioid", dose=None),
        about="daily_drugs nerves",
        unless="opioid",
    )
    count = Hop(
        Pattern(Medication, "opioid", action="adjust", as_needed=True),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Medication, "opioid", action="adjust", as_needed=True, tablets=TABLETS[n]) for n in (0, 1)],
        about="daily_drugs nerves",
        unless="opioid",
    )
    scheduled = Pattern(Medication, "opioid", action="take", as_needed=False)

    def decide(self, found: Found) -> float:
        """Each opioid adds its amount a day times its factor. The breakthrough tablet counts as many times as the
        patient last said that it is taken."""
        regular = {each.concept: each for each in found.all(Medication, self.long_acting, self.scheduled)}
        taken = [(each, known(TIMES_A_DAY.get(known(each.frequency)))) for each in regular.values()]
        tablets = known(found.latest(Medication, self.count).tablets)
        return sum(
            known(FACTORS.get(each.concept)) * known(each.dose) * times
            for each, times in (*taken, (found.latest(Medication, self.breakthrough), tablets))
        )

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            TRAMADOL.but(action="prescribe"),
            corrected="never_taken",
            believed=TRAMADOL.but(action="take"),
            about="nerves",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            PATCH.but(subject=OneOf(SPOUSE, BROTHER)),
            subject=PATIENT,
            about="nerves",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "hydromorphone", action="finish", dose=2, unit="mg", frequency="TID", days=Between(3, 5)),
            action="take",
            about="nerves",
        ),
        as_if(
            Scene(ANY_DOCUMENT, OneOf(SECOND + 1, THIRD - 1, THIRD, 2024)),
            Draft(Medication, "opioid", action="adjust", as_needed=True, tablets=6, status="never_taken"),
            instead_of=(count,),
            status="confirmed",
        ),
    )
    source = "The conversion factors of the CDC Clinical Practice Guideline for Prescribing Opioids for Pain (2022)."
    checked = "Every factor, against the guideline's table as GlobalRPh reprints it."
