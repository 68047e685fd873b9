"""X03. A device was placed elsewhere, and is dated only by a child's birthday."""

from longitude.backbone import Reservation, Role, concepts
from longitude.dates import Month
from longitude.graph import PATIENT, Finding, Pattern, Procedure
from longitude.ontology import ontology
from longitude.storylines.answers import CalendarMonth
from longitude.storylines.cast import SISTER
from longitude.storylines.chances import After, Between, Drawn, OneOf, Shuffled, When, years
from longitude.storylines.query import Found, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years()
LATER = Shuffled(SECOND, THIRD)
CHILD, NIECE = Role("only_child", "child"), Role("young_niece", "niece")
# The year of birth, and the child's ages in months on the birthdays of 2015 and 2016.
BORN = OneOf((2011, 48, 60), (2012, 36, 48), (2013, 24, 36))
MONTHS = Shuffled(*range(5, 13))  # Liletta came out in the spring of 2015


def placed(age: Drawn, **fields: object) -> Draft:
    return Draft(Procedure, "iud_insertion", anchor=After("birth", CHILD, age)).but(**fields)


class DeviceExpiry(Storyline):
    id = "X03"
    category = "temporal_reasoning"
    reasoning = "chain"
    minds = "reproduction family"
    patient = Reservation(
        sex="F",
        age=(34, 44),
        forbids=concepts("""
            contraceptive pregnancy hysterectomy tubal_ligation pelvic_imaging abdominal_ct cervical_cytology
            endometriosis anemia
        """),
    )
    visit = Scene("gynecology_today")

    questions = (
        "Under US labeling current in 2024, in which month does or did her contraception run out?",
        "Going by FDA-approved durations as they stood in 2024, what is the expiry date of her present contraceptive?",
        "When does, or did, her contraceptive reach the end of its approved life? Apply the US label in force in 2024.",
        "By the 2024 US prescribing information, when is or was her contraceptive due for replacement?",
    )
    answer = CalendarMonth()

    birth = Hop(
        Pattern(Finding, "birth", of="child"),
        Scene(ANY_DOCUMENT, FIRST),
        [Draft(Finding, "birth", subject=CHILD, start=When(BORN.part(0), MONTHS[n])) for n in (0, 1)],
    )
    placement = Hop(
        Pattern(Procedure, "iud_insertion"), Scene(ANY_DOCUMENT, LATER[0]), [placed(BORN.part(1)), placed(BORN.part(2))]
    )
    brand = Hop(
        Pattern(Finding, "intrauterine_device"),
        Scene(ANY_DOCUMENT, LATER[1]),
        [Draft(Finding, OneOf("mirena", "liletta")), Draft(Finding, "paragard")],
        about="reproduction",
        unless="contraceptive pregnancy hysterectomy tubal_ligation pelvic_imaging",
    )

    def decide(self, found: Found) -> Month:
        """A device runs out its labeled number of years after the month in which it was placed."""
        life: int = known(ontology()[found.latest(Finding, self.brand).concept].one("labeledYears"))
        return found.month(found.latest(Procedure, self.placement), self.birth) + 12 * life

    distractors = (
        as_if(
            Scene(STAFF_NOTE, Between(2017, 2024)),
            Draft(Finding, "skyla", status="never_taken"),
            instead_of=(brand,),
            status="confirmed",
        ),
        Distractor(
            Scene(ANY_DOCUMENT, Between(2021, 2024)),
            Draft(Finding, "outdated_device_leaflet"),
            believed=Draft(Finding, "kyleena"),  # which does last five years
            instead_of=(brand,),
            about="reproduction",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            placed(OneOf(2, 3, 4, 6, 12), status="never_taken"),
            instead_of=(placement,),
            status="confirmed",
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2018, 2024)),
            Draft(Finding, "kyleena", subject=OneOf(SISTER, Role("roommate", "friend", "F"))),
            instead_of=(brand,),
            about="reproduction",
            subject=PATIENT,
        ),
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Finding, "birth", subject=NIECE, start=When(Between(2011, 2014), MONTHS[2])),
            instead_of=(birth,),
            about="family",
            subject=CHILD,
        ),
    )
    source = "The US labels in 2024: Skyla 3 years, Kyleena 5, Mirena and Liletta 8, Paragard 10."
    checked = "All five durations, against UpToDate's table of approved durations and Bedsider, and not the labels."
