"""S03. The liver tests were normal during one of two long stays with family, and each house had its own rule."""

from itertools import product

from longitude.backbone import Reservation, Role, concepts
from longitude.dates import Month
from longitude.graph import Condition, Exposure, Observation, Pattern, Trend
from longitude.graph.paths import ANYONE
from longitude.storylines.answers import Name
from longitude.storylines.cast import BROTHER, COUSIN, FRIEND, SISTER, STEPSISTER
from longitude.storylines.chances import Between, Drawn, OneOf, When
from longitude.storylines.query import Found, Undetermined, detail, known
from longitude.storylines.script import (
    ANY_DOCUMENT,
    CITED_FROM,
    NOTE_OR_LAB,
    Curves,
    Distractor,
    Draft,
    Hop,
    Scene,
    TrendHop,
    as_if,
)
from longitude.storylines.storyline import Storyline

GLUTEN, DRINK, HERBS = "gluten_free_house", "dry_house", "supplement_free_house"
RELIEVES = {GLUTEN: "celiac_disease", DRINK: "liver_injury_from_alcohol", HERBS: "liver_injury_from_turmeric"}
UPPER_LIMIT, RECOVERY_MONTHS = 45, 5

# The year of the first stay; that in which both are told; and that in which the rules are, clear of all three.
YEARS = OneOf(
    *(
        (year, stays, rules)
        for year, stays, rules in product(range(2016, 2021), range(2015, 2025), range(2015, 2025))
        if stays >= year + 4 and not year - 1 <= rules <= year + 3 and 2 <= abs(stays - rules) <= 8
    )
)
EARLY, LATE, MONTH = YEARS.part(0), YEARS.part(0) + 2, Between(1, 3)
RAISED = Between(56, 64)
TODAY = {"alt": RAISED + 2, "ast": RAISED - 1, "alkaline_phosphatase": Between(62, 94), "bilirubin": 0.6}


def normal_in(year: Drawn) -> Curves:
    course = [(When(year, MONTH + months), level) for months, level in ((0, RAISED), (5, 21), (10, 19), (12, RAISED))]
    return {"alt": course, "ast": course}


def stay(host: Role, year: Drawn) -> Draft:
    return Draft(Exposure, "long_stay", start=When(year, MONTH), end=When(year, MONTH + 9), details={"host": host})


def never_stayed_with(who: Role, rule: str, reads_as: tuple[Hop, int]) -> Distractor:
    house = Draft(Exposure, rule, subject=who, details={"stayed": "never"})
    return Distractor(Scene(ANY_DOCUMENT, Between(2015, 2024)), house, reads_as=reads_as, about="family")


