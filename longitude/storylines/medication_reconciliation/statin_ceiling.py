"""M07. A statin and a pill for palpitations come from different offices, so no alert ever set one against the other."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Condition, Medication, Pattern
from longitude.storylines.answers import Name, Number, Parts
from longitude.storylines.cast import BROTHER, SPOUSE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

# The last hop is no later than 2023, so that amiodarone has had time to wash out.
FIRST, SECOND, THIRD = years(last=2023)
# The most mg a day, alone and beside each drug. Simvastatin 80 is only for those long on it.
MOST = {"simvastatin": 40, "lovastatin": 80, "atorvastatin": 80}
NEVER = {"gemfibrozil": 0, "clarithromycin": 0}
LIMITS = {
    "simvastatin": {"diltiazem": 10, "verapamil": 10, "amiodarone": 20, "amlodipine": 20, **NEVER},
    "lovastatin": {"diltiazem": 20, "verapamil": 20, "amiodarone": 40, **NEVER},
    "atorvastatin": {"clarithromycin": 20},
}
STATIN = Draft(Medication, "statin", action="take", indication="hyperlipidemia")
RHYTHM = Draft(Medication, "antiarrhythmic", action="take", indication="racing_heart_spells")
BLOCKER = RHYTHM.but(concept=OneOf("metoprolol_succinate", "atenolol", "bisoprolol"), action="start")
NEW = Draft(Medication, "atorvastatin", action="prescribe", dose=20, unit="mg", route="PO", frequency="daily")


class StatinCeiling(Storyline):
    id = "M07"
    category = "medication_reconciliation"
    reasoning = "chain"
    twins = True
    minds = "daily_drugs heart liver kidney genes"
    patient = Reservation(
        age=(60, 78),
        levels={"ldl": (125, 155)},
        forbids=concepts("""
            hyperlipidemia lipid_lowering_drug heart_disease benign_palpitations calcium_channel_blocker antiarrhythmic
            beta_blocker strong_cyp3a_inhibitor fluconazole colchicine p2y12_inhibitor anticoagulant kidney_disease
            liver_disease erythromycin_ophthalmic
        """),
    )
    standing = (
        Draft(Condition, "hyperlipidemia", start=When(Between(2007, 2013))),
        Draft(Medication, "outside_cholesterol_pill", action="list"),
    )
    visit = Scene("ldl_above_goal_today")

    questions = (
        "With no other change to the regimen, what is the highest dose of the current statin that its 2024 US label "
        "allows this patient? Name the statin.",
        "Which statin is the patient on, and what ceiling does US labeling (2024) put on it, if all else is unchanged?",
        "Name the statin in use and the maximum dose that could be prescribed under its US label of 2024, leaving the "
        "remaining medications as they are.",
        "If only the statin's dose may be altered, what is the most that its 2024 US prescribing information permits "
        "here? Identify the statin.",
    )
    answer = Parts.of(statin=Name.among("drug", "statin"), highest_dose=Number(unit="mg per day")).or_none(
        "the label allows no dose"
    )

    statin = Hop(
        Pattern(Medication, "statin", action="take"),
        Scene(ANY_DOCUMENT, FIRST),
        [STATIN.but(concept=drug, dose=10, unit="mg") for drug in ("simvastatin", "lovastatin")],
        withheld=STATIN,
        about="daily_drugs heart",
        unless="hyperlipidemia lipid_lowering_drug",
    )
    rhythm_pill = Hop(
        Pattern(Medication, "drug", action="take", indication="racing_heart_spells"),
        Scene(ANY_DOCUMENT, SECOND),
        [RHYTHM.but(concept=drug) for drug in ("diltiazem", "amiodarone")],
        withheld=RHYTHM,
        about="daily_drugs heart",
        unless="heart_disease",
    )
    change = Hop(
        Pattern(Medication, "beta_blocker", action="start"),
        Scene(ANY_DOCUMENT, THIRD),
        [BLOCKER.but(details={"older_pill": fate}) for fate in ("replaced", "kept")],
        about="daily_drugs heart",
        unless="heart_disease",
    )
    others = Pattern(Medication, "drug", action=("prescribe", "list", "take"))

    def decide(self, found: Found) -> tuple[str, int] | None:
        """The ceiling is the lowest of the statin's own maximum and the limits set by the drugs still taken.
        A drug that replaces another ends what was taken before for the same reason."""
        statin = found.latest(Medication, self.statin).concept
        drugs = [e for e in found.all(Medication, self.rhythm_pill, self.others) if not e.end or e.end > found.today]
        for new in found.all(Medication, self.change):
            if detail(new, "older_pill") == "replaced":
                drugs = [each for each in drugs if each.indication != new.indication or each.day > new.day]
        limits = known(LIMITS.get(statin)).items()
        most = min([MOST[statin], *(mg for drug, mg in limits if any(is_a(each.concept, drug) for each in drugs))])
        return (statin, most) if most else None

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            NEW.but(concept="gemfibrozil", dose=600, frequency="BID"),
            corrected="never_taken",
            about="heart",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2023)),
            Draft(Medication, "clarithromycin", action="finish", days=OneOf(7, 10), indication="acute_sinusitis"),
            action="take",
            about="infection",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Medication, "verapamil", action="take", subject=OneOf(SPOUSE, BROTHER)),
            subject=PATIENT,
            about="heart",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            NEW,
            corrected="never_taken",
            believed=NEW.but(action="take"),
            instead_of=(statin,),
            about="heart",
        ),
    )
    source = "The US labels of simvastatin and immediate-release lovastatin, with their dose limits of 2011 and 2012."
    checked = (
        "Simvastatin's 40 mg against the Zocor label of 2023 on Drugs.com, the amiodarone limits against an FDA "
        "labeling notice, and the rest against the label summaries of Neurology Advisor and Cancer Therapy Advisor. "
        "The limits that only distractors use were not all confirmed."
    )
