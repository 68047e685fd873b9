"""T08. Three serious reactions, each treated elsewhere and mentioned once, leave one of four antibiotics."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Allergy, Fact, Medication, Pattern
from longitude.storylines.answers import Name
from longitude.storylines.cast import SISTER
from longitude.storylines.chances import Between, Drawn, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, is_a
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Row, Storyline

# Each option, in the order of preference for cystitis, with the class whose reactions rule it out.
OPTIONS = {
    "nitrofurantoin": "nitrofurantoin",
    "trimethoprim_sulfamethoxazole": "sulfonamide_antibiotic",
    "ciprofloxacin": "fluoroquinolone",
    "amoxicillin_clavulanate": "penicillin",
}
REACTIONS = (
    ("nitrofurantoin", "cholestatic_jaundice"),
    ("trimethoprim_sulfamethoxazole", "immune_thrombocytopenia"),
    (OneOf("levofloxacin", "levofloxacin", "moxifloxacin"), "tendon_rupture"),
    (OneOf("ampicillin_sulbactam", "amoxicillin"), "anaphylaxis"),
)
TOLD, HAPPENED, DRUGS = years(in_order=False), Shuffled(*range(2008, 2014)), Shuffled(*OPTIONS)
SERIOUS = Pattern(Allergy, "antibiotic", effect="serious_drug_reaction")
EARLY_COURSE = Draft(Medication, DRUGS[0], action="finish", days=OneOf(7, 10), start=When(Between(2002, 2006), 3))


def reaction(told: Drawn, happened: Drawn) -> Hop:
    month = When(happened, Between(1, 12))
    values = [Draft(Allergy, drug, effect=effect, start=month) for drug, effect in REACTIONS]
    return Hop(SERIOUS, Scene(ANY_DOCUMENT, told), values, about="allergy liver blood")


class CystitisAntibiotic(Storyline):
    id = "T08"
    category = "treatment_selection"
    reasoning = "parallel"
    minds = "bones allergy daily_drugs infection kidney liver blood heart nerves genes"
    patient = Reservation(
        sex="F",
        age=(48, 68),
        levels={"creatinine": (0.62, 0.8)},
        forbids=concepts("""
            nitrofurantoin sulfonamide_antibiotic fluoroquinolone penicillin sulfasalazine no_known_allergies
            warfarin methotrexate tizanidine duloxetine ramelteon antiarrhythmic mineralocorticoid_antagonist
            ace_inhibitor angiotensin_receptor_blocker kidney_disease liver_disease urinary_tract_infection neuropathy
            epilepsy systemic_lupus_erythematosus pregnancy
            rotator_cuff_tendinopathy rotator_cuff_tear lateral_epicondylitis trigger_finger
        """),
    )
    visit = Scene("cystitis_today")

    questions = (
        "Of nitrofurantoin, TMP-SMX, ciprofloxacin and amoxicillin-clavulanate, which antibiotic should be prescribed "
        "for her cystitis?",
        "Which antibiotic is the right one to be prescribed for her cystitis today: amoxicillin-clavulanate, "
        "ciprofloxacin, nitrofurantoin or TMP-SMX?",
        "The choices are ciprofloxacin, TMP-SMX, amoxicillin-clavulanate and nitrofurantoin. Which antibiotic should "
        "she be prescribed for this cystitis?",
        "Pick one of TMP-SMX, nitrofurantoin, amoxicillin-clavulanate and ciprofloxacin as the antibiotic to be "
        "prescribed today.",
    )
    answer = Name.among("drug", "antibiotic").or_none("all four are ruled out")

    first = reaction(TOLD[0], HAPPENED[0])
    second = reaction(TOLD[1], HAPPENED[1])
    third = reaction(TOLD[2], HAPPENED[2])
    tolerated = Pattern(Medication, "antibiotic", action="finish")

    def allows(self, row: Row) -> bool:
        return len(set(row)) == len(row)

    def decide(self, found: Found) -> str | None:
        """A serious reaction rules out its whole class, unless a full course was tolerated afterwards.
        Of the options left, the one tolerated most lately comes first, and then the order of preference."""
        left = list(OPTIONS)
        for event in found.all(Fact, SERIOUS, self.tolerated):
            for drug in (drug for drug, drug_class in OPTIONS.items() if is_a(event.concept, drug_class)):
                others = [each for each in left if each != drug]
                left = others if isinstance(event, Allergy) else [drug, *others]
        return next(iter(left), None)

    distractors = (
        as_if(Scene(ANY_DOCUMENT, Between(2015, 2024)), EARLY_COURSE, about="allergy", start=When(2014)),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, DRUGS[1], action="prescribe"),
            corrected="never_taken",
            believed=Draft(Medication, DRUGS[1], action="finish"),
            about="infection",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Allergy, DRUGS[2], effect="mild_nausea", start=When(Between(2002, 2006), Between(5, 12))),
            about="allergy",
            effect="anaphylaxis",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Allergy, DRUGS[3], effect="anaphylaxis", subject=SISTER),
            about="allergy",
            subject=PATIENT,
        ),
    )
    source = "The contraindications and warnings in the US labels of the four drugs, as of 2024."
    checked = (
        "The contraindications of nitrofurantoin, Bactrim and Augmentin, against label text quoted on drug reference "
        "pages. For fluoroquinolones, reports of the FDA's class-wide boxed warning on tendon rupture were read, but "
        "not the label's sentence on avoiding them after one."
    )
