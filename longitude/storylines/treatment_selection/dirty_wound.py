"""T07. A childhood shot card, one adult dose and an HIV test each reached the chart on a loose paper."""

from longitude.backbone import Reservation, Role, concepts
from longitude.dates import Month
from longitude.graph import PATIENT, Finding, Immunization, Pattern
from longitude.storylines.answers import Names
from longitude.storylines.cast import BROTHER, COUSIN
from longitude.storylines.chances import Between, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, detail, is_a, known
from longitude.storylines.script import ANY_DOCUMENT, NOTE_OR_LAB, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

EARLIER, LAST = Shuffled(*years(2016, 2022)[:2]), Between(2022, 2024)  # a recent dose can only be told late
TOXOID, MONTH = OneOf("td", "tdap"), Between(1, 12)
VACCINE, GLOBULIN = "tetanus_toxoid_dose", "tetanus_immune_globulin"
NO_DEFAULT = "Go by the true history; if the record leaves it open, do not fall back on the default for unknown status."


class DirtyWound(Storyline):
    id = "T07"
    category = "treatment_selection"
    reasoning = "parallel"
    twins = True
    minds = "infection autoimmune cancer blood allergy daily_drugs"
    patient = Reservation(
        age=(34, 58),
        forbids=concepts("""
            tetanus_vaccine immunization_status hiv_test_result pregnancy hand_laceration dog_bite forearm_burn
            immunosuppressant biologic chemotherapy rheumatoid_arthritis systemic_lupus_erythematosus bowel_disease
            multiple_sclerosis
        """),
    )
    visit = Scene("puncture_wound_today")

    questions = tuple(
        f"{question} {NO_DEFAULT}"
        for question in (
            "Under CDC guidance current in 2024, which injections, if any, does this wound call for today?",
            "What tetanus prophylaxis, if any, is indicated for today's injury by CDC's 2024 wound guidance?",
            "Applying CDC's wound prophylaxis guidance as written in 2024, list whatever must be injected today.",
            "Which injectable prophylaxis, if any, would CDC's guidance of 2024 require for this puncture?",
        )
    )
    answer = Names.among("injection", "wound_injection")

    childhood = Hop(
        Pattern(Immunization, "dtp"),
        Scene(STAFF_NOTE, EARLIER[0]),
        [Draft(Immunization, "dtp", details={"doses": doses}) for doses in (1, OneOf(4, 5))],
        about="infection",
    )
    adult = Hop(
        (Pattern(Immunization, "td"), Pattern(Immunization, "tdap")),
        Scene(ANY_DOCUMENT, LAST),
        [Draft(Immunization, TOXOID, start=When(year, MONTH)) for year in (Between(2016, 2018), LAST - 1)],
        about="infection",
        unless="tetanus_vaccine",
    )
    hiv = Hop(
        Pattern(Finding, "hiv_test_result"),
        Scene(NOTE_OR_LAB, EARLIER[1]),
        [Draft(Finding, "false_positive_hiv_screen"), Draft(Finding, "confirmed_hiv_test")],
    )

    def decide(self, found: Found) -> list[str]:
        """For a dirty wound, fewer than three doses ever call for both vaccine and immune globulin. Otherwise the
        vaccine is due five years after the last dose, and immune globulin only with HIV infection."""
        adult = found.all(Immunization, self.adult)
        if len(adult) + sum(detail(card, "doses") for card in found.all(Immunization, self.childhood)) < 3:
            return [VACCINE, GLOBULIN]
        due = all(Month.of(found.today) - Month.of(known(dose.start)) >= 60 for dose in adult)
        infected = any(is_a(test.concept, "confirmed_hiv_test") for test in found.all(Finding, self.hiv))
        return [VACCINE] * due + [GLOBULIN] * infected

    distractors = (
        as_if(
            Scene(ANY_DOCUMENT, Between(2022, 2024)),
            Draft(Immunization, "tdap", start=When(2021, Between(1, 12)), status="never_taken"),
            about="infection",
            status="confirmed",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2021, 2024)),
            Draft(Finding, "skin_test_taken_for_toxoid"),
            believed=Draft(Immunization, "td", start=When(2021, 1)),
            about="infection",
        ),
        as_if(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Immunization, "dtp", subject=Role("stepbrother", "stepbrother"), details={"doses": 5}),
            about="infection family",
            subject=PATIENT,
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "confirmed_hiv_test", subject=OneOf(BROTHER, COUSIN)),
            reads_as=(hiv, 1),
            about="infection",
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2021, 2024)),
            Draft(Finding, "nonreactive_hiv_screen"),
            corrected="entered_in_error",
            reads_as=(hiv, 0),
            about="infection",
        ),
    )
    source = "CDC's guidance on tetanus prophylaxis in wound management, as of 2024, after ACIP (2018)."
    checked = (
        "Three doses, and immune globulin with HIV infection whatever the history, against Immunize.org and the MSD "
        "Manual; the five years, against secondary summaries. CDC's own page was not seen."
    )
