"""The shape of the content files. `docs/content.md` explains each field to their writers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationInfo, model_validator

from longitude.content.statements import Topic
from longitude.content.wording import Detail, Wording
from longitude.ontology import ontology

WRITTEN_SECTIONS = (
    *("reason", "message", "history", "course", "exam", "technique", "findings"),
    *("impression", "assessment", "plan", "instructions", "reply"),
)
ROUTES = ("PO", "SC", "IV", "IM", "SL", "INH", "TOP", "NASAL", "EYE", "EAR", "PR", "PV", "IA")
FREQUENCIES = (
    *("once", "daily", "QAM", "QHS", "BID", "TID", "QID", "TIDAC", "q4h", "q6h", "q8h", "q12h"),
    *("weekly", "q2w", "q4w", "q8w", "q12w", "q6mo", "yearly"),
)
_REGIMEN = re.compile(
    rf"(?P<drug>\w+) (?P<doses>[\d.]+(?: > [\d.]+)*) (?P<unit>[a-zA-Z]+) (?P<route>{'|'.join(ROUTES)}) "
    rf"(?P<frequency>{'|'.join(FREQUENCIES)})(?P<as_needed> PRN)?(?: for (?P<days>\d+) days?)?"
)


def _member_of(*classes: str) -> AfterValidator:
    def check(concept: str) -> str:
        if not any(ontology().is_a(ontology()[concept].id, category) for category in classes):
            raise ValueError(f"{concept} is not a {' or '.join(classes)} in the ontology")
        return concept

    return AfterValidator(check)


def listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _span(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else (value, value)


def _topics(value: Any, info: ValidationInfo) -> dict[str, Topic]:
    if not isinstance(value, dict) or not value:
        raise ValueError("a section maps the name of each topic to its statements")
    owner = f"{value.pop('', '')}.{info.field_name}"
    topics = [Topic.parse(owner, str(key), statements) for key, statements in value.items()]
    return {topic.name: topic for topic in topics}


def _own(data: Any, owner: str) -> Any:
    """Tells each section whose it is, from which its topics take their ids."""
    if isinstance(data, dict):
        for name in (*WRITTEN_SECTIONS, "onset", "topics"):
            if isinstance(data.get(name), dict) and data[name]:
                data[name][""] = owner
    return data


AnyConcept = Annotated[str, AfterValidator(lambda concept: ontology()[concept].id)]
ConditionId = Annotated[str, _member_of("condition")]
MeasurementId = Annotated[str, _member_of("measurement")]
TestId = Annotated[str, _member_of("panel", "analyte", "score")]
Span = Annotated[tuple[int, int], BeforeValidator(_span)]
Topics = Annotated[dict[str, Topic], BeforeValidator(_topics)]
Details = dict[str, Annotated[Detail, BeforeValidator(Detail.parse)]]
Wordings = Annotated[tuple[Wording, ...], BeforeValidator(lambda texts: tuple(map(Wording, listed(texts))))]
System = Literal[
    "general", "heent", "neck", "heart", "lungs", "abdomen", "urinary", "extremities", "msk", "skin", "neuro", "psych"
]
SYSTEMS: tuple[str, ...] = get_args(System)


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", arbitrary_types_allowed=True)


class Regimen(Data):
    """Written like `lisinopril 10 > 20 > 40 mg PO daily`, where each `>` is a step up."""

    drug: Annotated[str, _member_of("drug")]
    doses: tuple[float, ...]
    unit: str
    route: str
    frequency: str
    as_needed: bool
    days: int | None

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, text: Any) -> Any:
        found = _REGIMEN.fullmatch(str(text))
        if not found:
            raise ValueError(
                f"{text!r} should read like 'naproxen 500 mg PO BID PRN for 10 days', with a route among "
                f"{', '.join(ROUTES)} and a frequency among {', '.join(FREQUENCIES)}"
            )
        return found.groupdict() | {"doses": found["doses"].split(" > "), "as_needed": bool(found["as_needed"])}


Alternatives = Annotated[tuple[Regimen, ...], BeforeValidator(listed)]


class Who(Data):
    """Who can have a condition or an episode, and how often."""

    age: Span = (18, 100)
    sex: Literal["F", "M"] | None = None
    weight: float = 0
    every_months: int | None = None
    per_year: float = 0
    when: Literal["good", "poor"] | None = None
    once: bool = False
    over_by: int = 200
    months: tuple[int, ...] = ()
    years: Span = (0, 9999)
    needs: tuple[AnyConcept, ...] = ()
    not_with: tuple[AnyConcept, ...] = ()


class Indication(Data):
    """Why a study is ordered. Any one of `asks` is its question, and what is `also` said of it is no mistake."""

    asks: tuple[AnyConcept, ...]
    signs: tuple[AnyConcept, ...]
    also: tuple[AnyConcept, ...] = ()


class Contact(Data):
    """One document of an episode, and the care that it records."""

    kind: Annotated[tuple[str, ...], BeforeValidator(listed)]
    by: str | None = None
    outside: bool = False
    after: Span = (0, 0)
    chance: float = 1
    repeat: Span = (1, 1)
    grade: Literal["good", "poor"] | None = None
    host: bool = False
    procedure: Annotated[str, _member_of("procedure")] | None = None
    indication: Indication | None = None
    tests: tuple[TestId, ...] = ()
    prescribe: tuple[Alternatives, ...] = ()
    give: tuple[Alternatives, ...] = ()
    vaccines: tuple[Annotated[str, _member_of("vaccine")], ...] = ()
    reason: Topics = {}
    message: Topics = {}
    history: Topics = {}
    course: Topics = {}
    exam: Topics = {}
    technique: Topics = {}
    findings: Topics = {}
    impression: Topics = {}
    assessment: Topics = {}
    plan: Topics = {}
    instructions: Topics = {}
    reply: Topics = {}

    def sections(self) -> Iterator[tuple[str, dict[str, Topic]]]:
        return ((name, topics) for name in WRITTEN_SECTIONS if (topics := getattr(self, name)))


class Episode(Data):
    """A run of contacts about one matter: an illness, an admission, a screening test, a message."""

    id: str
    source: str = ""
    condition: ConditionId | None = None
    lasting: bool = False
    about: tuple[AnyConcept, ...] = ()
    who: Who = Who()
    days: int = 14
    systems: tuple[System, ...] = ()
    details: Details = {}
    physiology: dict[MeasurementId, tuple[float, float]] = {}
    contacts: tuple[Contact, ...]

    @property
    def bespoke(self) -> bool:
        """Whether it happens only when a storyline asks for it."""
        return not (self.who.weight or self.who.per_year or self.who.every_months)

    @model_validator(mode="before")
    @classmethod
    def _name_topics(cls, data: Any) -> Any:
        for position, contact in enumerate(data.get("contacts") or (), start=1):
            _own(contact, f"{data.get('id')}.{position}")
        return data


class Step(Data):
    """One rung of treatment. The first that the patient can take is drawn from `start`."""

    start: Alternatives
    replaces: bool = False


class Chronic(Data):
    """A chronic condition: its onset, course, monitoring, treatment and complications."""

    condition: ConditionId
    source: str
    who: Who
    goes_with: tuple[AnyConcept, ...] = ()
    specialty: str = "primary_care"
    referred: float = 0
    visit_months: int
    poor_share: float = 0.3
    systems: tuple[System, ...] = ()
    details: Details = {}
    physiology: dict[MeasurementId, tuple[float, float]] = {}
    monitoring: dict[TestId, int] = {}
    first_steps: int = 1
    steps: tuple[Step, ...] = ()
    onset: Topics
    history: Topics
    exam: Topics = {}
    assessment: Topics
    plan: Topics
    episodes: tuple[Episode, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _name_topics(cls, data: Any) -> Any:
        for episode in data.get("episodes") or ():
            episode["id"] = f"{data.get('condition')}.{episode.get('id')}"
        return _own(data, data.get("condition"))

    @model_validator(mode="after")
    def _episodes_recur(self) -> Self:
        for episode in self.episodes:
            if not (episode.who.every_months or episode.who.per_year):
                raise ValueError(f"{episode.id} would never happen: give its `who` every_months or per_year")
        return self


class Pool(Data):
    """Topics that belong to no one condition, such as the normal examination. The engine fills `slots`."""

    id: str
    slots: tuple[str, ...] = ()
    topics: Topics

    @model_validator(mode="before")
    @classmethod
    def _name_topics(cls, data: Any) -> Any:
        return _own(data, data.get("id"))


class Service(Data):
    """A specialty or department."""

    name: str
    credentials: tuple[str, ...]
    site: Literal["clinic", "hospital", "own"] = "clinic"
    practice: str = ""


class DocumentKind(Data):
    """`sections` lists, in order, the written sections that it allows and the lists that it pulls in."""

    title: str
    by: str
    sections: tuple[str, ...]
    setting: Literal["office", "virtual", "emergency", "inpatient", "home"] | None = None
    needs: tuple[str, ...] = ()
    aside: str = "history"
    remarks: float = 0
    footer: str | None = None
    loinc: str = "34109-9"

    @property
    def passing(self) -> str:
        """The section that takes a passing remark."""
        return "comment" if "comment" in self.sections else self.aside
