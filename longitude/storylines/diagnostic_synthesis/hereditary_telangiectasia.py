"""D02. Nosebleeds, spots on the lips and a lung nodule were each seen once, by different people."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Condition, Finding, Pattern
from longitude.storylines.answers import Grade, Name, Parts
from longitude.storylines.cast import MOTHER, SON, SPOUSE, STEPFATHER
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, is_a
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
CRITERIA = ("spontaneous_recurrent_epistaxis", "oral_telangiectases", "visceral_vascular_malformation")
NODULE = {"size": Between(9, 16), "side": OneOf("left", "right")}


class HereditaryTelangiectasia(Storyline):
    id = "D02"
    category = "diagnostic_synthesis"
    reasoning = "parallel"
    twins = True
    minds = "heart blood clotting eyes_mouth_skin genes lungs autoimmune gut liver nerves"
    patient = Reservation(
        age=(35, 60),
        forbids=concepts("""
            nosebleed mouth_lesion lung_lesion bowel_disease anticoagulant antiplatelet anemia liver_disease
            systemic_lupus_erythematosus
        """),
    )
    visit = Scene("old_records_review_today")

    questions = (
        "Does one named disorder tie this history together? Give it, with its formal level of certainty.",
        "Which single disorder, if any, unites the scattered findings here, and how certain is it by formal criteria?",
        "Is there a unifying diagnosis that nobody has made? Name it and say how firmly its criteria establish it.",
        "Taken together, does this chart support an undiagnosed syndrome? If so, which, and to what formal degree?",
    )
    answer = Parts.of(
        disorder=Name.among("disorder", "multisystem_disorder"),
        certainty=Grade.of(
            "level of certainty", {"definite": ("definitive", "confirmed"), "possible": ("suspected",), "probable": ()}
        ),
    ).or_none("no such disorder is supported")

    nose = Hop(
        Pattern(Finding, "nosebleed"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Finding, "single_traumatic_epistaxis"), Draft(Finding, "spontaneous_recurrent_epistaxis")],
        about="clotting blood",
        unless="anticoagulant",
    )
    mouth = Hop(
        Pattern(Finding, "mouth_lesion"),
        Scene(OneOf(STAFF_NOTE, STAFF_NOTE, "dental_visit"), SECOND),
        [Draft(Finding, "bite_fibroma"), Draft(Finding, "oral_telangiectases")],
        about="eyes_mouth_skin genes",
    )
    scan = Hop(
        Pattern(Finding, "lung_lesion"),
        Scene(STAFF_NOTE, THIRD),
        [Draft(Finding, lesion, details=NODULE) for lesion in ("calcified_granuloma", "pulmonary_avm")],
        about="lungs genes",
    )
    family = Pattern(Condition, "hereditary_hemorrhagic_telangiectasia", of="first_degree_relative")

    def decide(self, found: Found) -> tuple[str, str] | None:
        """The criteria are spontaneous recurrent nosebleeds, telangiectases at typical sites, a visceral lesion,
        and an affected first-degree relative. Three make the diagnosis definite, and two possible."""
        findings = found.all(Finding, self.nose, self.mouth, self.scan)
        met = sum(any(is_a(each.concept, criterion) for each in findings) for criterion in CRITERIA)
        met += bool(found.all(Condition, self.family))
        return ("hereditary_hemorrhagic_telangiectasia", "definite" if met >= 3 else "possible") if met >= 2 else None

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "hereditary_hemorrhagic_telangiectasia", subject=STEPFATHER),
            believed=Draft(Condition, "hereditary_hemorrhagic_telangiectasia", subject=MOTHER),
            about="genes family",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "cherry_angiomas"),
            reads_as=(mouth, 1),
            about="eyes_mouth_skin",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2016, 2024)),
            Draft(Finding, "clear_chest_scan", start=When(2015, Between(1, 11))),
            corrected="entered_in_error",
            reads_as=(scan, 0),
            about="lungs",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "spontaneous_recurrent_epistaxis", subject=OneOf(SPOUSE, SON)),
            reads_as=(nose, 1),
            about="clotting",
        ),
    )
    source = "The Curacao criteria (Shovlin et al., 2000)."
    checked = "The four criteria and the two levels, against their table in Orphanet Journal of Rare Diseases."
