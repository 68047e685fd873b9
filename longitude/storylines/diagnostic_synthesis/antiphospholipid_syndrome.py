"""D06. Two laboratories measured the same antibody years apart, and neither knew of the other or of the event."""

from itertools import permutations

from longitude.backbone import Reservation, concepts
from longitude.graph import PATIENT, Condition, Finding, Observation, Pattern
from longitude.storylines.answers import Grade, Name, Parts
from longitude.storylines.cast import MOTHER, SISTER
from longitude.storylines.chances import Between, Drawn, OneOf, Shuffled
from longitude.storylines.query import Found, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

# Both tests fall well within five years of the event, on either side of it.
YEARS = OneOf(
    *(
        (one, event, other)
        for one, event, other in permutations(range(2015, 2025), 3)
        if other - one >= 2 and all(2 <= abs(test - event) <= 4 for test in (one, other))
    )
)
FIRST, EVENT, SECOND, MONTHS = YEARS.part(0), YEARS.part(1), YEARS.part(2), (3, 10)
CLOT = {"leg": OneOf("left", "right"), "weeks_ago": Between(2, 5)}
NORMAL, HIGH = Shuffled(*range(3, 10)), Shuffled(*range(58, 113))
SENDERS = Shuffled("a research registry", "a donor program", "a wellness clinic", "a university study")
TWELVE_WEEKS, FIVE_YEARS = 84, 1826


def titer(gpl: Drawn, sender: int) -> Draft:
    return Draft(Observation, "anticardiolipin_igg", value=gpl, details={"sender": SENDERS[sender]})


class AntiphospholipidSyndrome(Storyline):
    id = "D06"
    category = "diagnostic_synthesis"
    reasoning = "parallel"
    twins = True
    minds = "clotting autoimmune reproduction blood nerves heart kidney"
    patient = Reservation(
        sex="F",
        age=(31, 42),
        forbids=concepts("""
            venous_thromboembolism leg_vein_clot leg_ultrasound cerebrovascular_event heart_disease anticoagulant
            pregnancy unexplained_pregnancy_loss contraceptive hysterectomy tubal_ligation endometriosis anemia cancer
            systemic_lupus_erythematosus rheumatoid_arthritis multiple_sclerosis diabetes hypertension kidney_disease
            epilepsy methotrexate mycophenolate topiramate divalproex ace_inhibitor angiotensin_receptor_blocker
        """),
    )
    visit = Scene("history_before_moving_today")

    questions = (
        "Which acquired immune disorder, if any, does she have by its 2006 consensus criteria, and in which form?",
        "Do her findings meet the 2006 international criteria for an acquired immune disorder? Name it and its form.",
        "Judged by consensus criteria published in 2006, has she an undiagnosed autoimmune disorder, and of what form?",
        "Name the autoimmune disorder, if any, whose 2006 classification criteria she fulfills, and give its form.",
    )
    answer = Parts.of(
        disorder=Name.among("disorder", "acquired_immune_disorder", "systemic_lupus_erythematosus"),
        form=Grade.of(
            "clinical form, named for the kind of event that qualifies",
            {
                "thrombotic": ("thrombosis", "vascular", "venous", "thromboembolic", "thromboembolism", "DVT"),
                "obstetric": ("obstetrical", "pregnancy", "fetal", "OAPS", "gestational"),
            },
        ),
    ).or_none("no such criteria are met")

    first_test = Hop(
        Pattern(Observation, "anticardiolipin_igg"),
        Scene(NOTE_OR_LAB, FIRST, MONTHS),
        [titer(NORMAL[0], 0), titer(HIGH[0], 0)],
        about="clotting autoimmune",
    )
    event = Hop(
        (Pattern(Condition, "leg_vein_clot"), Pattern(Condition, "normal_fetus_lost")),
        Scene(ANY_DOCUMENT, EVENT, MONTHS),
        [
            Draft(Condition, "superficial_vein_clot", details=CLOT),
            Draft(Condition, "deep_vein_thrombosis", details=CLOT),
            Draft(Condition, "normal_fetus_lost", details={"gestation": Between(14, 18)}),
        ],
        withheld=Draft(Condition, "leg_vein_clot", details=CLOT),
        about="clotting reproduction",
        unless="pregnancy hysterectomy tubal_ligation contraceptive anticoagulant",
    )
    second_test = Hop(
        Pattern(Observation, "anticardiolipin_igg"),
        Scene(NOTE_OR_LAB, SECOND, MONTHS),
        [titer(NORMAL[1], 1), titer(HIGH[1], 1)],
    )
    emboli = Pattern(Condition, "pulmonary_embolism")
    strokes = Pattern(Condition, "stroke")

    def decide(self, found: Found) -> tuple[str, str] | None:
        """It takes two titers over 40 GPL, 12 weeks or more apart, and an event 12 weeks to 5 years from one of them:
        a thrombosis that is not superficial, or the unexplained death of a normal fetus of 10 weeks or more."""
        high = [
            each.day for each in found.all(Observation, self.first_test, self.second_test) if known(each.value) > 40
        ]
        if not high or (high[-1] - high[0]).days < TWELVE_WEEKS:
            return None
        events = found.all(Condition, self.event, self.emboli, self.strokes)
        timely = [e for e in events if any(TWELVE_WEEKS <= abs((e.day - day).days) <= FIVE_YEARS for day in high)]
        if any(is_a(each.concept, clot) for each in timely for clot in ("venous_thromboembolism", "stroke")):
            return "antiphospholipid_syndrome", "thrombotic"
        if any(is_a(each.concept, "normal_fetus_lost") and detail(each, "gestation") >= 10 for each in timely):
            return "antiphospholipid_syndrome", "obstetric"
        return None

    distractors = (
        as_if(
            Scene(ANY_DOCUMENT, EVENT),
            Draft(Condition, "pulmonary_embolism", subject=OneOf(SISTER, MOTHER), details={"nights": Between(3, 7)}),
            subject=PATIENT,
        ),
        Distractor(
            Scene(ANY_DOCUMENT, OneOf(FIRST, SECOND)),
            Draft(Condition, "single_early_miscarriage", details={"gestation": Between(6, 7)}),
            reads_as=(event, 2),
            about="reproduction",
            unless="pregnancy hysterectomy tubal_ligation contraceptive",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            titer(NORMAL[2], 2),
            corrected="entered_in_error",
            reads_as=(second_test, 0),
            about="clotting autoimmune",
        ),
        Distractor(
            Scene(NOTE_OR_LAB, EVENT),
            Draft(Finding, "raised_anticardiolipin_iga", details={"titer": Between(46, 70)}),
            believed=titer(HIGH[2], 3),
            about="clotting autoimmune",
        ),
    )
    source = "The Sydney criteria (Miyakis et al., 2006). The ACR/EULAR criteria of 2023 differ."
    checked = (
        "The titer, the isotypes, both time limits, the 10 weeks and the exclusion of superficial clots, against "
        "reprints of the criteria by the American Society of Hematology, the McMaster Textbook and two reviews."
    )
