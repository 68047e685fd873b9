"""T04. Two antibodies have faded since other hospitals found them, and an old chemotherapy was named once."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Condition, Finding, Medication, Pattern
from longitude.ontology import ontology
from longitude.storylines.answers import Names, Parts, YesNo
from longitude.storylines.cast import BROTHER, SISTER
from longitude.storylines.chances import Between, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, Undetermined, is_a
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
ANTIBODIES = Shuffled("anti_jka", "anti_fya", "anti_big_s", "anti_big_e", "anti_kell")
SCREEN, ELUATE = {"found_in": "screen"}, {"found_in": "eluate"}
COLD = OneOf("anti_lea", "anti_p1")
COURSE = {"action": "finish", "indication": "follicular_lymphoma", "cycles": Between(4, 6)}


class RedCellOrder(Storyline):
    id = "T04"
    category = "treatment_selection"
    reasoning = "parallel"
    minds = "blood cancer autoimmune clotting"
    patient = Reservation(
        age=(60, 80),
        forbids=concepts("""
            lymphoma chemotherapy red_cell_antibody anemia azathioprine multiple_sclerosis
            systemic_lupus_erythematosus bowel_disease
        """),
    )
    standing = Draft(Condition, "follicular_lymphoma", start=When(Between(2009, 2012)))
    visit = Scene("transfusion_today")

    questions = (
        "Under British Society for Haematology guidance current in 2024, which of the patient's own alloantibodies "
        "call for antigen-negative units today, and must the units be irradiated?",
        "Apply the BSH guidelines in force in 2024 to today's order. List the patient's alloantibodies that require "
        "antigen-negative units, and say whether irradiation is indicated.",
        "For which alloantibodies made by this patient must today's units be antigen-negative, and is irradiation "
        "needed? Follow British (BSH) guidance as of 2024.",
        "By BSH guidance as it stood in 2024, does today's order need irradiation, and which alloantibodies of the "
        "patient's demand antigen-negative selection?",
    )
    answer = Parts.of(antibodies=Names.among("antibody", "red_cell_antibody"), irradiated=YesNo())

    screen = Hop(
        Pattern(Finding, "red_cell_antibody"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Finding, ANTIBODIES[n], details=SCREEN) for n in (0, 1)],
        about="blood",
    )
    reaction = Hop(
        Pattern(Finding, "red_cell_antibody"),
        Scene(STAFF_NOTE, SECOND),
        [Draft(Finding, ANTIBODIES[n], details=ELUATE) for n in (2, 3)],
        about="blood",
    )
    treatment = Hop(
        Pattern(Medication, "chemotherapy", action="finish"),
        Scene(ANY_DOCUMENT, THIRD),
        [
            Draft(Medication, OneOf("chlorambucil", "cyclophosphamide")).but(**COURSE),
            Draft(Medication, OneOf("fludarabine", "bendamustine")).but(**COURSE),
        ],
        withheld=Draft(Medication, "chemotherapy").but(**COURSE),
    )
    hodgkin = Pattern(Condition, "hodgkin_lymphoma")

    def decide(self, found: Found) -> tuple[list[str], bool]:
        """An antibody is honored for life, even once undetectable, unless it reacts only in the cold. Units are
        irradiated for life after a purine analogue (bendamustine counts as one) or Hodgkin lymphoma."""
        antibodies = set()
        for antibody in found.all(Finding, self.screen, self.reaction):
            if antibody.details.get("reacts") == "cold":
                found.set_aside(antibody)
            elif len(ontology().members(antibody.concept)) > 1:
                raise Undetermined
            else:
                antibodies.add(antibody.concept)
        drugs = found.all(Medication, self.treatment)
        irradiated = found.all(Condition, self.hodgkin) or any(is_a(d.concept, "purine_analogue") for d in drugs)
        return sorted(antibodies), bool(irradiated)

    distractors = (
        as_if(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, COLD, details={"reacts": "cold"}),
            about="blood",
            details={},
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, ANTIBODIES[4]),
            corrected="entered_in_error",
            about="blood",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "cladribine", action="finish", indication="follicular_lymphoma", status="never_taken"),
            status="confirmed",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "hodgkin_lymphoma", subject=BROTHER),
            about="cancer blood",
            subject=PATIENT,
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "anti_fyb", subject=SISTER),
            about="blood",
            subject=PATIENT,
        ),
    )
    source = "The British Society for Haematology's guidelines on compatibility (2012) and on irradiation (2020)."
    checked = (
        "The drugs that call for irradiation, against the Belfast Trust's summary of the 2020 guideline; that this is "
        "indefinite, against an NHS Blood and Transplant factsheet of 2014; antigen-negative units, against LearnHaem. "
        "Which specificities are significant, and that faded ones count, is from memory."
    )
