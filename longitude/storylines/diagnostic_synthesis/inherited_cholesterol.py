"""D03. The statin worked, so nobody went back to the first LDL, a remark about the eyes, or a parent's heart attack."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Condition, Finding, Medication, Observation, Pattern
from longitude.storylines.answers import Number
from longitude.storylines.cast import FATHER, MOTHER, STEPFATHER, UNCLE
from longitude.storylines.chances import Between, OneOf, When, years
from longitude.storylines.query import Found, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
LDL_POINTS = {330: 8, 250: 5, 190: 3, 155: 1, 0: 0}  # from so many mg/dL
PREMATURE = {"M": 55, "F": 60}  # under this age
STATIN = OneOf(("atorvastatin", 40), ("atorvastatin", 80), ("rosuvastatin", 20), ("rosuvastatin", 40))
PARENT, DRAWN = OneOf(FATHER, MOTHER), When(Between(2010, 2012), Between(1, 12))


def untreated(ldl: Between, drawn: When = DRAWN) -> Draft:
    return Draft(Finding, "untreated_lipid_panel", start=drawn, details={"ldl": ldl})


def heart_attack(who: object, age: Between) -> Draft:
    return Draft(Condition, "first_coronary_event", subject=who, details={"age": age})


class InheritedCholesterol(Storyline):
    id = "D03"
    category = "diagnostic_synthesis"
    reasoning = "parallel"
    minds = "liver heart genes family eyes_mouth_skin clotting nerves kidney hormones"
    patient = Reservation(
        age=(38, 44),
        forbids=concepts("""
            hyperlipidemia lipid_lowering_drug heart_disease cerebrovascular_event coronary_calcium_scan limbal_finding
            tendon_xanthoma ldl_raising_gene thyroid_disease kidney_disease glaucoma pregnancy
        """),
        levels={"ldl": (98, 126)},
    )
    standing = (
        Draft(Condition, "hyperlipidemia", start=When(2013)),
        Draft(Medication, STATIN.part(0), action="take", dose=STATIN.part(1), unit="mg", route="PO", frequency="daily"),
    )
    visit = Scene("lipid_form_today")

    questions = tuple(
        f"{asked} Use the 2013 EAS table, and documented measurements rather than estimates."
        for asked in (
            "What is this patient's Dutch Lipid Clinic Network total?",
            "How many points does this patient earn on the Dutch Lipid Clinic Network criteria?",
            "Work out the DLCN score for familial hypercholesterolemia.",
            "The form needs a DLCN point total for familial hypercholesterolemia. What should be entered?",
        )
    )
    answer = Number(unit="points")

    first_ldl = Hop(
        Pattern(Finding, "untreated_lipid_panel"),
        Scene(ANY_DOCUMENT, FIRST),
        [untreated(ldl) for ldl in (Between(166, 181), Between(202, 238), Between(264, 305))],
    )
    eyes = Hop(
        Pattern(Finding, "limbal_finding"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Finding, "pinguecula"), Draft(Finding, "corneal_arcus")],
        about="eyes_mouth_skin",
    )
    parent = Hop(
        Pattern(Condition, "coronary_artery_disease", of="first_degree_relative"),
        Scene(ANY_DOCUMENT, THIRD),
        [heart_attack(PARENT, age) for age in (Between(63, 66), Between(44, 51))],
        about="heart",
    )
    tendons = Pattern(Finding, "tendon_xanthoma")
    own_heart = Pattern(Condition, "coronary_artery_disease")
    mutation = Pattern(Observation, "ldl_raising_gene", result="pathogenic")

    def decide(self, found: Found) -> int:
        """Each group gives its highest item: the untreated LDL, 0 to 8; tendon xanthomas 6, or arcus before 45
        years 4; premature coronary disease in a first-degree relative 1, and in the patient 2; a mutation 8."""
        ldl = known(max((detail(panel, "ldl") for panel in found.all(Finding, self.first_ldl)), default=None))
        arcus = any(is_a(f.concept, "corneal_arcus") and found.age(f.day) < 45 for f in found.all(Finding, self.eyes))
        relative, own = (
            any(detail(event, "age") < PREMATURE[found.people[known(event.subject)].sex] for event in events)
            for events in (found.all(Condition, self.parent), found.all(Condition, self.own_heart))
        )
        return (
            next(points for least, points in LDL_POINTS.items() if ldl >= least)
            + (6 if found.all(Finding, self.tendons) else 4 * arcus)
            + relative
            + 2 * own
            + 8 * bool(found.all(Observation, self.mutation))
        )

    distractors = (
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            untreated(Between(342, 385), When(Between(2008, 2009), Between(1, 12))),
            corrected="entered_in_error",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            heart_attack(OneOf(UNCLE, STEPFATHER), Between(42, 50)),
            subject=FATHER,
            about="heart family",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "scarred_achilles_tendon"),
            believed=Draft(Finding, "tendon_xanthoma"),
            about="bones",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "treated_lipid_panel", details={"ldl": Between(104, 128)}),
            believed=untreated(Between(104, 128)),
            instead_of=[first_ldl],
        ),
    )
    source = "The Dutch Lipid Clinic Network criteria, as given by the European Atherosclerosis Society (2013)."
    checked = (
        "Every point value and age limit, and one item a group, against Table 1 of the EAS statement in European Heart "
        "Journal. The LDL bands are those of two other published tables, which differ from it by up to 5 mg/dL."
    )
