"""L06. Her carrier result and a partner's were filed years apart, and only a later remark says who the father is."""

from longitude.backbone import Reservation, Role, concepts
from longitude.graph import Finding, Pattern
from longitude.storylines.answers import Name
from longitude.storylines.cast import COUSIN, FRIEND
from longitude.storylines.chances import Between, OneOf, Shuffled, years
from longitude.storylines.query import Found, known
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years()
EARLIER = Shuffled(FIRST, SECOND)
# One of the two men takes the id of the spouse, so that the background gives her no husband besides.
CARRIER, OTHER_MAN = Role("earlier_partner", "partner", "M"), Role("spouse", "partner", "M")
SHARES = Shuffled((56, 40), (57, 39), (58, 38), (59, 37), (60, 36))
ALLELES = {"hemoglobin_as_pattern": "S", "hemoglobin_ac_pattern": "C", "raised_a2_pattern": "thal"}
DISEASES = {
    ("S", "S"): "hemoglobin_ss_disease",
    ("C", "S"): "hemoglobin_sc_disease",
    ("C", "C"): "hemoglobin_cc_disease",
    ("S", "thal"): "sickle_beta_thalassemia",
    ("C", "thal"): "hemoglobin_c_beta_thalassemia",
    ("thal", "thal"): "homozygous_beta_thalassemia",
}
RAISED_A2 = Draft(Finding, "raised_a2_pattern", details={"a2": Between(5.1, 5.9, 0.1), "mcv": Between(61, 68)})


def variant(pattern: str, whose: int, **fields: object) -> Draft:
    shares = OneOf(SHARES[whose])
    return Draft(Finding, pattern, details={"a": shares.part(0), "variant": shares.part(1)}).but(**fields)


class PregnancyRisk(Storyline):
    id = "L06"
    category = "latent_risk_identification"
    reasoning = "chain"
    twins = True
    minds = "blood genes reproduction family"
    patient = Reservation(
        sex="F",
        age=(30, 39),
        levels={"mcv": (84, 93)},
        forbids=concepts("""
            pregnancy contraceptive hysterectomy tubal_ligation anemia hemoglobin_pattern current_partner
            methotrexate leflunomide mycophenolate divalproex topiramate ace_inhibitor angiotensin_receptor_blocker
        """),
    )
    context = (Scene(ANY_DOCUMENT, THIRD - 1, facts=Draft(Finding, "normal_hemoglobin_pattern", subject=OTHER_MAN)),)
    visit = Scene("first_prenatal_call_today")

    questions = (
        "For which inherited disease, if any, does this pregnancy carry a one-in-four risk? Give the exact form.",
        "Does the record put the fetus at a 25% risk of a recessive disorder? If so, name its specific genotype.",
        "Which autosomal recessive condition, if any, has a one-in-four chance of affecting this baby? Be exact "
        "about the type.",
        "Name the precise genetic disease, if there is one, that the expected child has a 25% chance of inheriting.",
    )
    answer = Name.among("disease", "beta_globin_disease").or_none("the record shows no such risk")

    hers = Hop(
        Pattern(Finding, "hemoglobin_carrier_pattern"),
        Scene(NOTE_OR_LAB, EARLIER[0]),
        [variant("hemoglobin_as_pattern", 0), variant("hemoglobin_ac_pattern", 0)],
        withheld=Draft(Finding, "hemoglobin_pattern"),
        about="blood genes",
        unless="anemia",
    )
    his = Hop(
        Pattern(Finding, "hemoglobin_carrier_pattern", of="partner"),
        Scene(ANY_DOCUMENT, EARLIER[1]),
        [variant("hemoglobin_as_pattern", 1, subject=CARRIER), RAISED_A2.but(subject=CARRIER)],
        withheld=Draft(Finding, "hemoglobin_pattern", subject=CARRIER),
    )
    father = Hop(
        Pattern(Finding, "current_partner", of="partner"),
        Scene(ANY_DOCUMENT, THIRD),
        [
            Draft(Finding, "current_partner", subject=OTHER_MAN, details={"former": CARRIER}),
            Draft(Finding, "current_partner", subject=CARRIER, details={"former": OTHER_MAN}),
        ],
        withheld=Draft(Finding, "partner_not_named"),
    )
    clear = Pattern(Finding, "normal_hemoglobin_pattern", of="partner")

    def decide(self, found: Found) -> str | None:
        """The father is her latest partner. If each parent carries one abnormal beta-globin allele, a child has
        one chance in four of getting both; if he carries none, there is no such risk."""
        father = found.latest(Finding, self.father).subject
        his = known(next((each for each in found.all(Finding, self.his, self.clear) if each.subject == father), None))
        if his.concept == "normal_hemoglobin_pattern":
            return None
        first, second = sorted(known(ALLELES.get(each.concept)) for each in (found.latest(Finding, self.hers), his))
        return DISEASES[first, second]

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            variant("hemoglobin_ac_pattern", 2, subject=OneOf(COUSIN, FRIEND)),
            reads_as=(hers, 1),
            about="blood genes",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            RAISED_A2.but(details={"a2": Between(4.6, 4.9, 0.1), "mcv": Between(69, 72)}),
            corrected="entered_in_error",
            instead_of=(hers,),
            about="blood genes",
        ),
        Distractor(
            Scene(STAFF_NOTE, OneOf(THIRD, 2024)),
            Draft(Finding, "old_emergency_contact", subject=OTHER_MAN),
            reads_as=(father, 0),
        ),
        Distractor(
            Scene(STAFF_NOTE, OneOf(THIRD, 2024)),
            Draft(Finding, "old_billing_contact", subject=CARRIER),
            reads_as=(father, 1),
        ),
    )
    source = "Mendelian inheritance; no guideline is needed."
    checked = (
        "The planted fractions for S trait and beta-thalassemia trait, against Marshfield Labs' test manual and a "
        "teaching table of electrophoresis patterns. Those for C trait, against Huisman's syllabus of variants."
    )
