"""L08. A man known by his first name had bowel cancer. His age and his kinship to the patient are told elsewhere."""

from longitude.backbone import Reservation, Role, concepts
from longitude.graph import ANYONE, PATIENT, Condition, Finding, Kinship, Pattern, Procedure
from longitude.storylines.answers import Number
from longitude.storylines.cast import MOTHER, STEPSISTER
from longitude.storylines.chances import Between, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
HE, ANOTHER = Role("older_man", sex="M"), Role("younger_man", sex="M")
MONTHS = Shuffled(*range(1, 13))  # his birthday and his diagnosis never share one
BIRTHDAY = Draft(Finding, "birthday", subject=HE, start=When(FIRST - 1, MONTHS[0]))
AGES = [OneOf(*(FIRST - 1 - year for year in born)) for born in ((1978, 1979, 1980), (1975, 1976, 1977))]
TIE = Draft(Kinship, "blood_relative", subject=HE, other=PATIENT, details={"raised": "together"})
CANCER = Draft(Condition, "colon_cancer", subject=HE)
PILES, OTHER_YEAR = When(Between(2008, 2009), MONTHS[2]), Between(2015, 2024)
OTHER_BIRTHDAY = BIRTHDAY.but(start=When(OTHER_YEAR - 1, MONTHS[3]), details={"age": OTHER_YEAR - 1984})


class ColonScreeningAge(Storyline):
    id = "L08"
    category = "latent_risk_identification"
    reasoning = "chain"
    twins = True
    minds = "gut cancer genes family"
    patient = Reservation(
        age=(31, 37),
        forbids=concepts("""
            cancer colon_polyp colonoscopy flexible_sigmoidoscopy fecal_immunochemical_test crohns_disease
            ulcerative_colitis diverticulitis iron_deficiency_anemia hemorrhoids
        """),
    )
    visit = Scene("prevention_plan_today")

    questions = (
        "Under US Multi-Society Task Force guidance (2017, updated 2021), what is this patient's recommended starting"
        " age for colorectal screening, whether or not it has passed?",
        "What starting age for colorectal screening, past or future, does USMSTF guidance of 2017 and 2021 assign to"
        " this patient?",
        "By the USMSTF's 2017 recommendations and their 2021 update, at what age should this patient's colorectal"
        " screening begin, or have begun?",
        "Going by the US Multi-Society Task Force (2017, with its 2021 update), from what age is this patient advised"
        " to undergo colorectal screening, even if already older?",
    )
    answer = Number(unit="years of age")

    birthday = Hop(
        Pattern(Finding, "birthday", of=ANYONE),
        Scene(ANY_DOCUMENT, FIRST),
        [BIRTHDAY.but(details={"age": age}) for age in AGES],
        about="family",
    )
    kinship = Hop(
        Pattern(Kinship, "blood_relative", of=ANYONE, other=PATIENT),
        Scene(ANY_DOCUMENT, SECOND),
        [TIE.but(concept=tie) for tie in ("maternal_half_sibling", "sibling")],
        withheld=TIE,
        about="family",
    )
    diagnosis = Hop(
        Pattern(Condition, "colon_cancer", of=ANYONE),
        Scene(ANY_DOCUMENT, THIRD),
        [CANCER.but(start=When(year, MONTHS[1])) for year in (OneOf(THIRD - 3, THIRD - 4), THIRD - 1)],
        about="gut cancer",
    )
    adenomas = Pattern(Condition, "advanced_adenoma", of="first_degree_relative")

    def decide(self, found: Found) -> int:
        """With colorectal cancer or an advanced adenoma in a parent, full sibling or child, start at 40, or 10 years
        before the youngest age at diagnosis if that is earlier. Otherwise start at 45."""
        ties = {each.subject: each.concept for each in found.all(Kinship, self.kinship)}
        tumors, birthdays = found.all(Condition, self.diagnosis, self.adenomas), found.all(Finding, self.birthday)
        for birthday in birthdays:
            if all(tumor.subject != birthday.subject for tumor in tumors):
                found.set_aside(birthday)
        start = 45
        for tumor in tumors:
            relation = ties.get(tumor.subject) or found.people[known(tumor.subject)].relation
            if not is_a(relation, "blood_relative"):
                found.set_aside(tumor)
            elif is_a(relation, "first_degree_relative"):
                age = tumor.details.get("age")
                if age is None:
                    birthday = known(next((each for each in birthdays if each.subject == tumor.subject), None))
                    age = detail(birthday, "age") + (found.month(tumor) - found.month(birthday)) // 12
                start = min(start, 40, int(age) - 10)
        return start

    distractors = (
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "colon_cancer", subject=STEPSISTER, details={"age": 29}),
            believed=Draft(Condition, "colon_cancer", subject=MOTHER, details={"age": 29}),
            about="gut cancer family",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "hyperplastic_polyp", subject=MOTHER, details={"age": 52}),
            believed=Draft(Condition, "advanced_adenoma", subject=MOTHER, details={"age": 52}),
            about="gut",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Procedure, "hemorrhoid_operation", subject=HE, start=PILES),
            believed=CANCER.but(start=PILES),
            about="gut",
        ),
        as_if(Scene(ANY_DOCUMENT, OTHER_YEAR), OTHER_BIRTHDAY.but(subject=ANOTHER), [birthday], "family", subject=HE),
    )
    source = "The US Multi-Society Task Force on colorectal cancer screening (2017), and its update on age (2021)."
    checked = (
        "Age 40 or 10 years before the diagnosis, and 45 with only second-degree relatives, against secondary summaries"
        " and a table of guidelines in Cancer Epidemiology, Biomarkers & Prevention. Its own text was not opened."
    )
