"""T03. A side effect, a brief spell and a gene test, each from elsewhere, each bear on one antiplatelet."""

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Allergy, Condition, Observation, Pattern, Procedure
from longitude.ontology import ontology
from longitude.storylines.answers import Names
from longitude.storylines.cast import BROTHER, SISTER, SPOUSE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

OPTIONS = ("clopidogrel", "prasugrel", "ticagrelor")
FIRST, SECOND, THIRD = years(in_order=False)
OLD_STENT = When(OneOf(2012, 2013), Between(1, 11))
SPELL = {"start": When(SECOND - 1, Between(1, 12)), "details": {"minutes": Between(10, 40, 5)}}


class SecondAntiplatelet(Storyline):
    id = "T03"
    category = "treatment_selection"
    reasoning = "parallel"
    minds = "allergy clotting blood daily_drugs genes heart liver nerves"
    patient = Reservation(
        age=(56, 72),
        has=("coronary_artery_disease",),
        forbids=concepts("""
            p2y12_inhibitor anticoagulant proton_pump_inhibitor strong_cyp3a_inhibitor carbamazepine primidone
            ace_inhibitor neurologic_episode atrial_fibrillation liver_disease no_known_allergies multiple_sclerosis
            unstable_angina concussion anemia crohns_disease ulcerative_colitis
        """),
    )
    standing = Draft(Procedure, "coronary_stent", start=OLD_STENT)
    visit = Scene("stent_today")

    questions = tuple(
        f"{asked} Go by US labeling current in 2024."
        for asked in (
            "Of clopidogrel, prasugrel and ticagrelor, which carry neither a contraindication nor a genotype warning "
            "for this patient?",
            "Which of prasugrel, ticagrelor and clopidogrel remain once those with a contraindication or a genotype "
            "warning that applies here are struck out?",
            "List each of ticagrelor, clopidogrel and prasugrel to which no contraindication and no genotype warning "
            "applies in this patient.",
            "Among clopidogrel, ticagrelor and prasugrel, which are free of both contraindications and genotype "
            "warnings in this case?",
        )
    )
    answer = Names.among("drug", "antiplatelet")

    reaction = Hop(
        Pattern(Allergy, "p2y12_inhibitor"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Allergy, "ticagrelor", effect=each, start=OLD_STENT) for each in ("transient_dyspnea", "angioedema")],
    )
    spell = Hop(
        Pattern(Condition, "neurologic_episode"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Condition, each).but(**SPELL) for each in ("benign_positional_vertigo", "transient_ischemic_attack")],
        about="nerves clotting",
    )
    panel = Hop(
        Pattern(Observation, "cyp2c19"),
        Scene(ANY_DOCUMENT, THIRD),
        [Draft(Observation, "cyp2c19", result=each) for each in (OneOf("*1/*1", "*1/*17"), OneOf("*2/*2", "*2/*3"))],
        about="genes",
    )

    def decide(self, found: Found) -> list[str]:
        """A drug is struck out by a serious reaction to it, by a condition that its label names as a
        contraindication, or by two alleles that make none of the enzyme that activates it."""

        def barred(drug: str) -> bool:
            label = ontology()[drug]
            reactions = (each for each in found.all(Allergy, self.reaction) if is_a(each.concept, drug))
            conditions = found.all(Condition, self.spell)
            genes = (each for each in found.all(Observation, self.panel) if each.concept in label.all("activatedBy"))
            return (
                any(is_a(each.effect, "serious_drug_reaction") for each in reactions)
                or any(is_a(each.concept, bar) for each in conditions for bar in label.all("contraindicatedBy"))
                or any(
                    set(known(each.result).split("/")) <= set(ontology()[each.concept].all("lossOfFunction"))
                    for each in genes
                )
            )

        return [drug for drug in OPTIONS if not barred(drug)]

    distractors = (
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Observation, "cyp2d6", result="*4/*4"),
            reads_as=(panel, 1),
            about="genes",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "transient_ischemic_attack", subject=OneOf(BROTHER, SISTER), details={"minutes": 20}),
            about="nerves clotting",
            subject=PATIENT,
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Allergy, "lisinopril", effect="angioedema", start=When(Between(2005, 2010), Between(1, 12))),
            reads_as=(reaction, 1),
            about="allergy",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Observation, "cyp2c19", result="*1/*1", subject=SPOUSE),
            reads_as=(panel, 0),
            about="genes",
        ),
    )
    source = "The contraindications and boxed warnings in the US labels of the three drugs, as of 2024."
    checked = (
        "Prasugrel after a TIA, against the Effient label's highlights; ticagrelor after angioedema, against the 2014 "
        "Brilinta label as quoted by WikiDoc; the warning on poor metabolizers, against the 2010 Plavix box as "
        "reprinted in Stroke; and the alleles, against a summary of the 2013 CPIC table. Later editions were not read."
    )
