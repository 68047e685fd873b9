"""D04. A low count, a chest pain and a sore each settled elsewhere, years before anyone sent an ANA."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Finding, Pattern
from longitude.storylines.answers import Number
from longitude.storylines.cast import MOTHER, SISTER
from longitude.storylines.chances import Between, OneOf, years
from longitude.storylines.query import Found, Undetermined, detail, is_a
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
DOMAINS = (
    {"unexplained_low_white_count": 3, "unexplained_low_platelet_count": 4},
    {"unexplained_pleural_effusion": 5, "unexplained_pericarditis": 6},
    {"painless_palatal_ulcers": 2, "discoid_plaques": 4, "malar_rash": 6},
    {"unexplained_proteinuria": 4},
    {"positive_dsdna_antibody": 6},
)
COUNTS_BELOW = {"unexplained_low_white_count": 4.0, "unexplained_low_platelet_count": 100}  # x10^9/L


class ScatteredLupus(Storyline):
    id = "D04"
    category = "diagnostic_synthesis"
    reasoning = "parallel"
    minds = "gut autoimmune blood clotting eyes_mouth_skin heart lungs kidney nerves liver cancer infection daily_drugs"
    patient = Reservation(
        sex="F",
        age=(30, 48),
        forbids=concepts("""
            lupus_feature systemic_lupus_erythematosus rheumatoid_arthritis osteoarthritis gout fibromyalgia psoriasis
            bowel_disease epilepsy multiple_sclerosis kidney_disease heart_disease liver_disease thyroid_disease anemia
            type_1_diabetes pneumonia pregnancy immunosuppressant biologic hydralazine hydroxychloroquine
            mood_stabilizer trimethoprim_sulfamethoxazole terbinafine
        """),
        levels={"wbc": (4.8, 9.0), "platelets": (175, 340)},
    )
    visit = Scene(
        "positive_ana_today",
        facts=Draft(Finding, "antinuclear_antibody_test", details={"titer": OneOf(320, 640, 1280)}),
    )

    questions = (
        "Over the whole record, what does this patient total on the 2019 EULAR/ACR classification criteria for lupus?",
        "How many points has this patient ever accrued under the 2019 EULAR/ACR lupus criteria?",
        "Work out the cumulative 2019 EULAR/ACR score for systemic lupus erythematosus.",
        "The referral needs a lifetime SLE classification score, by EULAR/ACR 2019. What is it?",
    )
    answer = Number(unit="points")

    count = Hop(
        Pattern(Finding, "unexplained_cytopenia"),
        Scene(OneOf(ANY_DOCUMENT, NOTE_OR_LAB), FIRST),
        [
            Draft(Finding, "unexplained_low_white_count", details={"count": Between(2.4, 3.3, 0.1)}),
            Draft(Finding, "unexplained_low_platelet_count", details={"count": Between(58, 84)}),
        ],
        withheld=Draft(Finding, "unexplained_cytopenia"),
        about="blood clotting",
    )
    chest = Hop(
        Pattern(Finding, "unexplained_serositis"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Finding, "unexplained_pleural_effusion"), Draft(Finding, "unexplained_pericarditis")],
        about="heart lungs liver",
    )
    sore = Hop(
        Pattern(Finding, "observed_mucocutaneous_lesion"),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Finding, "painless_palatal_ulcers"), Draft(Finding, "discoid_plaques")],
        about="eyes_mouth_skin autoimmune",
    )
    features = Pattern(Finding, "lupus_feature")
    ana = Pattern(Finding, "antinuclear_antibody_test")

    def decide(self, found: Found) -> int:
        """Given an ANA of 1:80 or more, each domain adds its heaviest item. An item counts if it happened once, at
        any time, and has no likelier cause. Only the domains and items that these charts can touch are listed."""
        if not any(detail(test, "titer") >= 80 for test in found.all(Finding, self.ana)):
            raise Undetermined
        met = [
            each.concept
            for each in found.all(Finding, self.features)
            if each.concept not in COUNTS_BELOW or detail(each, "count") < COUNTS_BELOW[each.concept]
        ]
        return sum(
            max((points for item, points in domain.items() if any(is_a(each, item) for each in met)), default=0)
            for domain in DOMAINS
        )

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "platelet_clumping", details={"count": Between(38, 72)}),
            reads_as=(count, 1),
            about="blood",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "positive_dsdna_antibody", subject=OneOf(SISTER, MOTHER)),
            subject=PATIENT,
            about="autoimmune",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "rosacea_of_the_cheeks"),
            believed=Draft(Finding, "malar_rash"),
            about="eyes_mouth_skin",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "passing_dipstick_protein"),
            believed=Draft(Finding, "unexplained_proteinuria"),
            about="kidney infection",
        ),
    )
    source = "The EULAR/ACR classification criteria for systemic lupus erythematosus (Aringer et al., 2019)."
    checked = (
        "The weights, against a table of the 2018 draft in Neurological Research and Practice; the entry titer, count "
        "limits, skin definitions and attribution rule, against a reprint of the 2019 definitions and Aringer's 2020 "
        "review. The final paper's own table of weights was not seen."
    )