class HouseRules(Storyline):
    id = "S03"
    category = "diagnostic_synthesis"
    reasoning = "chain"
    minds = "autoimmune blood daily_drugs family genes gut hormones infection liver"
    patient = Reservation(
        sex="F",
        age=(42, 60),
        levels={"bmi": (21.5, 24.5)},
        forbids=concepts("""
            liver_disease cause_of_raised_enzymes alcohol_use alcohol_use_disorder bowel_disease upper_gut_history
            irritable_bowel_syndrome anemia osteoporosis diabetes statin immunosuppressant biologic divalproex
            carbamazepine amiodarone terbinafine acute_pancreatitis acute_cholecystitis abdominal_imaging
            upper_endoscopy multiple_sclerosis systemic_lupus_erythematosus
        """),
    )
    visit = Scene(
        "raised_enzymes_today",
        facts=[Draft(Observation, name, value=value, coded=True, section="results") for name, value in TODAY.items()],
    )

    questions = (
        "What is the most likely cause of this patient's long-standing mild laboratory abnormality?",
        "Which single cause best explains the chronic, mild abnormality on today's chemistry?",
        "What most probably lies behind the slightly abnormal chemistry at the latest visit?",
        "Name the likeliest explanation for the mild, recurring abnormality in this patient's blood work.",
    )
    answer = Name.among("cause", "cause_of_raised_enzymes")

    enzymes = TrendHop(
        Trend("alt"),
        panel="liver_panel",
        draws=[*(When(y, MONTH + months) for y in (EARLY, LATE) for months in (-3, 6, 9)), When(LATE, MONTH + 15)],
        values=[normal_in(EARLY), normal_in(LATE)],
        jitter={"alt": 5, "ast": 5},
        until=(2023, 12),
    )
    stays = Hop(
        Pattern(Exposure, "long_stay"),
        Scene(ANY_DOCUMENT, YEARS.part(1)),
        [[stay(SISTER, a), stay(BROTHER, b)] for a, b in ((EARLY, LATE), (LATE, EARLY))],
    )
    rules = Hop(
        Pattern(Exposure, "house_rule", of=ANYONE),
        Scene(ANY_DOCUMENT, YEARS.part(2)),
        [
            [Draft(Exposure, hers, subject=SISTER), Draft(Exposure, his, subject=BROTHER)]
            for hers, his in ((GLUTEN, DRINK), (DRINK, HERBS), (HERBS, GLUTEN))
        ],
        about="family",
    )
    diagnosed = Pattern(Condition, "cause_of_raised_enzymes")

    def during(self, found: Found, away: Exposure) -> list[Observation]:
        """The results from when a stay could have helped until its end."""
        first, last = Month.of(known(away.start)) + RECOVERY_MONTHS, Month.of(known(away.end))
        return [each for each in found.all(Observation, self.enzymes) if first <= Month.of(each.day) <= last]

    def restful(self, found: Found) -> Exposure:
        normal = [
            away
            for away in found.all(Exposure, self.stays)
            if known(max((known(each.value) for each in self.during(found, away)), default=None)) <= UPPER_LIMIT
        ]
        if len(normal) != 1:
            raise Undetermined
        return normal[0]

    def decide(self, found: Found) -> str:
        """Unless a cause has been diagnosed, it is what was given up in the one stay during which ALT was normal."""
        hosts = {detail(away, "host") for away in found.all(Exposure, self.stays)}
        rules = found.all(Exposure, self.rules)
        for rule in (each for each in rules if each.subject not in hosts):
            found.set_aside(rule)
        if diagnoses := found.all(Condition, self.diagnosed):
            return diagnoses[-1].concept
        host = detail(self.restful(found), "host")
        return known(RELIEVES.get(known({rule.subject: rule.concept for rule in rules}.get(host))))

    def sides(self, found: Found) -> tuple[list[Observation], list[Observation]]:
        results = (each for each in found.all(Observation, self.enzymes) if Month.of(each.day) >= CITED_FROM)
        return [each for each in results if known(each.value) > UPPER_LIMIT], self.during(found, self.restful(found))

    distractors = (
        never_stayed_with(FRIEND, GLUTEN, reads_as=(rules, 0)),
        never_stayed_with(STEPSISTER, DRINK, reads_as=(rules, 1)),
        never_stayed_with(COUSIN, HERBS, reads_as=(rules, 2)),
        Distractor(
            Scene(NOTE_OR_LAB, EARLY, (8, 10)),
            Draft(Observation, "alt", value=Between(16, 23)),
            corrected="entered_in_error",
            reads_as=(enzymes, 0),
            about="liver",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Condition, "autoimmune_liver_injury", status="ruled_out"),
            about="liver autoimmune",
            status="confirmed",
        ),
    )
    source = "Recovery on withdrawal and relapse on return; no guideline is needed."
    checked = (
        "Recovery within six months off gluten against Alavi Moghaddam et al., relapse on gluten against a 2011 study "
        "in the American Journal of Gastroenterology, and turmeric as a cause against the DILIN series of 2022. "
        "Recovery off alcohol rests on general summaries, and years of mild injury from turmeric were not confirmed."
    )
