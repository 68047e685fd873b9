"""L01. When the smoking began, how heavy it was and when it ended were each told once, so no reminder ever fired."""

from longitude.backbone import Reservation, concepts
from longitude.dates import Month
from longitude.graph import PATIENT, Exposure, Pattern
from longitude.storylines.answers import Number, Parts, YesNo
from longitude.storylines.cast import BROTHER, FRIEND, SISTER
from longitude.storylines.chances import Between, Drawn, OneOf, When, years
from longitude.storylines.query import Found, detail, known
from longitude.storylines.script import ANY_DOCUMENT, STAFF_NOTE, Distractor, Draft, Hop, Scene, as_if
from longitude.storylines.storyline import Storyline

FIRST, SECOND, THIRD = years(in_order=False)
MONTH = Between(1, 12)  # the same for the start and the end, so that the years are whole
TRIED, PLANNED, GUM = When(Between(1975, 1976), MONTH), When(Between(1996, 2001), MONTH), When(2014, Between(9, 12))


def smoking(event: str, year: Drawn) -> Draft:
    return Draft(Exposure, f"smoking_{event}", start=When(year, MONTH))


class LungScreeningExposure(Storyline):
    id = "L01"
    category = "latent_risk_identification"
    reasoning = "parallel"
    minds = "lungs cancer"
    patient = Reservation(age=(64, 68), forbids=concepts("tobacco_use cancer copd heart_failure dementia lung_lesion"))
    standing = Draft(Exposure, "tobacco_use", value="former", coded=False)
    visit = Scene("screening_review_today")

    questions = (
        "Does the patient qualify for low-dose CT under USPSTF 2021? Give the exact cumulative exposure too.",
        "By the 2021 USPSTF recommendation, is lung screening indicated, and what is the exact lifetime exposure?",
        "Is this patient eligible for lung cancer screening (USPSTF, 2021)? State the total exposure, unrounded.",
        "Work out the exact exposure total, and say whether the USPSTF's 2021 criteria for chest CT screening are met.",
    )
    answer = Parts.of(eligible=YesNo(), exposure=Number(unit="pack-years"))

    begun = Hop(
        Pattern(Exposure, "smoking_begun"),
        Scene(ANY_DOCUMENT, FIRST),
        [smoking("begun", year) for year in (Between(1985, 1988), Between(1978, 1981))],
    )
    amount = Hop(
        Pattern(Exposure, "smoking_amount"),
        Scene(ANY_DOCUMENT, SECOND),
        [Draft(Exposure, "smoking_amount", details={"daily": n}) for n in (10, OneOf(20, 30))],
    )
    ended = Hop(
        Pattern(Exposure, "smoking_ended"),
        Scene(ANY_DOCUMENT, THIRD),
        [smoking("ended", year) for year in (Between(2003, 2007), Between(2011, 2013))],
    )

    def decide(self, found: Found) -> tuple[bool, float]:
        """Screening is for ages 50 to 80, with 20 pack-years or more, within 15 years of quitting."""
        begun, ended = (Month.of(known(found.latest(Exposure, hop).start)) for hop in (self.begun, self.ended))
        pack_years = detail(found.latest(Exposure, self.amount), "daily") / 20 * (ended - begun) / 12
        recent = Month.of(found.today) - ended < 15 * 12
        return 50 <= found.age() <= 80 and pack_years >= 20 and recent, pack_years

    distractors = (
        as_if(
            Scene(ANY_DOCUMENT, Between(2015, 2024)),
            Draft(Exposure, "smoking_amount", subject=OneOf(BROTHER, SISTER, FRIEND), details={"daily": 40}),
            instead_of=(amount,),
            about="lungs",
            subject=PATIENT,
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            Draft(Exposure, "smoking_ended", start=When(Between(1992, 1995), MONTH), details={"paper": "abstract"}),
            corrected="entered_in_error",
            instead_of=(ended,),
        ),
        *(
            Distractor(
                Scene(ANY_DOCUMENT, Between(2015, 2024)),
                Draft(Exposure, event, start=when),
                believed=Draft(Exposure, mistaken_for, start=when),
                instead_of=(hop,),
            )
            for event, when, mistaken_for, hop in (
                ("first_cigarette_tried", TRIED, "smoking_begun", begun),
                ("quit_date_not_kept", PLANNED, "smoking_ended", ended),
                ("nicotine_gum_ended", GUM, "smoking_ended", ended),
            )
        ),
    )
    source = "The USPSTF recommendation on screening for lung cancer (2021)."
    checked = "The ages, the 20 pack-years and the 15 years, against the USPSTF's own statement."
