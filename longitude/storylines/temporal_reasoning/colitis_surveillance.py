"""X05. The list says only "ulcerative colitis". When it began, how far it reached and a duct scan lie apart."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Condition, Finding, Medication, Pattern
from longitude.storylines.answers import CalendarYear
from longitude.storylines.cast import BROTHER, FRIEND, UNCLE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
LATER, MONTH = Between(2009, 2013), Between(4, 11)
SCANNED, FOOD_POISONING = When(LATER + 1, Between(1, 12)), When(OneOf(LATER - 5, LATER - 6), Between(5, 9))


class ColitisSurveillance(Storyline):
    id = "X05"
    category = "temporal_reasoning"
    reasoning = "parallel"
    twins = True
    minds = "gut liver cancer genes autoimmune"
    patient = Reservation(
        age=(37, 44),
        forbids=concepts("""
            bowel_disease mesalamine sulfasalazine colon_polyp colon_cancer colonoscopy flexible_sigmoidoscopy
            fecal_immunochemical_test liver_disease abdominal_imaging acute_cholecystitis acute_pancreatitis
            gastroenteritis iron_deficiency_anemia hemorrhoids
        """),
    )
    standing = (
        Draft(Condition, "ulcerative_colitis", details={"onset": "not entered"}),
        Draft(Medication, "mesalamine", action="take", dose=2.4, unit="g", route="PO", frequency="daily"),
    )
    visit = Scene("colitis_handover_today")

    questions = (
        "Applying the ACG's 2019 guideline to the entire history, what is the earliest calendar year in which"
        " IBD-related neoplasia surveillance fell due for this patient, if it is indicated at all?",
        "By the 2019 ACG recommendations, applied retroactively, in which calendar year at the earliest should this"
        " patient's IBD-related dysplasia surveillance have begun, if ever?",
        "Which calendar year, if any, marks the earliest recommended start of IBD-related cancer surveillance for this"
        " patient? Apply ACG 2019 guidance to past events too.",
        "Had the 2019 ACG guideline always been in force, what is the earliest calendar year, if any, in which it would"
        " call for IBD-related cancer surveillance in this patient?",
    )
    answer = CalendarYear().or_none("no such surveillance is indicated")

    onset = Hop(
        Pattern(Finding, "colitis_onset"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Finding, "colitis_onset", start=When(year, MONTH)) for year in (OneOf(LATER - 2, LATER - 3), LATER)],
    )
    extent = Hop(
        Pattern(Finding, "colitis_extent"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Finding, "rectum_only_colitis"), Draft(Finding, "colitis_beyond_rectum")],
    )
    ducts = Hop(
        Pattern(Finding, "bile_duct_study"),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Finding, result, start=SCANNED) for result in ("normal_bile_ducts", "primary_sclerosing_cholangitis")],
        about="liver gut",
    )

    def decide(self, found: Found) -> int | None:
        """Surveillance starts 8 years after the diagnosis of colitis that has ever gone beyond the rectum. With
        primary sclerosing cholangitis it starts as soon as both are diagnosed, whatever the extent."""
        began, due = found.latest(Finding, self.onset), []
        for study in found.all(Finding, self.ducts):
            if is_a(study.concept, "primary_sclerosing_cholangitis"):
                due.append(max(known(study.start), known(began.start)).year)
        if any(is_a(each.concept, "colitis_beyond_rectum") for each in found.all(Finding, self.extent)):
            due.append(known(began.start).year + 8)
        return min(due, default=None)

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "salmonella_dysentery", start=FOOD_POISONING),
            believed=Draft(Finding, "colitis_onset", start=FOOD_POISONING),
            instead_of=[onset],
            about="gut infection",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "primary_sclerosing_cholangitis", subject=OneOf(BROTHER, UNCLE, FRIEND)),
            reads_as=(ducts, 1),
            about="liver",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "infectious_colon_thickening"),
            reads_as=(extent, 1),
            about="gut infection",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "misfiled_duct_scan"),
            corrected="entered_in_error",
            reads_as=(ducts, 0),
            about="liver",
        ),
    )
    source = "The ACG clinical guideline on ulcerative colitis in adults (Rubin et al., 2019)."
    checked = (
        "Eight years, the exemption of proctitis and the start at a diagnosis of cholangitis, against reviews of the"
        " societies' guidelines. One gives 8 to 10 years from symptoms, so the question asks for the earliest year and"
        " symptoms begin in the year of diagnosis. The guideline itself was not opened."
    )
