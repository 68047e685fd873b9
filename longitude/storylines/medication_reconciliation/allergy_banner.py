"""M05. Three childhood allergies are still on the banner, and each drug has since been taken again elsewhere."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Allergy, Fact, Medication, Pattern
from longitude.ontology import ontology
from longitude.storylines.answers import Names, Option
from longitude.storylines.cast import BROTHER, SISTER, SPOUSE
from longitude.storylines.chances import Between, Drawn, OneOf, When, years
from longitude.storylines.query import Found, Undetermined
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

BANNER = ("penicillin", "sulfonamide_antibiotic", "aspirin")
FIRST, SECOND, THIRD = years(in_order=False)


def taken_again(entry: str, drug: str | Drawn, year: Drawn, effect: str, about: str) -> Hop:
    month = When(year - 1, Between(2, 12))
    return Hop(
        (
            Pattern(Allergy, entry, effect="serious_drug_reaction"),
            Pattern(Medication, entry, action=("finish", "take")),
        ),
        Scene(ANY_DOCUMENT, year),
        [
            Draft(Medication, drug, action="finish", days=OneOf(7, 10, 14), start=month),
            Draft(Allergy, drug, effect=effect, start=month),
        ],
        withheld=Draft(Medication, drug, action="take", start=month, details={"outcome": "not recorded"}),
        about=about,
    )


def tolerated(drug: str, instead_of: Hop) -> Distractor:
    """A drug that looks related, but whose use says nothing of the entry."""
    year = Between(2015, 2024)
    course = Draft(Medication, drug, action="finish", days=Between(3, 5), start=When(year - 1, Between(2, 12)))
    return Distractor(Scene(STAFF_NOTE, year), course, reads_as=(instead_of, 0), about="allergy")


def option(drug_class: str, *loosely: str) -> tuple[str, Option]:
    """A class, which an answer may name by any of its members."""
    names = tuple(name for member in ontology().members(drug_class) for name in ontology()[member].names)
    return ontology()[drug_class].name, Option(names=names, loosely=loosely)


class AllergyBanner(Storyline):
    id = "M05"
    category = "medication_reconciliation"
    reasoning = "parallel"
    minds = "allergy daily_drugs infection heart"
    patient = Reservation(
        age=(40, 75),
        forbids=concepts("""
            beta_lactam sulfonamide_antibiotic sulfasalazine mesalamine salicylate antiplatelet nsaid loop_diuretic
            coronary_artery_disease heart_failure no_known_allergies
        """),
    )
    standing = tuple(Draft(Allergy, entry, effect=OneOf("mild_rash", "mild_rash", "mild_itching")) for entry in BANNER)
    visit = Scene("banner_review_today")

    questions = (
        "Each entry on the alert banner has been put to the test since childhood. Which ones proved real?",
        "All three allergies flagged on the alert banner have since been tested by real use. Which did that confirm?",
        "Every item on the allergy list has been tried again in adult life. Which turned out to be true allergies?",
        "This patient has been re-exposed to everything on the alert list. For which entries was the alert borne out?",
    )
    answer = Names(
        noun="drug or drug class",
        options=dict(
            (
                option("penicillin", "penicillins", "PCN"),
                option("sulfonamide_antibiotic", "sulfa", "sulfas", "sulfonamide", "sulfonamides"),
                option("aspirin", "acetylsalicylic acid", "salicylates", "NSAID", "NSAIDs"),
                *map(option, ("cephalosporin", "loop_diuretic", "celecoxib")),
            )
        ),
    )

    penicillin = taken_again(
        BANNER[0], OneOf("amoxicillin_clavulanate", "amoxicillin"), FIRST, "anaphylaxis", "allergy"
    )
    sulfa = taken_again(BANNER[1], "trimethoprim_sulfamethoxazole", SECOND, "stevens_johnson_syndrome", "allergy")
    aspirin = taken_again(BANNER[2], "aspirin", THIRD, "angioedema", "allergy clotting")

    def decide(self, found: Found) -> list[str]:
        """An entry is confirmed by a serious reaction to a drug of its own class, and disproved by a full course
        of one without any. A course of unknown outcome settles nothing."""
        confirmed = []
        for entry, hop in zip(BANNER, (self.penicillin, self.sulfa, self.aspirin), strict=True):
            events = found.all(Fact, hop)
            if any(isinstance(each, Allergy) for each in events):
                confirmed.append(entry)
            elif not any(each.action == "finish" for each in found.all(Medication, hop)):
                raise Undetermined
        return confirmed

    distractors = (
        tolerated("cefazolin", penicillin),
        tolerated("furosemide", sulfa),
        tolerated("celecoxib", aspirin),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "penicillin_v", action="prescribe"),
            corrected="never_taken",
            reads_as=(penicillin, 0),
            about="infection",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(
                Allergy, "trimethoprim_sulfamethoxazole", effect="anaphylaxis", subject=OneOf(SPOUSE, SISTER, BROTHER)
            ),
            reads_as=(sulfa, 1),
            about="allergy",
        ),
    )
    source = "The outcome of each re-exposure is stated in the chart; no guideline is needed."
    checked = (
        "That tolerating cefazolin does not clear penicillin, against a 2021 meta-analysis in JAMA Surgery. The same "
        "for furosemide and celecoxib is from general knowledge: the 2022 drug allergy practice parameter was not read."
    )
