"""S07. A PSA that rose within the laboratory's range means one thing after surgery, and another after radiation."""

import itertools
import math

from longitude.backbone import Reservation, Role, concepts
from longitude.dates import Month
from longitude.graph import Finding, Observation, Pattern, Procedure, Trend
from longitude.storylines.answers import Grade, Number, Parts
from longitude.storylines.cast import STEPBROTHER
from longitude.storylines.chances import Between, OneOf, When
from longitude.storylines.query import Found, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Curves, Distractor, Draft, Hop, Scene, TrendHop
from longitude.storylines.storyline import Storyline

# The PSA is drawn lately, since a fast rise could not stay silent for long. The history was told before it.
YEARS = OneOf(
    *(
        (drawn, one, other)
        for drawn in (2022, 2023)
        for one, other in itertools.permutations(range(drawn - 7, drawn - 1), 2)
        if abs(one - other) >= 2
    )
)
DRAWN, MONTH, LAST_LEVEL = YEARS.part(0), Between(-1, 1), (0.9, 1.1, 1.3, 1.5)
TREATED = When(Between(2008, 2013))
LOW_GRADE, HIGH_GRADE = OneOf("3+3", "3+4"), OneOf("4+4", "4+5")


def doubling_in(*months: int) -> Curves:
    later = (0, 4, 8, 12, 13)
    levels = OneOf(*(tuple(last * 2 ** ((n - 12) / each) for n in later) for each in months for last in LAST_LEVEL))
    return {"psa": [(When(DRAWN, MONTH + n), levels.part(place)) for place, n in enumerate(later)]}


class NormalRangePsa(Storyline):
    id = "S07"
    category = "latent_risk_identification"
    reasoning = "chain"
    twins = True
    minds = "cancer reproduction hormones surgery daily_drugs"
    patient = Reservation(
        sex="M",
        age=(66, 76),
        forbids=concepts("""
            cancer radiotherapy prostate_cancer_treatment gleason_grade benign_prostatic_hyperplasia overactive_bladder
            5_alpha_reductase_inhibitor urinary_tract_infection urinary_retention pelvic_imaging abdominal_ct
        """),
    )
    visit = Scene("old_normal_results_today")

    questions = (
        "Do any unflagged results meet the EAU's 2020 definition of a biochemical recurrence? If so, give its EAU "
        "risk group, and how many of that grouping's two high-risk criteria are met.",
        "By EAU definitions (2020), do values within the reference range already establish a biochemical relapse? "
        "If they do, which EAU risk group applies, and how many of its two high-risk criteria hold?",
        "Is a biochemical recurrence, as the EAU defined it in 2020, hiding among normal-looking results? If so, "
        "state the EAU risk group and count which of its two high-risk criteria are fulfilled.",
        "Going only by existing values, does he meet the EAU (2020) threshold for biochemical relapse? If yes, give "
        "the relapse's EAU risk group and the number of its two high-risk criteria present.",
    )
    answer = Parts.of(
        risk_group=Grade.of("risk group", {"low": (), "intermediate": (), "high": ()}),
        criteria_met=Number(unit="criteria"),
    ).or_none("the definition is not met")

    psa = TrendHop(
        Trend("psa"),
        panel="psa",
        draws=[When(DRAWN, MONTH + later) for later in (0, 4, 8, 12)],
        values=[doubling_in(24, 27, 30), doubling_in(6, 7, 8)],
        jitter={"psa": 0.01},
        until=(2024, 4),
    )
    grade = Hop(
        Pattern(Finding, "gleason_grade"),
        Scene(ANY_DOCUMENT, YEARS.part(1)),
        [Draft(Finding, "gleason_grade", details={"patterns": patterns}) for patterns in (LOW_GRADE, HIGH_GRADE)],
        about="cancer reproduction",
        unless="benign_prostatic_hyperplasia",
    )
    treatment = Hop(
        Pattern(Procedure, "prostate_cancer_treatment"),
        Scene(ANY_DOCUMENT, YEARS.part(2)),
        [Draft(Procedure, each, start=TREATED) for each in ("prostate_radiotherapy", "radical_prostatectomy")],
        about="cancer surgery",
        unless="benign_prostatic_hyperplasia psa",
    )

    def decide(self, found: Found) -> tuple[str, int] | None:
        """After prostatectomy, a PSA over 0.4 and rising is a recurrence; after radiation, one 2 above its lowest.
        It is high risk with a Gleason score of 8 or more, or if quick: doubling within a year after prostatectomy,
        or failing within 18 months of radiation."""
        results, treatment = found.all(Observation, self.psa), found.latest(Procedure, self.treatment)
        levels = [known(each.value) for each in results]
        latest = found.latest(Observation, self.psa)
        if is_a(treatment.concept, "radical_prostatectomy"):
            if levels[-1] <= max(0.4, levels[0]):
                return None
            quick = (latest.day - results[0].day).days / math.log2(levels[-1] / levels[0]) <= 365
        else:
            failed = [each for n, each in enumerate(results) if levels[n] >= min(levels[: n + 1]) + 2]
            if not failed:
                return None
            quick = Month.of(failed[0].day) <= found.month(treatment) + 18
        score = sum(map(int, detail(found.latest(Finding, self.grade), "patterns").split("+")))
        met = quick + (score >= 8)
        return "high" if met else "low", met

    def sides(self, found: Found) -> tuple[list[Observation], list[Observation]]:
        results = found.all(Observation, self.psa)
        return results[: len(results) // 2], results[len(results) // 2 :]

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Procedure, "radical_prostatectomy", subject=Role("brother_in_law", "brother_in_law")),
            reads_as=(treatment, 1),
            about="cancer",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Procedure, "prostate_radiotherapy", subject=STEPBROTHER),
            reads_as=(treatment, 0),
            about="cancer family",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(
                Finding,
                "gleason_grade",
                subject=Role("neighbor", "neighbor", "M"),
                details={"patterns": OneOf("5+4", "5+5")},
            ),
            reads_as=(grade, 1),
            about="cancer",
        ),
        Distractor(
            Scene(STAFF_NOTE, 2024, (4, 8)),
            Draft(Observation, "psa", value=Between(7.1, 9.8, 0.09)),
            corrected="entered_in_error",
            about="cancer reproduction",
        ),
    )
    source = "The EAU's groups for biochemical recurrence (Van den Broeck et al., 2020); the Phoenix definition."
    checked = (
        "The two criteria after prostatectomy, against a validation study's abstract on PubMed (2023), and nadir plus "
        "2 ng/mL against one in Cancer. The 0.4 ng/mL after surgery (others use 0.2) and the 18 months after "
        "radiation were not confirmed, and no gold turns on either."
    )
