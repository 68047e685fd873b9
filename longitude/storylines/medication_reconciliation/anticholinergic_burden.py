"""M06. A bladder pill, a pill for burning feet and a sleep aid come from three places, and none is on the list."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Medication, Pattern
from longitude.storylines.answers import Number
from longitude.storylines.cast import SISTER, SPOUSE
from longitude.storylines.chances import Between, Drawn, OneOf, years
from longitude.storylines.query import Found, is_a
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
SCALE = {
    1: """aripiprazole atenolol bupropion cetirizine chlorthalidone colchicine digoxin furosemide hydralazine
        isosorbide_mononitrate loperamide loratadine metoprolol_succinate metoprolol_tartrate morphine nifedipine
        prednisone trazodone venlafaxine warfarin""",
    2: "carbamazepine cyclobenzaprine oxcarbazepine",
    3: """amitriptyline dicyclomine diphenhydramine doxepin doxylamine hydroxyzine hyoscyamine meclizine methocarbamol
        nortriptyline oxybutynin paroxetine promethazine quetiapine scopolamine solifenacin tolterodine trospium""",
}
POINTS = {drug: points for points, drugs in SCALE.items() for drug in concepts(drugs)}


def taken_for(reason: str, year: Drawn, *drugs: OneOf | str, about: str) -> Hop:
    taking = Draft(Medication, "drug", action="take", indication=reason)
    path = Pattern(Medication, "drug", action="take", indication=reason)
    values = [taking.but(concept=drug) for drug in drugs]
    return Hop(path, Scene(ANY_DOCUMENT, year), values, taking, about=f"daily_drugs {about}", unless=reason)


class AnticholinergicBurden(Storyline):
    id = "M06"
    category = "medication_reconciliation"
    reasoning = "parallel"
    minds = "daily_drugs nerves"
    patient = Reservation(
        age=(70, 85),
        # Besides the scale's own drugs: their near relatives, and what would double a hop's drug or its reason.
        forbids=(
            *POINTS,
            *concepts("""
                anticholinergic antihistamine muscle_relaxant antipsychotic opioid hydrocortisone_cream tiotropium
                ipratropium_albuterol umeclidinium_vilanterol fluticasone_umeclidinium_vilanterol prochlorperazine
                famotidine gabapentin pregabalin mirabegron vibegron melatonin overactive_bladder urinary_retention
                benign_prostatic_hyperplasia neuropathy insomnia dementia glaucoma
            """),
        ),
    )
    visit = Scene("memory_complaint_today")

    questions = (
        "On the Anticholinergic Cognitive Burden scale (2012 update), what does the patient's real regimen total?",
        "What is the ACB score, by the 2012 update of that scale, of all that this patient actually uses?",
        "Add up the 2012 Anticholinergic Cognitive Burden points for the drugs really in use. What is the sum?",
        "Using the ACB scale as updated in 2012, how many points do the patient's true current medications carry?",
    )
    answer = Number(unit="points")

    bladder = taken_for(
        "overactive_bladder", FIRST, "mirabegron", OneOf("oxybutynin", "solifenacin", "trospium"), about="kidney"
    )
    feet = taken_for(
        "peripheral_neuropathy",
        SECOND,
        OneOf("gabapentin", "pregabalin"),
        OneOf("amitriptyline", "nortriptyline", "carbamazepine", "oxcarbazepine"),
        about="nerves",
    )
    sleep = taken_for(
        "insomnia", THIRD, OneOf("melatonin", "trazodone"), OneOf("diphenhydramine", "doxylamine"), about="nerves"
    )
    others = Pattern(Medication, "drug", action=("prescribe", "list", "take"))

    def decide(self, found: Found) -> int:
        """Each drug in current use adds its points once, whatever its dose. A drug off the scale adds none."""
        drugs = found.all(Medication, self.bladder, self.feet, self.sleep, self.others)
        current = {each.concept for each in drugs if not each.end or each.end > found.today}
        return sum(points for drug, points in POINTS.items() if any(is_a(each, drug) for each in sorted(current)))

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "paroxetine", action="prescribe", dose=20, unit="mg", route="PO", frequency="daily"),
            corrected="never_taken",
            about="nerves",
        ),
        as_if(
            Scene(ANY_DOCUMENT, OneOf(2015, 2016, 2017, 2018, 2019, 2022, 2023, 2024)),
            Draft(Medication, "scopolamine", action="finish", days=OneOf(5, 7, 10)),
            action="take",
            about="nerves",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "tolterodine", action="take", subject=OneOf(SPOUSE, SISTER)),
            subject=PATIENT,
            about="kidney",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Medication, OneOf("cyclobenzaprine", "methocarbamol"), action="take", indication="muscle_spasm"),
            corrected="entered_in_error",
            about="nerves",
        ),
    )
    source = "The Anticholinergic Cognitive Burden scale (Boustani et al., 2008), as updated in 2012."
    checked = (
        "The planted drugs' points, against a public table that collates several scales (g-b-f/ACB-data on GitHub), "
        "and the older drugs against the Aging Brain Program's earlier sheet. The 2012 sheet itself was not found, so "
        "the zeros of mirabegron, gabapentin, pregabalin and melatonin rest on their having no score in that table."
    )
