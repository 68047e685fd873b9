"""L09. Three outside offices each ran one part of the work-up of a monoclonal protein."""

from longitude.backbone import Reservation, concepts
from longitude.graph import Finding, Observation, Pattern
from longitude.storylines.answers import Grade
from longitude.storylines.cast import BROTHER, FRIEND, SISTER, SPOUSE
from longitude.storylines.chances import Between, OneOf, years
from longitude.storylines.query import Found, detail, known
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
GROUPS = {
    "low": (),
    "low-intermediate": ("intermediate-low", "low to intermediate"),
    "high-intermediate": ("intermediate-high", "high to intermediate"),
    "high": (),
}
# A light chain, and a ratio that is skewed toward it.
CLONE = OneOf(("kappa", Between(3.8, 7.6, 0.07)), ("lambda", Between(0.05, 0.15, 0.01)))
NORMAL_RATIO, SMALL_PEAK = Between(0.82, 1.34, 0.01), Between(0.4, 1.0, 0.1)


class MonoclonalProtein(Storyline):
    id = "L09"
    category = "latent_risk_identification"
    reasoning = "parallel"
    minds = "nerves blood cancer kidney bones"
    patient = Reservation(
        age=(60, 78),
        forbids=concepts("""
            monoclonal_band m_protein free_light_chain_ratio cancer chemotherapy anemia kidney_disease
            osteoporosis neuropathy heart_failure
        """),
        levels={"total_protein": (7.6, 8.1), "calcium": (9.0, 9.8)},
    )
    visit = Scene("handover_of_scattered_tests_today")

    questions = (
        "The chart holds an unstaged premalignant condition. Which risk group of the 2005 Mayo model applies?",
        "Nobody has risk-stratified this patient's premalignant disorder. Where does Mayo's model (2005) place it?",
        "A precursor of malignancy can be pieced together here. What is its risk category by Mayo's 2005 model?",
        "Combining whatever is available, give this patient's precancerous condition its Mayo (2005) risk tier.",
    )
    answer = Grade.of("risk group", GROUPS)

    band = Hop(
        Pattern(Finding, "monoclonal_band"),
        Scene(ANY_DOCUMENT, FIRST),
        [
            Draft(Finding, "monoclonal_band", details={"heavy": heavy, "light": CLONE.part(0)})
            for heavy in ("IgG", OneOf("IgA", "IgM"))
        ],
        about="blood cancer",
    )
    peak = Hop(
        Pattern(Observation, "m_protein"),
        Scene(NOTE_OR_LAB, SECOND),
        [Draft(Observation, "m_protein", value=size) for size in (SMALL_PEAK, Between(1.8, 2.3, 0.1))],
        about="blood cancer",
    )
    ratio = Hop(
        Pattern(Observation, "free_light_chain_ratio"),
        Scene(NOTE_OR_LAB, THIRD),
        [Draft(Observation, "free_light_chain_ratio", value=value) for value in (NORMAL_RATIO, CLONE.part(1))],
        about="blood cancer",
    )

    def decide(self, found: Found) -> str:
        """The risk factors in MGUS are a heavy chain other than IgG, a peak of 1.5 g/dL or more, and a free
        light chain ratio outside 0.26 to 1.65. Each moves the patient up one group."""
        factors = (
            detail(found.latest(Finding, self.band), "heavy") != "IgG",
            known(found.latest(Observation, self.peak).value) >= 1.5,
            not 0.26 <= known(found.latest(Observation, self.ratio).value) <= 1.65,
        )
        return list(GROUPS)[sum(factors)]

    distractors = (
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Observation, "gamma_fraction", value=Between(2.6, 2.9, 0.1)),
            reads_as=(peak, 1),
            about="blood infection",
        ),
        Distractor(
            Scene(NOTE_OR_LAB, Between(2015, 2024)),
            Draft(Observation, "free_light_chain_ratio", value=Between(8.1, 11.9, 0.13)),
            corrected="entered_in_error",
            reads_as=(ratio, 1),
            about="blood",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(
                Finding, "monoclonal_band", subject=OneOf(BROTHER, SISTER), details={"heavy": "IgA", "light": "kappa"}
            ),
            reads_as=(band, 1),
            about="blood cancer",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Observation, "m_protein", value=Between(0.3, 0.9, 0.1), subject=OneOf(SPOUSE, FRIEND)),
            reads_as=(peak, 0),
            about="blood",
        ),
    )
    source = "The Mayo Clinic model for MGUS (Rajkumar et al., 2005), as adopted by the IMWG in 2010."
    checked = (
        "The three factors, their cut-offs and the four groups, against the model's table in Postgraduate Medical "
        "Journal and the abstract of the IMWG consensus."
    )
