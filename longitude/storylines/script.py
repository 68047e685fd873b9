"""The words in which a storyline says what to plant. They hold no ids, and no dates until a case draws them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date
from typing import Any

from longitude.backbone import Ordinary
from longitude.dates import Month
from longitude.errors import LongitudeError
from longitude.graph import PATIENT, Fact, Pattern
from longitude.graph.facts import Status
from longitude.ontology.names import Spaced, spaced
from longitude.storylines.chances import After, Drawn, OneOf, When

# The documents that the background already has, one of which takes a scene's facts.
ANY_DOCUMENT, STAFF_NOTE, NOTE_OR_LAB = Ordinary.ANY_DOCUMENT, Ordinary.STAFF_NOTE, Ordinary.NOTE_OR_LAB

# What a fact can bear on. A chart takes no decoy `about` a topic that its storyline `minds`.
TOPICS = (
    *("allergy", "autoimmune", "blood", "bones", "cancer", "clotting", "daily_drugs", "eyes_mouth_skin", "family"),
    *("genes", "gut", "heart", "hormones", "infection", "kidney", "liver", "lungs", "nerves", "reproduction"),
    "surgery",
)


def topics(names: Spaced) -> frozenset[str]:
    if unknown := set(spaced(names)) - set(TOPICS):
        raise LongitudeError(f"There is no topic {min(unknown)!r}. Choose among {', '.join(TOPICS)}.")
    return frozenset(spaced(names))


_MADE = frozenset({"kind", "id", "provenance", "episode"})


def _need_role(person: object) -> None:
    """A bare word would name someone whom the record never gets."""
    if isinstance(person, After):
        _need_role(person.of)
    elif isinstance(person, OneOf):
        for each in person.options:
            _need_role(each)
    elif isinstance(person, str) and person != PATIENT:
        raise LongitudeError(
            f'Someone other than the patient is a Role(id, relation), such as Role("sister", "sister"), not {person!r}.'
        )


class Draft:
    """A fact to plant. `section` says where in a named episode's document, if not among the passing remarks.

    `say` has its wordings for staff, `own` for the patient, and `lab` for a report. They may take for granted the
    fields that are fixed beside them, and must say any other by a slot.
    """

    def __init__(
        self,
        kind: type[Fact],
        concept: Any,
        *,
        section: str | None = None,
        say: str | Sequence[str] = (),
        own: str | Sequence[str] = (),
        lab: str | Sequence[str] = (),
        **fields: Any,
    ) -> None:
        if not (isinstance(kind, type) and issubclass(kind, Fact)):
            raise LongitudeError(f"A Draft begins with a kind of fact, such as Finding or Medication, not {kind!r}.")
        if unknown := fields.keys() - (known := kind.model_fields.keys() - _MADE):
            raise LongitudeError(
                f"A {kind.__name__} has no field {min(unknown)!r}. Put it in `details`, "
                f"or use one of {', '.join(sorted(known - {'concept'}))}."
            )
        for name in ("subject", "other", "anchor"):
            _need_role(fields.get(name))
        if (own or lab) and not say:
            raise LongitudeError("A Draft with `own` or `lab` wordings needs `say` too, for a note by staff.")
        self.kind, self.section, self.fields = kind, section, {"concept": concept, **fields}
        voices = {"say": say, "own": own, "lab": lab}
        self.voices = {name: (each,) if isinstance(each, str) else tuple(each) for name, each in voices.items() if each}
        self.worded_for = self.fields

    def but(self, **fields: Any) -> Draft:
        """The same with other fields. It keeps its wordings, unless it is given new ones."""
        kept: dict[str, Any] = {} if "say" in fields else self.voices
        given: dict[str, Any] = {"section": self.section, **self.fields, **kept, **fields}
        other = Draft(self.kind, **given)
        other.worded_for = self.worded_for if kept else other.fields
        return other


Drafts = Draft | Sequence[Draft]


def listed(drafts: Drafts) -> list[Draft]:
    return [drafts] if isinstance(drafts, Draft) else list(drafts)


@dataclass(frozen=True, eq=False)
class Scene:
    """A document, on some day of these months, that takes planted facts. `facts` are there in every row.

    `host` is a class of ordinary documents, or the name of an episode that is made to happen.
    """

    host: Ordinary | str | Drawn
    year: int | Drawn = 2024
    months: tuple[int, int] = (1, 12)
    facts: Drafts = ()


@dataclass(frozen=True, eq=False)
class Lendable:
    """With the topics that it is `about`, it can be a decoy in the charts of other families, `unless` a chart
    says something of the patient in one of these classes, which it would contradict."""

    _: KW_ONLY
    about: Spaced = ""
    unless: Spaced = ""


@dataclass(frozen=True, eq=False)
class Hop(Lendable):
    """One distant fact. Its `values` are the alternatives, each found by `path`.

    `withheld` is what is left when the value is lost. It can be left out if the values differ only in
    their fields: those fields are then lost.
    """

    path: Pattern | tuple[Pattern, ...]
    scene: Scene
    values: Sequence[Drafts]
    withheld: Drafts | None = None


CITED_FROM = Month(2015, 9)  # an older result of a trend could be over nine years from a hop
Curves = dict[str, Sequence[tuple[When, float | Drawn]]]


@dataclass(frozen=True, eq=False)
class TrendHop:
    """A run of routine results. Each value gives, for each analyte, the points that every result follows.

    `panel` is drawn in each month of `draws`, whatever else the background orders. `jitter` is how far a
    result may stray. Results after the year and month of `until` are no evidence.
    """

    path: Pattern
    panel: str
    draws: Sequence[When]
    values: Sequence[Curves]
    jitter: dict[str, float]
    until: tuple[int, int]

    def shows(self, day: date) -> bool:
        return (day.year, day.month) <= tuple(self.until)


AnyHop = Hop | TrendHop


@dataclass(frozen=True, eq=False)
class Distractor(Lendable):
    """Facts that do not count. Either they say why themselves, or a note some weeks later repeats them with the
    status in `corrected`.

    Believing them drops the correction, adds `believed` (or gives the hop the value in `reads_as`), and drops
    the hops in `instead_of`.
    """

    scene: Scene
    facts: Drafts
    corrected: Status | None = None
    believed: Drafts = ()
    reads_as: tuple[AnyHop, int] | None = None
    instead_of: Sequence[Hop] = ()

    def __post_init__(self) -> None:
        if isinstance(self.instead_of, AnyHop):
            object.__setattr__(self, "instead_of", (self.instead_of,))


def as_if(
    scene: Scene, draft: Draft, instead_of: Sequence[Hop] = (), about: str = "", unless: str = "", **fields: Any
) -> Distractor:
    """A distractor that would count if it had these fields, such as the patient for its subject."""
    return Distractor(scene, draft, believed=draft.but(**fields), instead_of=instead_of, about=about, unless=unless)
