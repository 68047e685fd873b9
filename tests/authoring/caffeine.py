"""A user's own storyline, with new concepts, as it would stand in their file."""

from longitude.authoring import (
    ANY_DOCUMENT,
    STAFF_NOTE,
    Distractor,
    Draft,
    Hop,
    Medication,
    Number,
    Pattern,
    Reservation,
    Role,
    Scene,
    Storyline,
    known,
    new_concept,
    years,
)

FIRST, SECOND, THIRD = years()
SOURCE = new_concept("caffeine product", "drug")
PILL, DRINK, GUM = (new_concept(name, SOURCE) for name in ("wake-up tablet", "energy drink", "energy gum"))


def habit(product, dose, **fields):
    say = "<who> has one <name> each morning, and means to keep on. The label says <dose> of caffeine"
    say = say if fields.get("subject") else say.removeprefix("<who> ")
    return Draft(Medication, product, action="take", dose=dose, unit="mg", **({"say": say} | fields))


class Caffeine(Storyline):
    patient = Reservation(age=(35, 70), avoids=("caffeine", "coffee", "tea", "cola", "soda"))
    minds = "daily_drugs nerves heart"
    questions = ("What is the total daily stimulant intake, counting all products bought without a prescription?",)
    answer = Number(unit="mg a day")

    pill = Hop(Pattern(Medication, PILL), Scene(STAFF_NOTE, FIRST), [habit(PILL, 100), habit(PILL, 200)])
    drink = Hop(Pattern(Medication, DRINK), Scene(ANY_DOCUMENT, SECOND), [habit(DRINK, 80), habit(DRINK, 160)])
    gum = Hop(Pattern(Medication, GUM), Scene(STAFF_NOTE, THIRD), [habit(GUM, 40), habit(GUM, 50)])

    def decide(self, found):
        return sum(known(found.latest(Medication, hop).dose) for hop in (self.pill, self.drink, self.gum))

    distractors = (
        Distractor(
            Scene(STAFF_NOTE, 2024),
            habit(DRINK, 300, subject=Role("son", "son")),
            believed=habit(DRINK, 300),
            instead_of=[drink],
        ),
        Distractor(Scene(STAFF_NOTE, 2024), habit(PILL, 250), corrected="entered_in_error", instead_of=[pill]),
        Distractor(
            Scene(STAFF_NOTE, 2020),
            habit(GUM, 90, status="never_taken", say="Was given a sample of <name>, <dose> a piece, and threw it out"),
            believed=habit(GUM, 90),
            instead_of=[gum],
        ),
    )
