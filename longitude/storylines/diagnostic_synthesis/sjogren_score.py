"""D05. An antibody, a lip biopsy and a tear test were each done once, elsewhere, and never added up."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Finding, Observation, Pattern, Procedure
from longitude.storylines.answers import Number, Parts, YesNo
from longitude.storylines.cast import SISTER
from longitude.storylines.chances import Between, OneOf, years
from longitude.storylines.query import Found, detail, known
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
AREA = Between(15, 18)  # square millimeters of gland
WET = {"right": Between(15, 24), "left": Between(15, 24)}
DRY = OneOf({"right": Between(1, 3), "left": Between(3, 8)}, {"right": Between(3, 8), "left": Between(1, 3)})


class SjogrenScore(Storyline):
    id = "D05"
    category = "diagnostic_synthesis"
    reasoning = "parallel"
    minds = "autoimmune cancer daily_drugs eyes_mouth_skin infection liver"
    patient = Reservation(
        age=(42, 70),
        forbids=concepts("""
            sicca_test systemic_lupus_erythematosus rheumatoid_arthritis sarcoidosis radiotherapy liver_disease
            glaucoma lasik overactive_bladder anticholinergic tricyclic antipsychotic paroxetine cyclobenzaprine
            diphenhydramine hydroxyzine meclizine trospium hyoscyamine tiotropium umeclidinium_vilanterol
            fluticasone_umeclidinium_vilanterol
        """),
    )
    visit = Scene(
        "dryness_today",
        facts=[
            Draft(Observation, "ocular_staining_score", value=OneOf(1, 2, 3, 7, 8), section="exam"),
            Draft(Observation, "unstimulated_saliva_flow", value=OneOf(0.04, 0.06, 0.25, 0.32, 0.4), section="exam"),
        ],
    )

    questions = tuple(
        f"{asked} Results of any age count."
        for asked in (
            "What is the total under the 2016 ACR/EULAR criteria for primary Sjogren syndrome, and are they met?",
            "Apply the ACR/EULAR Sjogren classification of 2016: how many points are there, and is that enough?",
            "Add up the 2016 ACR/EULAR items for Sjogren syndrome. What is the sum, and does the patient classify?",
            "How many points does the chart earn toward Sjogren syndrome (ACR/EULAR, 2016), and is it so classified?",
        )
    )
    answer = Parts.of(total=Number(unit="points"), met=YesNo())

    antibody = Hop(
        Pattern(Observation, "ssa_antibody"),
        Scene(NOTE_OR_LAB, FIRST),
        [Draft(Observation, "ssa_antibody", value=each) for each in (OneOf(0.2, 0.3, 0.4), Between(4.2, 7.8, 0.1))],
        about="autoimmune",
        unless="systemic_lupus_erythematosus",
    )
    biopsy = Hop(
        Pattern(Procedure, "labial_gland_biopsy"),
        Scene(STAFF_NOTE, SECOND),
        [Draft(Procedure, "labial_gland_biopsy", details={"foci": n, "area": AREA}) for n in (2, Between(8, 12))],
        about="autoimmune eyes_mouth_skin",
    )
    tears = Hop(
        Pattern(Finding, "schirmer_test"),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Finding, "schirmer_test", details=each) for each in (WET, DRY)],
        about="autoimmune eyes_mouth_skin",
    )
    staining = Pattern(Observation, "ocular_staining_score")
    saliva = Pattern(Observation, "unstimulated_saliva_flow")

    def decide(self, found: Found) -> tuple[int, bool]:
        """Three points each for anti-SSA and for at least one focus in 4 mm2 of labial gland. One each for a
        Schirmer test of 5 mm or less in either eye, ocular staining of 5 or more, and an unstimulated flow of
        0.1 mL/min or less. Four points meet the criteria."""
        biopsies, strips = found.all(Procedure, self.biopsy), found.all(Finding, self.tears)
        total = (
            3 * any(known(each.value) >= 1 for each in found.all(Observation, self.antibody))
            + 3 * any(4 * detail(each, "foci") >= detail(each, "area") for each in biopsies)
            + any(detail(each, eye) <= 5 for each in strips for eye in ("right", "left"))
            + any(known(each.value) >= 5 for each in found.all(Observation, self.staining))
            + any(known(each.value) <= 0.1 for each in found.all(Observation, self.saliva))
        )
        return total, total >= 4

    distractors = (
        Distractor(
            Scene(NOTE_OR_LAB, Between(2015, 2024)),
            Draft(Observation, "ssb_antibody", value=Between(2.1, 4.5, 0.1)),
            reads_as=(antibody, 1),
            about="autoimmune",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "tear_breakup_time", details={"seconds": Between(3, 5)}),
            reads_as=(tears, 1),
            about="eyes_mouth_skin autoimmune",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Observation, "ssa_antibody", value=Between(4.2, 7.8, 0.1), subject=SISTER),
            about="autoimmune",
            subject=PATIENT,
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "negative_ana_screen_alone"),
            reads_as=(antibody, 0),
            about="autoimmune",
            unless="systemic_lupus_erythematosus",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "normal_lip_biopsy"),
            corrected="entered_in_error",
            reads_as=(biopsy, 0),
            about="eyes_mouth_skin",
        ),
    )
    source = "The ACR/EULAR classification criteria for primary Sjogren syndrome (2016)."
    checked = (
        "The five items, their weights and cut-offs, the threshold and the entry and exclusion criteria, against the "
        "criteria's table in Annals of the Rheumatic Diseases and two reprints of it."
    )
