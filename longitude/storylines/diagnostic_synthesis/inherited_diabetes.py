"""D01. Three papers from a sister's gene study reached the chart years apart, and only one names the gene."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Condition, Finding, Observation, Pattern
from longitude.ontology import ontology
from longitude.storylines.answers import Name
from longitude.storylines.cast import FRIEND, MOTHER, OTHER_PATIENT, SISTER, SPOUSE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
GENES = ("gck", "hnf1a", "hnf4a")
FAMILY = {"family": Between(3100, 4900, 7)}
DATED = When(Between(2012, 2014), Between(1, 12))
FIRST_REPORT = Draft(Observation, "diabetes_gene", subject=SISTER, result="uncertain", start=DATED, details=FAMILY)


class InheritedDiabetes(Storyline):
    id = "D01"
    category = "diagnostic_synthesis"
    reasoning = "chain"
    twins = True
    minds = "genes family hormones autoimmune"
    patient = Reservation(
        age=(40, 52),
        forbids=concepts("diabetes diabetes_gene glucose_lowering_drug acute_pancreatitis pregnancy antipsychotic"),
        levels={"hba1c": (6.5, 7.0), "glucose": (116, 140), "bmi": (28, 31)},
        checks=("hba1c",),
    )
    standing = (
        Draft(Condition, "type_2_diabetes", start=When(Between(2010, 2012))),
        Draft(Condition, "type_2_diabetes", subject=MOTHER),
    )
    visit = Scene("diabetes_review_today")

    questions = (
        "Does the record justify reclassifying this patient's dysglycemia? If so, as exactly what?",
        "Should this patient's chronic hyperglycemia be given another etiologic subtype? If so, precisely which?",
        "Is there good reason to relabel this patient's glucose disorder by its cause? Give the precise new subtype.",
        "Which precise etiologic diagnosis, if any, should replace the one listed for this patient's raised glucose?",
    )
    answer = Name.among("type or subtype", "diabetes").as_none("type_2_diabetes").or_none("the listed one stands")

    report = Hop(
        Pattern(Observation, "diabetes_gene", of="blood_relative", result="uncertain"),
        Scene(ANY_DOCUMENT, FIRST),
        [FIRST_REPORT.but(concept=gene) for gene in GENES],
        withheld=FIRST_REPORT.but(details=FAMILY | {"gene": "lost"}),
        about="genes family",
    )
    own_test = Hop(
        Pattern(Finding, "familial_variant_test"),
        Scene(ANY_DOCUMENT, SECOND),
        [
            Draft(Finding, f"familial_variant_{result}", details={"relative": SISTER})
            for result in ("absent", "present")
        ],
        about="genes family",
    )
    notice = Hop(
        Pattern(Finding, "variant_reclassification"),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Finding, f"reclassified_as_{verdict}", details=FAMILY) for verdict in ("benign", "pathogenic")],
        about="genes",
    )
    own_variant = Pattern(Observation, "diabetes_gene", result="pathogenic")
    antibodies = Pattern(Finding, "islet_autoantibodies")

    def decide(self, found: Found) -> str | None:
        """Diabetes in someone who carries a pathogenic variant of one of these genes is that gene's MODY. A
        relative's variant counts if the patient has it too, and its latest class is pathogenic. Failing that,
        islet antibodies mean type 1, and otherwise type 2 stands."""
        genes = [test.concept for test in found.all(Observation, self.own_variant)]
        for report in found.all(Observation, self.report):
            tests = (t for t in found.all(Finding, self.own_test) if detail(t, "relative") == report.subject)
            notices = (n for n in found.all(Finding, self.notice) if detail(n, "family") == detail(report, "family"))
            test, notice = ([None, *(fact.concept for fact in each)][-1] for each in (tests, notices))
            cleared = test == "familial_variant_absent" or notice == "reclassified_as_benign"
            if not cleared and is_a(test, "familial_variant_present") and is_a(notice, "reclassified_as_pathogenic"):
                genes.append(report.concept)
        if genes:
            return str(known(ontology()[genes[0]].one("causes")))
        return "type_1_diabetes" if found.all(Finding, self.antibodies) else None

    distractors = (
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Observation, OneOf(*GENES), subject=OneOf(SPOUSE, FRIEND), result="pathogenic"),
            subject=PATIENT,
            about="genes hormones",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "reclassified_as_benign", subject=OTHER_PATIENT, details={"family": Between(5200, 8900, 7)}),
            reads_as=(notice, 0),
            about="genes",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "negative_saliva_screen", details={"relative": SISTER}),
            corrected="superseded",
            reads_as=(own_test, 0),
            about="genes family",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Finding, "islet_autoantibodies"),
            corrected="entered_in_error",
            about="hormones autoimmune",
        ),
    )
    source = "The ADA Standards of Care, section 2 (2024), and the ACMG/AMP classes of variants (2015)."
    checked = (
        "The genes, their subtypes and their dominant inheritance, against the ADA's table of monogenic diabetes in an "
        "edition whose year was not shown. The ACMG/AMP text was not opened."
    )
