"""A01. A question that no illness bears on, for a vignette's patient whom no clinical family fits."""

from longitude.backbone import Reservation
from longitude.graph import Exposure, Pattern
from longitude.ontology.own import new_concept
from longitude.storylines.answers import Number
from longitude.storylines.cast import FRIEND
from longitude.storylines.chances import Between, years
from longitude.storylines.query import Found, detail
from longitude.storylines.script import STAFF_NOTE, Distractor, Draft, Hop, Scene
from longitude.storylines.storyline import SPARE, Storyline

FIRST, SECOND, THIRD = years()
ISSUED, USED, ADDED = (
    new_concept(name, "exposure")
    for name in ("the taxi vouchers issued", "the taxi vouchers used", "the top-up of taxi vouchers")
)
BOOKLET, SPENT, MORE = Between(30, 40), Between(5, 9), Between(2, 4)
WORDINGS = {
    ISSUED: "{Was given|Picked up} a booklet of <detail:count> taxi vouchers from the county, which never expire",
    USED: "{Used|Handed in} <detail:count> of the county's taxi vouchers this year, the only ones ever to be spent",
    ADDED: "The county {sent|mailed} <detail:count> more taxi vouchers, as a one-time top-up",
}


def vouchers(concept: str, count: object) -> Draft:
    return Draft(Exposure, concept, details={"count": count}, say=WORDINGS[concept])


class RideVouchers(Storyline):
    id = SPARE
    category = "administrative"
    patient = Reservation(age=(28, 95), avoids=("taxi", "voucher"))
    questions = ("How many prepaid rides does the patient still hold?",)
    answer = Number(unit="rides")

    issued = Hop(Pattern(Exposure, ISSUED), Scene(STAFF_NOTE, FIRST), [vouchers(ISSUED, BOOKLET + n) for n in (0, 20)])
    used = Hop(Pattern(Exposure, USED), Scene(STAFF_NOTE, SECOND), [vouchers(USED, SPENT + n) for n in (0, 10)])
    added = Hop(Pattern(Exposure, ADDED), Scene(STAFF_NOTE, THIRD), [vouchers(ADDED, MORE + n) for n in (0, 5)])

    def decide(self, found: Found) -> int:
        """Those issued and added, less those used."""
        issued, used, added = (
            sum(detail(each, "count") for each in found.all(Exposure, hop))
            for hop in (self.issued, self.used, self.added)
        )
        return int(issued - used + added)

    distractors = (
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            vouchers(ISSUED, 12).but(
                subject=FRIEND, say="<who> still holds <detail:count> prepaid rides of <their> own"
            ),
            believed=vouchers(ISSUED, 12),
        ),
        Distractor(
            Scene(STAFF_NOTE, Between(2015, 2024)),
            vouchers(ADDED, 15).but(
                status="never_taken", say="Asked for <detail:count> prepaid rides, and was refused"
            ),
            believed=vouchers(ADDED, 15),
        ),
        Distractor(Scene(STAFF_NOTE, THIRD), vouchers(ADDED, 11), corrected="entered_in_error"),
    )
    source = "Arithmetic, so no guideline is needed."
