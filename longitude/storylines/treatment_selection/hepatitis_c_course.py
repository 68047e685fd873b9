"""T06. Hepatitis C is to be treated at last. An old treatment, an admission and the viral type set the course."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Finding, Medication, Pattern
from longitude.storylines.answers import Number
from longitude.storylines.cast import BROTHER, COUSIN, FRIEND
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, detail, is_a
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
OFFERED, ADMITTED = When(Between(2003, 2010), Between(1, 12)), When(SECOND - 1, Between(6, 12))
SWELLINGS = ("distension_from_constipation", "drained_cirrhotic_ascites")


class HepatitisCCourse(Storyline):
    id = "T06"
    category = "treatment_selection"
    reasoning = "parallel"
    twins = True
    minds = "liver infection gut daily_drugs blood kidney cancer nerves"
    patient = Reservation(
        age=(54, 70),
        levels={"alt": (38, 62), "ast": (36, 58), "platelets": (135, 170)},
        forbids=concepts("""
            liver_disease hepatitis_c_drug abdominal_imaging upper_endoscopy acute_cholecystitis acute_pancreatitis
            alcohol_use alcohol_use_disorder heart_failure loop_diuretic spironolactone rifaximin methotrexate
            carbamazepine oxcarbazepine primidone atorvastatin simvastatin lovastatin ethinyl_estradiol_norgestimate
        """),
    )
    visit = Scene("hepatitis_c_today")

    questions = (
        "The only regimen on the plan's formulary is glecaprevir-pibrentasvir. Under its US label as of 2024, for how"
        " many weeks should this patient take it, if at all?",
        "What duration of the formulary regimen, Mavyret, if any, does its US prescribing information as of 2024 allow"
        " for this patient?",
        "Going by the FDA label current in 2024, how many weeks of the plan's formulary regimen,"
        " glecaprevir-pibrentasvir, should be ordered, if any?",
        "Mavyret is the sole regimen on formulary. How many weeks of it, if any, does the 2024 US label recommend?",
    )
    answer = Number(unit="weeks").or_none("the label rules the drug out")

    interferon = Hop(
        Pattern(Finding, "interferon_history"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Finding, outcome, start=OFFERED) for outcome in ("interferon_declined", "interferon_failed")],
        about="liver infection",
    )
    admission = Hop(
        Pattern(Finding, "abdominal_swelling_admission"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Finding, cause, start=ADMITTED) for cause in SWELLINGS],
    )
    genotype = Hop(
        Pattern(Finding, "hcv_genotype"),
        Scene(NOTE_OR_LAB, THIRD),
        [Draft(Finding, "hcv_genotype", details={"type": each}) for each in (OneOf("1a", "1b", "2b", "4a"), "3a")],
        about="liver infection",
    )
    newer_drugs = Pattern(Medication, "ns5a_regimen", action=("take", "finish"))

    def decide(self, found: Found) -> int | None:
        """For compensated cirrhosis. Any past decompensation rules the drug out. The untreated take 8 weeks. After
        interferon and ribavirin it is 16 for genotype 3, and otherwise 12. After an NS5A inhibitor it is 16 for
        genotype 1, and the label has no course for the others."""
        if any(is_a(each.concept, "hepatic_decompensation") for each in found.all(Finding, self.admission)):
            return None
        typing = found.latest(Finding, self.genotype)
        if found.all(Medication, self.newer_drugs):
            return 16 if detail(typing, "type").startswith("1") else None
        if not any(is_a(each.concept, "interferon_failed") for each in found.all(Finding, self.interferon)):
            return 8
        return 16 if detail(typing, "type").startswith("3") else 12

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "hcv_genotype", subject=OneOf(BROTHER, COUSIN, FRIEND), details={"type": "3"}),
            reads_as=(genotype, 1),
            about="liver infection",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2019)),
            Draft(Medication, "ledipasvir_sofosbuvir", action="prescribe"),
            corrected="never_taken",
            believed=Draft(Medication, "ledipasvir_sofosbuvir", action="finish"),
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "travel_ankle_swelling"),
            reads_as=(admission, 1),
            about="heart clotting",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "liver_questionnaire"),
            corrected="entered_in_error",
            reads_as=(admission, 0),
            about="liver",
        ),
    )
    source = "The US prescribing information for Mavyret, as it stood in 2024."
    checked = (
        "Every duration, and the bar after any decompensation, against a hospital formulary's digest of the US label;"
        " 8, 12 and 16 weeks also against Cancer Therapy Advisor's chart. The label itself was not opened."
    )
