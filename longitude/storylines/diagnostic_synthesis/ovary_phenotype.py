"""D07. Her body hair, her cycles and her ovaries each came up once, and she never sought care for any of them."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Finding, Pattern
from longitude.storylines.answers import Name
from longitude.storylines.cast import SISTER
from longitude.storylines.chances import Between, years
from longitude.storylines.query import Found, detail
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
PHENOTYPES = {
    "pcos_phenotype_a": {"androgens", "anovulation", "morphology"},
    "pcos_phenotype_b": {"androgens", "anovulation"},
    "pcos_phenotype_c": {"androgens", "morphology"},
    "pcos_phenotype_d": {"anovulation", "morphology"},
}


def ovaries(volume: Between, follicles: Between) -> Draft:
    return Draft(Finding, "ovarian_measurements", details={"volume": volume, "follicles": follicles})


class OvaryPhenotype(Storyline):
    id = "D07"
    category = "diagnostic_synthesis"
    reasoning = "parallel"
    twins = True
    minds = "hormones reproduction daily_drugs cancer surgery"
    patient = Reservation(
        sex="F",
        age=(32, 39),
        forbids=concepts("""
            body_hair_assessment menstrual_pattern ovarian_measurements pelvic_imaging abdominal_ct pregnancy
            contraceptive estradiol hysterectomy endometriosis anemia thyroid_disease spironolactone metformin
            divalproex antipsychotic hidradenitis_suppurativa
        """),
    )
    visit = Scene("hormone_panel_today")

    questions = tuple(
        f"{asked} Apply the 2003 ESHRE/ASRM consensus."
        for asked in (
            "Which endocrine diagnosis, if any, does the record support? Include its customary lettered subtype.",
            "Does she meet criteria for an endocrine syndrome? If so, name it with its customary phenotype letter.",
            "Name the endocrine disorder, if any, that the record establishes, with its customary lettered phenotype.",
            "Is there an undiagnosed endocrine syndrome here, and if so which, of what customary lettered subtype?",
        )
    )
    answer = Name.among("diagnosis with its lettered subtype", "cause_of_anovulation_or_hirsutism").or_none(
        "the criteria are not met"
    )

    hair = Hop(
        Pattern(Finding, "body_hair_assessment"),
        Scene(ANY_DOCUMENT, FIRST),
        [
            Draft(Finding, "fine_body_hair", details={"score": Between(0, 1)}),
            Draft(Finding, "coarse_body_hair", details={"score": Between(12, 18)}),
        ],
        about="hormones eyes_mouth_skin",
    )
    cycles = Hop(
        Pattern(Finding, "menstrual_pattern"),
        Scene(ANY_DOCUMENT, SECOND),
        [
            Draft(Finding, "monthly_ovulatory_cycles", details={"days": Between(27, 31)}),
            Draft(Finding, "infrequent_cycles", details={"days": Between(55, 80, 5)}),
        ],
        about="reproduction hormones",
        unless="pregnancy contraceptive anemia endometriosis hysterectomy",
    )
    scan = Hop(
        Pattern(Finding, "ovarian_measurements"),
        Scene(ANY_DOCUMENT, THIRD),
        [ovaries(Between(5, 7), Between(5, 8)), ovaries(Between(13, 17), Between(24, 32))],
        about="reproduction hormones",
        unless="pregnancy pelvic_imaging",
    )

    def decide(self, found: Found) -> str | None:
        """With other causes excluded, two of three features make the diagnosis, and which they are gives the letter:
        hirsutism (Ferriman-Gallwey 8 or more), cycles over 35 days, and an ovary over 10 mL or with 12 follicles."""
        scan = found.latest(Finding, self.scan)
        features = {
            "androgens": detail(found.latest(Finding, self.hair), "score") >= 8,
            "anovulation": detail(found.latest(Finding, self.cycles), "days") > 35,
            "morphology": detail(scan, "volume") > 10 or detail(scan, "follicles") >= 12,
        }
        present = {feature for feature, met in features.items() if met}
        return next((phenotype for phenotype, needed in PHENOTYPES.items() if needed == present), None)

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "infrequent_cycles", subject=SISTER),
            reads_as=(cycles, 1),
            about="reproduction",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "resolved_ovarian_cyst"),
            reads_as=(scan, 1),
            about="reproduction",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "testosterone_from_gel"),
            reads_as=(hair, 1),
            about="hormones",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "normal_ovarian_scan", details={"volume": Between(4, 8)}),
            corrected="entered_in_error",
            reads_as=(scan, 0),
            about="reproduction",
        ),
    )
    source = "The Rotterdam ESHRE/ASRM consensus (2003), with the phenotypes of the NIH workshop (2012)."
    checked = (
        "Two of three, the exclusions and the ovarian limits, against a summary in Journal of Obesity; the hair score "
        "and cycle counts, against a table in International Journal of Pediatric Endocrinology; the letters, against a "
        "review on Authorea. The consensus and the NIH report themselves were not opened."
    )
