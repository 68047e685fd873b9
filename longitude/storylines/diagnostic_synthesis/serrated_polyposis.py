"""D09. Three endoscopists each took out a few polyps, and nobody added them up."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Finding, Pattern
from longitude.storylines.answers import Number, Parts, YesNo
from longitude.storylines.cast import FRIEND, SPOUSE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, detail, is_a
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
WITH_LARGE, WITH_HYPERPLASTIC, WITH_SMALL = (When(year - 1, Between(7, 12)) for year in (FIRST, SECOND, THIRD))
POLYPS, RIGHT = Pattern(Finding, "examined_polyp"), ("ascending colon", "cecum", "transverse colon")
KINDS = ("tubular_adenoma", "sessile_serrated_lesion")

# The polyps of one entry measure from `size` to `largest`, in mm.
LARGE = {"count": 2, "size": Between(11, 13), "largest": Between(14, 18), "site": OneOf(*RIGHT)}
ONE_MORE = {"count": 1, "size": Between(6, 8), "site": OneOf("descending colon", "hepatic flexure")}
HYPERPLASTIC = {"count": Between(2, 4), "size": Between(6, 7), "largest": Between(8, 9)}
SMALL = {"count": Between(2, 3), "size": Between(6, 7), "largest": Between(8, 9), "site": OneOf(*RIGHT)}
TWO_LARGE = Draft(Finding, "sessile_serrated_lesion", start=WITH_LARGE, details=LARGE)
OTHERS = {"count": Between(2, 4), "size": 6, "largest": Between(7, 9), "site": OneOf(*RIGHT)}
ELSEWHERE = Draft(Finding, "sessile_serrated_lesion", start=When(Between(2011, 2013), Between(1, 12)), details=OTHERS)


class SerratedPolyposis(Storyline):
    id = "D09"
    category = "diagnostic_synthesis"
    reasoning = "parallel"
    minds = "gut cancer genes"
    patient = Reservation(
        age=(60, 74),
        forbids=concepts("""
            colon_polyp colonoscopy flexible_sigmoidoscopy fecal_immunochemical_test upper_endoscopy colon_cancer
            crohns_disease ulcerative_colitis diverticulitis iron_deficiency_anemia
        """),
    )
    visit = Scene("endoscopy_referral_today")

    questions = (
        "Does this patient meet criterion I of the WHO 2019 definition of serrated polyposis syndrome, and what"
        " lifetime number of growths counts toward it?",
        "What is the patient's cumulative tally of qualifying growths under the first WHO 2019 criterion for the"
        " polyposis syndrome SPS, and is that criterion satisfied?",
        "Apply WHO's 2019 clinical criterion I for SPS, a polyposis syndrome, to the entire history. Is it fulfilled,"
        " and how many growths qualify in total?",
        "Over this patient's lifetime, how many growths qualify for criterion I of serrated polyposis syndrome as WHO"
        " defined it in 2019, and is the criterion met?",
    )
    answer = Parts.of(met=YesNo(), count=Number(unit="qualifying growths"))

    beside_two_large = Hop(
        POLYPS,
        Scene(ANY_DOCUMENT, FIRST),
        [[TWO_LARGE, Draft(Finding, kind, details=ONE_MORE)] for kind in KINDS],
        about="gut cancer",
        unless="colonoscopy fecal_immunochemical_test",
    )
    hyperplastic = Hop(
        POLYPS,
        Scene(ANY_DOCUMENT, SECOND),
        [
            Draft(Finding, "hyperplastic_polyp", start=WITH_HYPERPLASTIC, details=HYPERPLASTIC | {"site": site})
            for site in ("rectum", OneOf("transverse colon", "descending colon", "sigmoid colon"))
        ],
        about="gut",
        unless="colonoscopy fecal_immunochemical_test",
    )
    small = Hop(
        POLYPS,
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Finding, kind, start=WITH_SMALL, details=SMALL) for kind in KINDS],
        about="gut cancer",
        unless="colonoscopy fecal_immunochemical_test",
    )

    def decide(self, found: Found) -> tuple[bool, int]:
        """Serrated polyps of any subtype count, over a lifetime, if they are above the rectum and at least 5 mm.
        The criterion needs five, of which two are at least 10 mm."""
        count = large = 0
        for polyps in found.all(Finding, self.beside_two_large, self.hyperplastic, self.small):
            size = detail(polyps, "size")
            if is_a(polyps.concept, "serrated_polyp") and detail(polyps, "site") != "rectum" and size >= 5:
                count += detail(polyps, "count")
                large += detail(polyps, "count") if size >= 10 else float(polyps.details.get("largest") or 0) >= 10
        return count >= 5 and large >= 2, count

    distractors = (
        Distractor(
            Scene(STAFF_NOTE, FIRST), Draft(Finding, "polyp_slides_reread", start=WITH_LARGE), believed=TWO_LARGE
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "gastric_hyperplastic_polyps", details={"count": OTHERS["count"]}),
            believed=ELSEWHERE,
            about="gut",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "sessile_serrated_lesion", subject=OneOf(SPOUSE, FRIEND), details=OTHERS),
            subject=PATIENT,
            about="gut",
        ),
        Distractor(Scene(STAFF_NOTE, Between(2015, 2024)), ELSEWHERE, corrected="entered_in_error", about="gut"),
    )
    source = "The WHO Classification of Tumours of the digestive system, fifth edition (2019)."
    checked = (
        "The 5 mm floor and the inclusion of the sigmoid but not the rectum, against a 2020 commentary in"
        " Gastroenterology; the counts, and their summing over subtypes and examinations, against public summaries."
    )
