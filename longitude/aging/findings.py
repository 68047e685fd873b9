"""Chooses what is said: turns a topic into a finding that is true of this patient on this day."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache, cached_property

from longitude.aging.chart import Chart
from longitude.content import library
from longitude.content.statements import Guard, Statement, Topic, mentions, says_any
from longitude.content.wording import Detail
from longitude.graph import Exposure, Fact, Finding
from longitude.graph.facts import Reach
from longitude.ontology import ontology

_SLOT_OF = {
    "occupation": "job",
    "residence": "town",
    "insurance": "insurer",
    "usual_pharmacy": "pharmacy",
    "pastime": "hobby",
}


@dataclass
class Matter:
    """What a stretch of a note is about: `rule` is its content file, `problem` its diagnosis.

    A `bespoke` matter was written for a storyline, and so may name what the storyline reserves.
    """

    rule: str
    episode: str | None
    grade: str = "good"
    problem: Fact | None = None
    details: dict[str, str] = field(default_factory=dict)
    bespoke: bool = False


_Option = tuple[str, int, Statement]  # a statement, after its grade and its place among those of that grade


@cache
def _options(topic: str, grade: str) -> tuple[list[_Option], frozenset[str], str]:
    """With all that they name, and all that they could say."""
    graded = library().topics[topic].statements
    options = [(each, n, statement) for each in (grade, "any") for n, statement in enumerate(graded.get(each, ()))]
    named = frozenset().union(*(statement.mentions for *_, statement in options))
    return options, named, " . ".join(statement.vocabulary for *_, statement in options)


class Findings:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._times_said: dict[Statement, int] = {}
        self._life: tuple[date, dict[str, str]] = date.min, {}
        self._owned, self._avoided = frozenset(chart.reservation.owns), says_any(chart.reservation.avoids)

    def draw_details(self, details: Mapping[str, Detail], day: date) -> dict[str, str]:
        """A detail with no allowed option is left out, and with it the statements that need it."""
        drawn = {}
        for name, detail in details.items():
            if not detail.options:
                drawn[name] = detail.draw(self._chart.rng)
            elif allowed := [o for o in detail.options if self._may_say(mentions(o), o, day.year)]:
                drawn[name] = self._chart.rng.choice(allowed)
        return drawn

    def say(
        self, topic: Topic, matter: Matter, day: date, reach: Reach = "document", fresh: bool = False
    ) -> Finding | None:
        """One of the topic's statements, favoring those said least. With `fresh`, one never said before.

        In the history of a chronic condition, an anecdote is told only once.
        """
        chart, slots, said = self._chart, self._slots(day), self._times_said
        if matter.details:
            slots = slots | matter.details
        options, weights, total = [], [], 0.0
        for option in self._allowed(topic, matter, day.year):
            statement = option[2]
            times = said.get(statement, 0)
            if times and (fresh or (statement.is_anecdote and topic.id.startswith(f"{matter.rule}.history."))):
                continue
            if not (statement.needs or statement.guards) or self._fits(statement, slots, day):
                options.append(option)
                weights.append(total := total + 1 / (1 + times) ** 3)
        if not options:
            return None
        place = bisect(weights, chart.rng.random() * total, 0, len(options) - 1) if len(options) > 1 else 0
        grade, variant, statement = options[place]
        said[statement] = said.get(statement, 0) + 1
        details = {}
        for name in statement.needs:
            details[name] = slots[name]
        for name, detail in statement.wording.inline.items():
            details[name] = detail.draw(chart.rng)
        return chart.new(
            Finding,
            topic.id,
            day,
            matter.rule,
            grade=grade,
            variant=variant,
            details=details,
            reach=reach,
            bears_on=matter.problem and matter.problem.id,
            episode=matter.episode,
        )

    def say_all(self, topics: Iterable[Topic], matter: Matter, day: date, reach: Reach = "document") -> list[Fact]:
        """Each topic in turn; an optional one half the time."""
        said = (self.say(t, matter, day, reach) for t in topics if not t.optional or self._chart.rng.random() < 0.5)
        return [finding for finding in said if finding]

    def say_some(
        self,
        topics: Iterable[Topic],
        count: int,
        matter: Matter,
        day: date,
        reach: Reach = "document",
        fresh: bool = False,
    ) -> list[Fact]:
        """Up to `count` of the topics, in their written order."""
        numbered = list(enumerate(topics))
        self._chart.rng.shuffle(numbered)
        said: dict[int, Fact] = {}
        for position, topic in numbered:
            if len(said) == count:
                break
            if finding := self.say(topic, matter, day, reach, fresh):
                said[position] = finding
        return [said[position] for position in sorted(said)]

    def line(self, pool: str, topic: str, matter: Matter, day: date, **details: str) -> Finding | None:
        """One statement from a pool's topic, with the slots that the engine fills for it."""
        filled = replace(matter, details=matter.details | details) if details else matter
        return self.say(library().pools[pool].topics[topic], filled, day)

    def from_pool(self, pool: str, count: int, matter: Matter, day: date, fresh: bool = False) -> list[Fact]:
        return self.say_some(library().pools[pool].topics.values(), count, matter, day, fresh=fresh)

    def _allowed(self, topic: Topic, matter: Matter, year: int) -> list[_Option]:
        """The statements of the matter's grade that name nothing which is reserved, or did not yet exist."""
        options, named, vocabulary = _options(topic.id, matter.grade)
        if matter.bespoke or self._may_say(named, vocabulary, year):
            return options
        return [each for each in options if self._may_say(each[2].mentions, each[2].vocabulary, year)]

    def _may_say(self, named: frozenset[str], text: str, year: int) -> bool:
        if named and not (named.isdisjoint(self._chart.unusable(year)) and named.isdisjoint(self._owned)):
            return False
        return not self._avoided(text)

    def _fits(self, statement: Statement, slots: Mapping[str, str], day: date) -> bool:
        for name in statement.needs:
            if name not in slots:
                return False
        return not statement.guards or all(self._passes(guard, day) for guard in statement.guards)

    def _passes(self, guard: Guard, day: date) -> bool:
        chart = self._chart
        match guard.test:
            case "sex":
                return chart.patient.sex == guard.concept
            case "on" | "has":
                return chart.has(guard.concept, day)
            case "off" | "lacks":
                # The storyline may give the patient a drug that it has reserved, unknown to the lists.
                reserved = guard.test == "off" and not chart.barred.isdisjoint(ontology().members(guard.concept))
                return not (reserved or chart.has(guard.concept, day))
            case "months" if guard.low > guard.high:
                return not guard.high < day.month < guard.low
        value = {"age": chart.age(day), "years": day.year, "months": day.month}[guard.test]
        return guard.low <= value <= guard.high

    def _slots(self, day: date) -> dict[str, str]:
        if self._life[0] != day:
            self._life = day, self._circumstances(day) | self._company(day)
        return self._life[1]

    def _circumstances(self, day: date) -> dict[str, str]:
        slots = {"pcp": self._chart.team.at_home("primary_care", day).called}
        for fact in self._chart.listed("social", day):
            if isinstance(fact, Exposure) and fact.value and fact.value != "retired":
                if fact.concept == "pet":
                    slots["pet"], slots["pet_name"] = fact.value.split()
                elif fact.concept in _SLOT_OF:
                    slots[_SLOT_OF[fact.concept]] = fact.value
        return slots

    def _company(self, day: date) -> dict[str, str]:
        slots: dict[str, str] = {}
        for role, relation, given, since in self._circle[:: 1 if day.day % 2 else -1]:
            if since <= day:
                slots[role], slots[f"{role}_name"] = relation, given
        return slots

    @cached_property
    def _circle(self) -> list[tuple[str, str, str, date]]:
        """Those whom a remark can name, each with the day from which it makes sense to."""
        born = self._chart.patient.born or date.min
        return [
            (role, ontology()[person.relation].name, person.given, since)
            for person in self._chart.backbone.people
            for role, since in (
                ("spouse", born + timedelta(23 * 365)),
                ("child", person.born + timedelta(6 * 365) if person.born else date.max),
                ("sibling", date.min),
                ("friend", date.min),
            )
            if person.relation and ontology().is_a(person.relation, role)
        ]
