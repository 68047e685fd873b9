"""S06. Iron deficiency hides whether the red cells were always small. Counts from before it, and a parent, tell."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Condition, Observation, Pattern, Trend
from longitude.storylines.answers import Name, Parts
from longitude.storylines.cast import FATHER, FRIEND, MOTHER, SPOUSE, STEPBROTHER, STEPSISTER
from longitude.storylines.chances import Between, Drawn, OneOf, When, years
from longitude.storylines.query import Found, Undetermined, is_a, known
from longitude.storylines.script import (
    ANY_DOCUMENT,
    NOTE_OR_LAB,
    STAFF_NOTE,
    Curves,
    Distractor,
    Draft,
    Hop,
    Scene,
    TrendHop,
)
from longitude.storylines.storyline import Storyline

ONSET, SECOND, THIRD = years(2016, 2023)  # the counts begin to fall in the first
TOLD, MONTH = OneOf((SECOND, THIRD), (THIRD, SECOND)), Between(6, 10)
PARENT = OneOf(MOTHER, FATHER)
TRAITS = ("alpha_thalassemia_trait", "beta_thalassemia_trait")
LESIONS = ("celiac_disease", "cameron_lesions", "gastric_antral_vascular_ectasia")
AT_ENDOSCOPY = {"seen": "outside endoscopy"}
DEFICIENT = {"hemoglobin": 11.6, "mcv": 68, "mchc": 31.0, "rdw": 17.1}
TODAY = {"hemoglobin": 11.4, "mcv": 67, "ferritin": Between(5, 9), "crp": Between(0.8, 2.6, 0.3)}


def falling_from(**levels: float | Drawn) -> Curves:
    return {name: [(When(ONSET, MONTH), levels[name]), (When(ONSET + 1, MONTH), DEFICIENT[name])] for name in levels}


class SmallRedCells(Storyline):
    id = "S06"
    category = "diagnostic_synthesis"
    reasoning = "chain"
    twins = True
    minds = "blood gut genes family clotting daily_drugs cancer surgery kidney liver autoimmune"
    patient = Reservation(
        sex="M",
        age=(52, 68),
        forbids=concepts("""
            anemia inherited_red_cell_trait cause_of_iron_loss ferritin iron iron_panel ferrous_sulfate multivitamin
            nsaid antiplatelet anticoagulant acid_suppressant gastroesophageal_reflux upper_endoscopy esophagram
            bowel_disease irritable_bowel_syndrome hemorrhoids colonoscopy colon_polyp fecal_immunochemical_test cancer
            kidney_disease liver_disease rheumatoid_arthritis systemic_lupus_erythematosus immunosuppressant
        """),
    )
    context = (Scene(NOTE_OR_LAB, ONSET, (1, 5), Draft(Observation, "ferritin", value=Between(96, 168))),)
    visit = Scene(
        "less_stamina_today",
        facts=[Draft(Observation, name, value=value, coded=True, section="results") for name, value in TODAY.items()],
    )

    questions = (
        "What most likely causes today's deficiency, and which inherited disorder, if any, probably coexists? "
        "Be exact about its type.",
        "Name the likeliest cause of today's deficiency, and the exact inherited disorder, if any, that it masks.",
        "Does he probably have a hereditary disorder besides today's deficiency, and of exactly which type? "
        "What best explains the deficiency itself?",
        "Give the most probable source of today's deficiency, and the specific hereditary condition, if any, "
        "that most likely coexists.",
    )
    answer = Parts.of(
        cause=Name.among("disease or lesion", "cause_of_iron_loss"),
        inherited=Name.among("inherited disorder", "inherited_red_cell_trait").or_none("he probably has none"),
    )

    counts = TrendHop(
        Trend("hemoglobin"),
        panel="cbc",
        draws=[When(ONSET + later, Between(1, 5)) for later in (-1, 0, 2, 4)],
        values=[
            falling_from(hemoglobin=13.9, mcv=Between(70, 73), mchc=32.4, rdw=13.6),
            falling_from(hemoglobin=14.8, mcv=Between(88, 93), mchc=33.6, rdw=13.0),
        ],
        jitter={"hemoglobin": 0.2, "mcv": 1, "mchc": 0.3, "rdw": 0.3},
        until=(2023, 9),
    )
    parent = Hop(
        Pattern(Condition, "thalassemia_trait", of="parent"),
        Scene(ANY_DOCUMENT, TOLD.part(0), (1, 9)),
        [Draft(Condition, trait, subject=PARENT, details={"other_parent": "negative"}) for trait in TRAITS],
        about="blood genes",
    )
    endoscopy = Hop(
        Pattern(Condition, "cause_of_iron_loss"),
        Scene(STAFF_NOTE, TOLD.part(1), (1, 9)),
        [Draft(Condition, lesion, details=AT_ENDOSCOPY) for lesion in LESIONS],
        withheld=Draft(Condition, "cause_of_iron_loss", details=AT_ENDOSCOPY),
        about="gut blood bones",
        unless="upper_endoscopy bowel_disease",
    )
    cell_size = Trend("mcv")

    def decide(self, found: Found) -> tuple[str, str | None]:
        """The one lesion found explains the lack of iron. An MCV of 80 or more at any time all but rules out a
        thalassemia trait. Cells that were small before he was anemic mean the trait of his one carrier parent."""
        lesion = found.latest(Condition, self.endoscopy).concept
        if lesion == "cause_of_iron_loss":
            raise Undetermined
        if any(known(each.value) >= 80 for each in found.all(Observation, self.cell_size)):
            return lesion, None
        parents = found.all(Condition, self.parent)
        traits = [trait for trait in TRAITS if any(is_a(each.concept, trait) for each in parents)]
        if len(traits) != 1 or not self.sides(found)[0]:
            raise Undetermined
        return lesion, traits[0]

    def sides(self, found: Found) -> tuple[list[Observation], list[Observation]]:
        counts = found.all(Observation, self.counts)
        usual = max([13, *(known(each.value) - 0.6 for each in counts)])
        return [c for c in counts if known(c.value) >= usual], [c for c in counts if known(c.value) < 13]

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, TRAITS[0], subject=SPOUSE),
            reads_as=(parent, 0),
            about="blood",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, TRAITS[1], subject=STEPSISTER),
            reads_as=(parent, 1),
            about="blood family",
        ),
        Distractor(
            Scene(STAFF_NOTE, ONSET - 1),
            Draft(Observation, "mcv", value=Between(87, 94), details={"from": "outside count"}),
            corrected="entered_in_error",
            reads_as=(counts, 1),
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "celiac_disease", subject=STEPBROTHER, details=AT_ENDOSCOPY),
            reads_as=(endoscopy, 0),
            about="gut family",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "cameron_lesions", subject=FRIEND),
            reads_as=(endoscopy, 1),
            about="gut",
        ),
    )
    source = "The red cell indices of thalassemia trait, and known causes of iron deficiency; no guideline is needed."
    checked = (
        "The MCV cut-off of 80 fL, against abstracts on carrier screening in Hemoglobin (2012), which reports rare "
        "exceptions, and the International Journal of Hematology-Oncology and Stem Cell Research (2010). The two "
        "stomach lesions, against Gastroenterology (1984) and case reports. The celiac histology was not checked."
    )
