"""Facts: everything that a record can state."""

from __future__ import annotations

from datetime import date
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

PATIENT = "patient"

# never_taken is anything ordered, planned or offered that did not happen.
Status = Literal["confirmed", "ruled_out", "entered_in_error", "never_taken", "superseded"]
Reach = Literal["document", "organization", "shared"]
# The fields, besides `concept`, that hold a concept of the ontology.
CONCEPT_FIELDS = frozenset({"effect", "indication", "panel", "supply"})


class Node(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


N = TypeVar("N", bound=Node)
_set = object.__setattr__


@cache
def defaults(kind: type[Node]) -> dict[str, Any]:
    """Every field, in order. It is an instance's own dict, whose copies share its keys and so take half the memory."""
    blank = object.__new__(kind)
    for name, field in kind.model_fields.items():
        _set(blank, name, field.get_default(call_default_factory=True))
    return vars(blank)


@cache
def _names(kind: type[Node]) -> set[str]:
    return set(kind.model_fields)


def unchecked(kind: type[N], fields: dict[str, Any]) -> N:
    """A node from fields that already have the right types. It is thrice as quick as validating them."""
    node = object.__new__(kind)  # pydantic's model_construct is slower than validation
    _set(node, "__dict__", defaults(kind) | fields)
    _set(node, "__pydantic_fields_set__", _names(kind))
    _set(node, "__pydantic_extra__", None)
    _set(node, "__pydantic_private__", None)
    return node


class Provenance(Node):
    """What made a fact, and the facts that it follows from. An imported one has its `file` and `resource`."""

    made_by: Literal["rule", "storyline", "import", "hand"] = "hand"
    name: str = ""
    follows: tuple[str, ...] = ()
    file: str = ""
    resource: str = ""


class Anchor(Node):
    """A time given by another event: `months` after the `event` of `subject`."""

    event: str
    subject: str
    months: int | None


class Fact(Node):
    """One thing known about one person. A value of None is one that the record does not give.

    `details` holds what no field does, such as a size, a site or an age.
    """

    kind: str
    id: str = ""
    concept: str
    subject: str | None = PATIENT
    start: date | None = None
    end: date | None = None
    anchor: Anchor | None = None
    recorded: date
    status: Status = "confirmed"
    reach: Reach = "document"
    coded: bool = False
    bears_on: str | None = None
    corrects: str | None = None
    details: dict[str, str | int | float | None] = Field(default_factory=dict)
    episode: str | None = None
    provenance: Provenance = Provenance()

    @property
    def concepts(self) -> set[str]:
        """Its own, and any that another of its fields holds."""
        held = (getattr(self, field, None) for field in CONCEPT_FIELDS)
        return set(filter(None, (self.concept, self.anchor.event if self.anchor else None, *held)))

    @property
    def day(self) -> date:
        """When it began to hold, or failing that when it was recorded."""
        return self.start or self.recorded


class Condition(Fact):
    kind: Literal["condition"] = "condition"


class Medication(Fact):
    """One event in the use of a drug. Its concept may be a class, when the record only describes the drug.

    `prescribe` is an order, and `list` an entry on a drug list; the other actions say what really happened.
    `adjust` sets the `tablets` taken on a `weekday` (or on every day) and leaves the rest as it was.
    """

    kind: Literal["medication"] = "medication"
    action: Literal["prescribe", "list", "start", "take", "adjust", "stop", "resume", "give", "finish"]
    dose: float | None = None
    unit: str | None = None
    route: str | None = None
    frequency: str | None = None
    as_needed: bool = False
    days: int | None = None
    tablets: float | None = None
    weekday: str | None = None
    cycles: int | None = None
    supply: str | None = None
    indication: str | None = None


class Observation(Fact):
    """A lab result, vital sign or score. `low` and `high` are the reporting laboratory's range."""

    kind: Literal["observation"] = "observation"
    value: float | None = None
    result: str | None = None
    low: float | None = None
    high: float | None = None
    panel: str | None = None

    @property
    def can_be_high(self) -> bool:
        """For some analytes a laboratory gives only a lower limit."""
        return self.concept not in ("egfr", "hdl")

    @property
    def flag(self) -> str:
        """H or L, if it is out of range."""
        if self.value is None or self.low is None or self.high is None:
            return ""
        return "H" if self.value > self.high and self.can_be_high else "L" if self.value < self.low else ""


class Procedure(Fact):
    kind: Literal["procedure"] = "procedure"


class Order(Fact):
    kind: Literal["order"] = "order"


class Allergy(Fact):
    """Any adverse reaction. Its concept is the drug."""

    kind: Literal["allergy"] = "allergy"
    effect: str | None = None


class Immunization(Fact):
    kind: Literal["immunization"] = "immunization"


class Exposure(Fact):
    """A habit or circumstance: tobacco, a job, a home."""

    kind: Literal["exposure"] = "exposure"
    value: str | None = None


class Kinship(Fact):
    """The subject is the `concept` of `other`: their mother, say, or half sibling."""

    kind: Literal["kinship"] = "kinship"
    other: str | None


class Finding(Fact):
    """Anything else that a note says. If its concept is a topic, `grade` and `variant` pick the statement."""

    kind: Literal["finding"] = "finding"
    grade: str | None = None
    variant: int | None = None


AnyFact = Annotated[
    Condition | Medication | Observation | Procedure | Order | Allergy | Immunization | Exposure | Kinship | Finding,
    Field(discriminator="kind"),
]
