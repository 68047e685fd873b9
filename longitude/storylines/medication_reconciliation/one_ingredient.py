"""M03. A pain pill, a sleep aid and a shop's arthritis caplets hold the same drug, and none is on the list."""

from collections import defaultdict

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Medication, Pattern
from longitude.storylines.answers import Name, Number, Parts
from longitude.storylines.cast import SISTER, SPOUSE
from longitude.storylines.chances import Between, OneOf, Shuffled, years
from longitude.storylines.query import Found, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
# Milligrams in one tablet or dose. An opioid is left out, as no two products here could share one.
CONTENTS: dict[str, dict[str, float]] = {
    "hydrocodone_acetaminophen": {"acetaminophen": 325},
    "oxycodone_acetaminophen": {"acetaminophen": 325},
    "tylenol_pm": {"acetaminophen": 500, "diphenhydramine": 25},
    "arthritis_pain_caplets": {"acetaminophen": 650},
    "nighttime_cold_remedy": {"acetaminophen": 650, "doxylamine": 12.5},
}
PAIN_PILLS, CAPLETS = Shuffled(1, 2, 3), Shuffled(2, 3, 4)
PAIN_PILL = OneOf("hydrocodone_acetaminophen", "oxycodone_acetaminophen")
STRENGTH = OneOf(5, 7.5, 10)


def daily(product: object, tablets: object, **fields: object) -> Draft:
    return Draft(Medication, product, action="take", tablets=tablets).but(**fields)


class OneIngredient(Storyline):
    id = "M03"
    category = "medication_reconciliation"
    reasoning = "parallel"
    minds = "daily_drugs liver nerves"
    patient = Reservation(
        age=(55, 80),
        forbids=concepts("""
            acetaminophen_product opioid diphenhydramine fluticasone_nasal_spray insomnia liver_disease
            alcohol_use_disorder
        """),
    )
    visit = Scene("yearly_drug_review_today")

    questions = (
        "Which ingredient does the patient get from the most separate products, and how many milligrams daily in all?",
        "Name the active substance most duplicated across the products in real use, and its total per 24 hours.",
        "Which active ingredient recurs in the most products that this patient uses? Give its combined daily intake.",
        "Check for hidden duplication: which ingredient has the most sources, and what do they total per 24 hours?",
    )
    answer = Parts.of(
        ingredient=Name.among("ingredient", "acetaminophen", "diphenhydramine", "aspirin", "nsaid"),
        daily_total=Number(unit="mg per day"),
    )

    prescription = Hop(
        Pattern(Medication, "opioid_with_acetaminophen", action="take"),
        Scene(ANY_DOCUMENT, FIRST),
        [daily(PAIN_PILL, PAIN_PILLS[n], dose=STRENGTH) for n in (0, 1)],
        about="daily_drugs nerves liver",
        unless="opioid",
    )
    sleep_aid = Hop(
        Pattern(Medication, "tylenol_pm", action="take"),
        Scene(ANY_DOCUMENT, SECOND),
        [daily("tylenol_pm", n) for n in (1, 2)],
        about="daily_drugs nerves liver",
        unless="insomnia",
    )
    caplets = Hop(
        Pattern(Medication, "arthritis_pain_caplets", action="take"),
        Scene(ANY_DOCUMENT, THIRD),
        [daily("arthritis_pain_caplets", CAPLETS[n]) for n in (0, 1)],
        about="daily_drugs liver",
    )
    others = Pattern(Medication, "acetaminophen_product", action="take")

    def decide(self, found: Found) -> tuple[str, float]:
        """Each product is split into its ingredients, at the number a day last reported. The ingredient with the
        most sources is added up."""
        products = found.all(Medication, self.prescription, self.sleep_aid, self.caplets, self.others)
        amounts = defaultdict(list)
        for product in {each.concept: each for each in products}.values():
            for ingredient, mg in (CONTENTS.get(product.concept) or {product.concept: known(product.dose)}).items():
                amounts[ingredient].append(mg * known(product.tablets))
        ingredient = known(max(amounts, key=lambda each: len(amounts[each]), default=None))
        return ingredient, sum(amounts[ingredient])

    distractors = (
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            daily("acetaminophen", OneOf(2, 3, 4), dose=500, unit="mg", subject=OneOf(SPOUSE, SISTER)),
            subject=PATIENT,
            about="liver",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            daily("nighttime_cold_remedy", 1, action="finish", days=Between(4, 7)),
            action="take",
            about="infection",
        ),
        as_if(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            daily("acetaminophen", 4, action="give", dose=1000, unit="mg"),
            instead_of=(prescription, sleep_aid, caplets),
            action="take",
            about="liver",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "acetaminophen", action="prescribe", dose=500, unit="mg", route="PO", frequency="TID"),
            corrected="never_taken",
            believed=daily("acetaminophen", 3, dose=500),
            about="liver",
        ),
    )
    source = "The US Drug Facts labels of the products, as of 2024."
    checked = (
        "Tylenol PM against its DailyMed label, and the 650 mg of arthritis caplets against a consumer web page. "
        "The pain pill's 325 mg is stated in the chart. NyQuil's contents, which only a distractor uses, are unchecked."
    )
