"""L07. News of relatives comes by first name, years apart, and nobody has drawn the pedigree."""

from longitude.backbone import Reservation, Role, concepts
from longitude.graph import ANYONE, PATIENT, Finding, Kinship, Observation, Pattern
from longitude.graph.pedigree import Pedigree
from longitude.storylines.answers import Name, Number, Parts
from longitude.storylines.cast import FATHER, MOTHER, STEPSISTER
from longitude.storylines.chances import Between, OneOf, Shuffled, years
from longitude.storylines.query import Found, Undetermined, known
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
GENES = Shuffled("brca1", "brca2", "palb2", "chek2", "atm", "mlh1", "msh2", "msh6")
ROSA, ELENA, ROSAS_DAUGHTER = Role("rosa", sex="F"), Role("elena", sex="F"), Role("rosas_daughter", sex="F")
IN_LAW = Role("sister_in_law", "sister_in_law")
HALF_SISTER = OneOf("paternal_half_sibling", "maternal_half_sibling")
VARIANT = Pattern(Observation, "cancer_gene", of=ANYONE, result="pathogenic")
KINSHIP = Pattern(Kinship, "blood_relative", of=ANYONE)


def tested(who: object, gene: object, result: str = "pathogenic") -> Draft:
    return Draft(Observation, gene, subject=who, result=result)


def kin(who: Role, relation: object, other: object) -> Draft:
    return Draft(Kinship, relation, subject=who, other=other)


class FamilyVariant(Storyline):
    id = "L07"
    category = "latent_risk_identification"
    reasoning = "chain"
    minds = "genes family cancer"
    patient = Reservation(age=(30, 45), forbids=concepts("cancer cancer_gene colon_polyp"))
    visit = Scene("wellness_today")

    questions = tuple(
        f"{asked} Go by descent alone, ignoring ages, illnesses and new mutation, and take either side of an "
        "untraced inheritance as equally likely."
        for asked in (
            "What is the chance that this patient has inherited a known deleterious familial allele? Name the gene.",
            "Kin have a deleterious allele. In which gene, and how likely is the patient to have it?",
            "Name the gene in which kin have a proven hereditary defect, and this patient's probability of sharing it.",
            "Which gene should cascade screening target here, and what is the prior probability of finding the allele?",
        )
    )
    answer = Parts.of(gene=Name.among("gene", "cancer_gene"), chance=Number(unit="percent", tolerance=0.045))

    carrier = Hop(
        (VARIANT, KINSHIP),
        Scene(ANY_DOCUMENT, FIRST),
        [[tested(who, GENES[0]), kin(ROSAS_DAUGHTER, "daughter", ROSA)] for who in (ROSA, ROSAS_DAUGHTER)],
        withheld=tested(None, GENES[0]),
        about="genes cancer family",
    )
    sisters = Hop(
        KINSHIP,
        Scene(ANY_DOCUMENT, SECOND),
        [kin(ROSA, tie, ELENA) for tie in ("sibling", HALF_SISTER)],
        about="family",
    )
    descent = Hop(
        KINSHIP,
        Scene(ANY_DOCUMENT, THIRD),
        [kin(ELENA, "mother", child) for child in (PATIENT, MOTHER)],
        withheld=kin(ELENA, "blood_relative", PATIENT),
        about="family",
    )
    ruled_out = Pattern(Observation, "cancer_gene", result="negative")

    def decide(self, found: Found) -> tuple[str, float]:
        """The chance halves with each step between parent and child, and is summed over the lines of descent that
        join the patient to the carrier. The patient's own negative test of that gene makes it zero."""
        ties = found.all(Kinship, KINSHIP)
        if any(tie.other is None or tie.concept in ("blood_relative", "half_sibling") for tie in ties):
            raise Undetermined
        pedigree = Pedigree(found.people, ties)
        negative = {test.concept for test in found.all(Observation, self.ruled_out)}
        chances = []
        for variant in found.all(Observation, VARIANT):
            if shared := pedigree.relatedness(PATIENT, known(variant.subject)):
                chances.append((0 if variant.concept in negative else 100 * shared, variant.concept))
            else:
                found.set_aside(variant)
        chance, gene = known(max(chances, default=None))
        return gene, chance

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            tested(STEPSISTER, GENES[1]),
            believed=kin(STEPSISTER, "sibling", PATIENT),
            about="genes cancer family",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2019, 2024)),
            Draft(Finding, "consumer_gene_test"),
            believed=tested(PATIENT, GENES[0], "negative"),
            about="genes cancer",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            tested(FATHER, GENES[2], "uncertain"),
            result="pathogenic",
            about="genes cancer",
        ),
        as_if(Scene(ANY_DOCUMENT, Between(2015, 2024)), tested(IN_LAW, GENES[3]), subject=FATHER, about="genes cancer"),
    )
    source = "Mendelian inheritance of a rare variant, ignoring new mutation; no guideline is needed."
    checked = "Nothing was compared with a source. The eight chances were worked out apart from the code."
