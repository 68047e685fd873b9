"""D10. Spots in the kidneys, the teeth and the retina were each a harmless incidental to whoever saw them."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Finding, Pattern
from longitude.storylines.cast import FRIEND, SPOUSE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.diagnostic_synthesis.hereditary_telangiectasia import HereditaryTelangiectasia
from longitude.storylines.query import Found, is_a
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
# Each feature, with how many lesions it takes.
MAJOR = {"renal_angiomyolipomas": 2, "hypomelanotic_macules": 3, "ungual_fibromas": 2, "facial_angiofibromas": 3}
MINOR = {"enamel_pits": 3, "retinal_achromic_patch": 1, "simple_renal_cysts": 2, "intraoral_fibromas": 2}
SIZE, EYE = Between(9, 18), {"side": OneOf("left", "right")}


class TuberousSclerosis(Storyline):
    id = "D10"
    category = "diagnostic_synthesis"
    reasoning = "parallel"
    twins = True
    minds = "genes eyes_mouth_skin kidney lungs nerves heart bones liver gut cancer hormones autoimmune clotting"
    patient = Reservation(
        age=(35, 60),
        forbids=concepts("""
            tooth_surface_defect fundus_spot mouth_lesion nosebleed lung_lesion kidney_disease kidney_stone
            ureteral_stone abdominal_imaging renal_ultrasound mr_enterography lumbar_mri brain_imaging epilepsy
            multiple_sclerosis glaucoma cataract diabetes hydroxychloroquine systemic_lupus_erythematosus
        """),
    )
    # Shared with D02, so that neither the visit nor the question tells the two apart.
    visit = Scene("old_records_review_today")
    questions = HereditaryTelangiectasia.questions
    answer = HereditaryTelangiectasia.answer

    kidneys = Hop(
        Pattern(Finding, "focal_kidney_lesion"),
        Scene(ANY_DOCUMENT, FIRST),
        [
            Draft(Finding, "simple_renal_cysts", details={"count": 1, "size": SIZE}),
            Draft(Finding, "renal_angiomyolipomas", details={"count": Between(4, 6), "size": SIZE}),
        ],
        withheld=Draft(Finding, "focal_kidney_lesion"),
        about="kidney genes",  # alone, it is enough for a possible diagnosis
        unless="abdominal_imaging renal_ultrasound",
    )
    teeth = Hop(
        Pattern(Finding, "tooth_surface_defect"),
        Scene(ANY_DOCUMENT, SECOND),
        [
            Draft(Finding, "chipped_teeth", details={"count": Between(2, 4)}),
            Draft(Finding, "enamel_pits", details={"count": Between(6, 11)}),
        ],
        withheld=Draft(Finding, "tooth_surface_defect"),
        about="eyes_mouth_skin",
    )
    retina = Hop(
        Pattern(Finding, "fundus_spot"),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Finding, spot, details=EYE) for spot in ("choroidal_nevus", "retinal_achromic_patch")],
        about="eyes_mouth_skin",
    )
    features = Pattern(Finding, "tuberous_sclerosis_feature")

    def decide(self, found: Found) -> tuple[str, str] | None:
        """Two major features, or one with two minor, make the diagnosis definite. One major or two minor make it
        possible. Only the features that these charts can touch are listed."""
        findings = found.all(Finding, self.kidneys, self.teeth, self.retina, self.features)
        major, minor = (
            sum(
                any(is_a(each.concept, feature) and int(each.details.get("count") or 1) >= fewest for each in findings)
                for feature, fewest in features.items()
            )
            for features in (MAJOR, MINOR)
        )
        if major >= 2 or (major and minor >= 2):
            return "tuberous_sclerosis_complex", "definite"
        return ("tuberous_sclerosis_complex", "possible") if major or minor >= 2 else None

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "traumatic_nail_fibroma"),
            believed=Draft(Finding, "ungual_fibromas", details={"count": 2}),
            about="eyes_mouth_skin",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "cleared_tinea_versicolor"),
            believed=Draft(Finding, "hypomelanotic_macules", details={"count": 5}),
            about="eyes_mouth_skin",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "renal_angiomyolipomas", subject=OneOf(SPOUSE, FRIEND)),
            reads_as=(kidneys, 1),
            about="kidney",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2016, 2024)),
            Draft(Finding, "clear_kidney_scan", start=When(2015, Between(1, 11))),
            corrected="entered_in_error",
            reads_as=(kidneys, 0),
            about="kidney",
        ),
    )
    source = "The criteria of the International Tuberous Sclerosis Complex Consensus Group (2021)."
    checked = (
        "The features, their counts and the two levels, against the TSC Alliance's summary and a reprint of the 2021 "
        "table. The Alliance prints 'over two' minor features for 'possible'; the reprint and Radiopaedia have two."
    )
