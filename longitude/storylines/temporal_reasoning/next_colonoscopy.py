"""X01. A practice has closed. What its first colonoscopy found, when the second was, and what that found lie apart."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Finding, Pattern, Procedure
from longitude.storylines.answers import CalendarYear
from longitude.storylines.cast import FRIEND, SPOUSE
from longitude.storylines.chances import Between, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, Undetermined, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

EARLIEST, MIDDLE, LATEST = years()
TOLD = Shuffled(EARLIEST, MIDDLE, LATEST)  # both examinations precede every telling, so the order is free
RESULTS, MONTH = Pattern(Finding, "colonoscopy_result"), Between(1, 12)
BASELINE = Draft(Finding, "tubular_adenoma", start=When(EARLIEST - 6, Between(1, 12)))
SECOND = Draft(Procedure, "outside_colonoscopy", details={"exam": "second"})
OTHER_YEARS = Shuffled(2016, 2017, 2018, 2019, 2021, 2022, 2023)
UPPER, CANCELLED, MISFILED = (When(OTHER_YEARS[n], Between(1, 12)) for n in range(3))


def is_advanced(result: Finding) -> bool:
    return is_a(result.concept, "conventional_adenoma") and (
        is_a(result.concept, "tubulovillous_adenoma") or detail(result, "size") >= 10
    )


class NextColonoscopy(Storyline):
    id = "X01"
    category = "temporal_reasoning"
    reasoning = "chain"
    twins = True
    minds = "gut cancer genes"
    patient = Reservation(
        age=(63, 69),
        forbids=concepts("""
            colon_polyp colonoscopy flexible_sigmoidoscopy fecal_immunochemical_test upper_endoscopy colon_cancer
            crohns_disease ulcerative_colitis diverticulitis iron_deficiency_anemia
        """),
    )
    visit = Scene("lost_recall_today")

    questions = (
        "Applying the US Multi-Society Task Force's 2020 post-polypectomy intervals to the entire history, in which"
        " calendar year is or was the next surveillance examination due?",
        "By the 2020 post-polypectomy recommendations of the US Multi-Society Task Force, applied to past events too,"
        " which calendar year is or was the due date for this patient's next surveillance?",
        "Use the USMSTF 2020 surveillance intervals, whatever guidance held at the time. In what calendar year does or"
        " did this patient's next lower endoscopy fall due?",
        "In which calendar year, past or future, do the USMSTF 2020 post-polypectomy intervals place this patient's"
        " next surveillance examination?",
    )
    answer = CalendarYear()

    baseline = Hop(
        RESULTS,
        Scene(ANY_DOCUMENT, TOLD[0]),
        [BASELINE.but(details={"exam": "first", "size": size}) for size in (Between(3, 7), Between(12, 17))],
        about="gut cancer",
        unless="colonoscopy fecal_immunochemical_test",
    )
    second_date = Hop(
        Pattern(Procedure, "colonoscopy"),
        Scene(ANY_DOCUMENT, TOLD[1]),
        [SECOND.but(start=When(year, MONTH)) for year in (EARLIEST - 1, OneOf(EARLIEST - 2, EARLIEST - 3))],
        about="gut",
        unless="colonoscopy fecal_immunochemical_test",
    )
    second_result = Hop(
        RESULTS,
        Scene(ANY_DOCUMENT, TOLD[2]),
        [
            Draft(Finding, "normal_colonoscopy", details={"exam": "second"}),
            Draft(Finding, "tubulovillous_adenoma", details={"exam": "second", "size": Between(6, 15)}),
        ],
        about="gut cancer",
        unless="colonoscopy fecal_immunochemical_test",
    )

    def decide(self, found: Found) -> int:
        """Count from the second colonoscopy. An advanced adenoma there (villous, or 10 mm or more) gives 3 years.
        Otherwise one at the first gives 5. After a small tubular adenoma, a normal second examination gives 10."""
        results = {detail(each, "exam"): each for each in found.all(Finding, self.baseline, self.second_result)}
        year, second = known(found.latest(Procedure, self.second_date).start).year, known(results.get("second"))
        if is_advanced(second):
            return year + 3
        if is_advanced(known(results.get("first"))):
            return year + 5
        if is_a(second.concept, "normal_colonoscopy"):
            return year + 10
        raise Undetermined  # small adenomas both times: the guidance is a range, 7 to 10 years

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, OTHER_YEARS[0] + 1),
            Draft(Procedure, "outside_upper_endoscopy", start=UPPER),
            believed=SECOND.but(start=UPPER),
            instead_of=[second_date],
            about="gut",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, OTHER_YEARS[1] + 1),
            Draft(Procedure, "outside_colonoscopy", start=CANCELLED, status="never_taken"),
            believed=SECOND.but(start=CANCELLED),
            instead_of=[second_date],
            about="gut",
        ),
        Distractor(
            Scene(STAFF_NOTE, OTHER_YEARS[2] + 1),
            Draft(Procedure, "outside_colonoscopy", start=MISFILED),
            corrected="entered_in_error",
            instead_of=[second_date],
            about="gut",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "tubulovillous_adenoma", subject=OneOf(SPOUSE, FRIEND), details={"size": Between(11, 18)}),
            reads_as=(second_result, 1),
            about="gut",
        ),
    )
    source = "The US Multi-Society Task Force's follow-up after polypectomy (Gupta et al., 2020): second surveillance."
    checked = (
        "What is advanced, and its 3 years, against American Family Physician's summary; the 5 and 10 years after a"
        " normal second examination, against a restatement in eLife. The Task Force's own table was not seen."
    )
