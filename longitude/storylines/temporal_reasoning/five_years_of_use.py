"""X02. The prescription for a bone drug never lapsed, but the taking of it did."""

from longitude.backbone import Reservation, concepts
from longitude.dates import Month
from longitude.graph import PATIENT, Condition, Medication, Pattern
from longitude.storylines.answers import CalendarMonth
from longitude.storylines.cast import FRIEND, SISTER
from longitude.storylines.chances import Between, Drawn, OneOf, When, years
from longitude.storylines.query import Found, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

MONTHS_BEFORE_REVIEW = 60
FIRST, SECOND, THIRD = years()
BEGAN, IN_THE_BREAK = OneOf(FIRST - 1, FIRST - 2), OneOf(FIRST + 2, SECOND, THIRD - 2)
PRESCRIBED = When(BEGAN - 1, Between(3, 10))
DRUG = OneOf(("alendronate", 70), ("risedronate", 35))
TABLET = Draft(Medication, "bisphosphonate", frequency="weekly")
INFUSION = Draft(Medication, "zoledronic_acid", dose=5, unit="mg", route="IV", frequency="yearly")


def in_either_month(action: str, year: Drawn) -> list[Draft]:
    return [TABLET.but(action=action, start=When(year, month)) for month in (Between(2, 6), Between(9, 12))]


class FiveYearsOfUse(Storyline):
    id = "X02"
    category = "temporal_reasoning"
    reasoning = "chain"
    minds = "bones"
    patient = Reservation(sex="F", age=(66, 82), forbids=concepts("osteoporosis bone_drug bone_density_scan"))
    standing = (
        Draft(Condition, "osteoporosis", start=PRESCRIBED, recorded=PRESCRIBED),
        TABLET.but(concept=DRUG.part(0), action="list", dose=DRUG.part(1), unit="mg", route="PO", recorded=PRESCRIBED),
    )
    visit = Scene("bone_review_today")

    questions = (
        "Counting only time actually on treatment, which month opens her sixth year of osteoporosis therapy? "
        "If that lies ahead, assume that she continues.",
        "In which month does, or did, year six of her cumulative bisphosphonate exposure begin? "
        "Count actual use only, and assume no future gaps.",
        "Add up her real use of osteoporosis treatment, projecting forward if needed. "
        "Which calendar month is the 61st?",
        "Which calendar month comes right after she completes 60 months of actual antiresorptive use, gaps excluded? "
        "Assume that she continues from today.",
    )
    answer = CalendarMonth()

    began = Hop(
        Pattern(Medication, "bone_drug", action="start"),
        Scene(ANY_DOCUMENT, FIRST),
        in_either_month("start", BEGAN),
        about="bones daily_drugs",
        unless="osteoporosis bone_drug",
    )
    paused = Hop(
        Pattern(Medication, "bone_drug", action="stop"),
        Scene(ANY_DOCUMENT, SECOND),
        in_either_month("stop", FIRST + 1),
        about="bones daily_drugs",
        unless="osteoporosis bone_drug",
    )
    resumed = Hop(
        Pattern(Medication, "bone_drug", action="resume"),
        Scene(ANY_DOCUMENT, THIRD),
        in_either_month("resume", THIRD - 1),
        about="bones daily_drugs",
        unless="osteoporosis bone_drug",
    )

    def decide(self, found: Found) -> Month:
        """Only months on the drug count, and every start and stop falls at the start of a month. The answer is
        the month after the sixtieth."""
        remaining, since = MONTHS_BEFORE_REVIEW, None
        for each in found.all(Medication, self.began, self.paused, self.resumed):
            month = found.month(each)
            if each.action != "stop":
                since = since or month
            elif month - known(since) > remaining:
                break
            else:
                remaining, since = remaining - (month - known(since)), None
        return known(since) + remaining

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, OneOf(FIRST, FIRST + 1, SECOND + 1, 2024)),
            TABLET.but(action="prescribe", start=PRESCRIBED, status="never_taken"),
            believed=TABLET.but(action="start", start=PRESCRIBED),
            instead_of=(began,),
            about="bones",
            unless="osteoporosis bone_drug",
        ),
        Distractor(
            Scene(STAFF_NOTE, IN_THE_BREAK),
            TABLET.but(action="prescribe", supply="automatic_renewal"),
            instead_of=(paused, resumed),
        ),
        Distractor(
            Scene(ANY_DOCUMENT, IN_THE_BREAK),
            INFUSION.but(action="prescribe"),
            corrected="never_taken",
            believed=[
                INFUSION.but(action="resume", start=When(IN_THE_BREAK)),
                INFUSION.but(action="stop", start=When(IN_THE_BREAK + 1)),
            ],
            about="bones",
        ),
        as_if(
            Scene(ANY_DOCUMENT, OneOf(THIRD - 1, THIRD, 2024)),
            TABLET.but(action="resume", start=When(THIRD - 2, Between(1, 12)), subject=OneOf(SISTER, FRIEND)),
            instead_of=(resumed,),
            subject=PATIENT,
            about="bones",
        ),
    )
    source = "Arithmetic; no guideline is needed."
    checked = "The table was worked out apart from the code. The questions set the five years, so no source was needed."
