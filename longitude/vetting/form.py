"""Whether a storyline has each of its parts, in the right form."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from longitude.backbone import Ordinary, Reservation, concepts
from longitude.content import library
from longitude.graph import Pattern
from longitude.ontology import ontology
from longitude.ontology.ranges import sources
from longitude.storylines.answers import AnyAnswer, Number, parts_of
from longitude.storylines.catalogue import shipped
from longitude.storylines.chances import Drawn, OneOf, When
from longitude.storylines.plot import FEWEST_DISTRACTORS
from longitude.storylines.query import paths_of
from longitude.storylines.script import Distractor, Draft, Hop, Scene, TrendHop, listed, topics
from longitude.storylines.storyline import Storyline
from longitude.vetting import spelling

FEWEST_HOPS, MOST_ROWS = 3, 512
MOST_WRITTEN = 12  # distractors in a storyline, of which a case draws only a few
YOUNGEST, OLDEST = 28, 95
TOLERANCE = "It is a share of the right value (0.05 is 5%), and not an amount."


def _is_list_of(value: object, kind: type) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str) and all(isinstance(e, kind) for e in value)


def _are_drafts(value: object) -> bool:
    return isinstance(value, Draft) or (bool(value) and _is_list_of(value, Draft))


def _heading(family: Storyline) -> Iterator[str]:
    is_word = isinstance(family.id, str) and re.fullmatch(r"\w[\w-]{0,59}", family.id)
    if not is_word or type(shipped().get(family.id.upper(), family)) is not type(family):
        yield f"Its id cannot be {family.id!r:.70}. Give one word that no shipped family has."
    if not (questions := getattr(family, "questions", None)) or not _is_list_of(questions, str):
        yield "It needs `questions`: a list of one or more wordings of its question."
    if not isinstance(getattr(family, "answer", None), AnyAnswer):
        yield 'It needs an `answer` type, such as YesNo(), Number(unit="mg") or Name.among("drug", "antibiotic").'
    elif any(not 0 <= each.tolerance < 1 for each in parts_of(family.answer) if isinstance(each, Number)):
        yield f"Its `tolerance` must be under 1. {TOLERANCE}"
    if type(family).decide is Storyline.decide:
        yield "It needs a method `decide(self, found)`, which gives the answer."
    if family.reasoning not in ("chain", "parallel"):
        yield 'Its `reasoning` is "chain" or "parallel".'
    if not re.fullmatch(r"\w[\w -]{0,59}", str(family.category)):
        yield "Its `category` is a short name, such as treatment_selection."
    topics(family.minds)  # raises on an unknown name, as `concepts` does


def _patient(patient: object) -> Iterator[str]:
    if not isinstance(patient, Reservation):
        yield 'Its `patient` is a Reservation, such as Reservation(sex="F", age=(40, 70)).'
        return
    age = patient.age
    if not (_is_list_of(age, int) and len(age) == 2 and YOUNGEST <= age[0] <= age[1] <= OLDEST):
        yield f"Its patient's age is a span within ({YOUNGEST}, {OLDEST}), as a record covers ten adult years."
    if patient.sex not in ("F", "M", None):
        yield 'Its patient\'s sex is "F" or "M", or is left out.'
    concepts((*patient.forbids, *patient.checks, *patient.levels))
    for each in sorted(set(patient.has) - library().conditions.keys()):
        yield (
            f"The care of {ontology()[each].name} is not simulated, so put it in `standing`, not `has`. "
            f"`has` takes {', '.join(sorted(library().conditions))}."
        )


def _scene(scene: object, whose: str) -> Iterator[str]:
    if not isinstance(scene, Scene):
        yield f"{whose} needs a Scene, such as Scene(STAFF_NOTE, 2017)."
        return
    if not isinstance(scene.year, int | Drawn):
        yield f"{whose} needs its Scene's year as a number, such as Scene(STAFF_NOTE, 2016, months=(5, 6))."
    for host in scene.host.options if isinstance(scene.host, OneOf) else [scene.host]:
        if not isinstance(host, Ordinary) and host not in library().episodes:
            yield f"{whose} has the host {host!r}. A Scene begins with ANY_DOCUMENT, STAFF_NOTE or NOTE_OR_LAB."


def _trend(hop: TrendHop) -> Iterator[str]:
    if not isinstance(hop.jitter, dict) or not all(
        isinstance(v, dict) and v.keys() == hop.jitter.keys() for v in hop.values
    ):
        yield 'needs its `jitter`, and each of its values, as a dict by analyte, such as {"creatinine": 0.05}.'
        return
    points = [point for curves in hop.values for curve in curves.values() for point in curve]
    if not all(isinstance(point, tuple) and len(point) == 2 and isinstance(point[0], When) for point in points):
        yield "needs each point of a curve as a month and a level, such as (When(2017, 3), 0.8)."
    if not (hop.draws and _is_list_of(hop.draws, When)):
        yield "needs `draws`: a list of months, such as [When(2016, 3), When(2020, 3)]."
    if not _is_list_of(hop.until, int):
        yield "needs `until` as a year and a month, such as (2023, 12)."
    panel = ontology()[hop.panel].all("members") or (hop.panel,)
    for analyte in map(ontology().__getitem__, hop.jitter):
        if origins := sources(analyte.id):
            yield f"cannot set {analyte.name}, which is worked out from {' and '.join(origins)}. Set that instead."
        elif analyte.id not in panel:
            panels = (each.id for each in ontology() if analyte.id in each.all("members"))
            yield f"has a `panel` that lacks {analyte.name}. Give {' or '.join([*panels, 'the analyte itself'])}."


def _hops(family: Storyline) -> Iterator[str]:
    rows = 1
    for name, hop in family.hops.items():
        rows *= len(hop.values) if isinstance(hop.values, Sequence) else 1
        if not all(isinstance(each, Pattern) for each in paths_of(hop)):
            yield f"The hop {name} must begin with the Pattern that finds it."
        if not isinstance(hop.values, Sequence) or len(hop.values) < 2:
            yield f"The hop {name} needs a list of two or more values, so that a case could have gone otherwise."
        elif isinstance(hop, Hop):
            yield from _scene(hop.scene, f"The hop {name}")
            if not all(map(_are_drafts, hop.values)):
                yield f"Each value of the hop {name} is a Draft, or a list of them."
        else:
            yield from (f"The trend {name} {fault}" for fault in _trend(hop))
        if isinstance(hop, TrendHop) and type(family).sides is Storyline.sides:
            yield f"The trend {name} needs a method `sides(self, found)`: its results before and after the change."
    if len(family.hops) < FEWEST_HOPS:
        yield f"It has {len(family.hops)} hops, and needs {FEWEST_HOPS} or more, each a class attribute."
    if rows > MOST_ROWS:
        yield f"Its hops' values make {rows:,} rows, over the limit of {MOST_ROWS}. Vary a number with OneOf instead."


def _distractors(family: Storyline) -> Iterator[str]:
    given = getattr(family, "distractors", ())
    if not (_is_list_of(given, Distractor) and FEWEST_DISTRACTORS <= len(given) <= MOST_WRITTEN):
        yield f"It needs `distractors`: a list of {FEWEST_DISTRACTORS} to {MOST_WRITTEN} of them."
        return
    for n, each in enumerate(given):
        yield from _scene(each.scene, f"Distractor {n}")
        if not _are_drafts(each.facts):
            yield f"Distractor {n} needs a Draft, or a list of them, after its Scene."
        if each.corrected not in (None, "ruled_out", "entered_in_error", "never_taken", "superseded"):
            yield f"Distractor {n} is `corrected` as entered_in_error, never_taken, ruled_out or superseded."
        hops = list(family.hops.values())
        if each.reads_as is not None and not (_is_list_of(each.reads_as, object) and len(each.reads_as) == 2):
            yield f"Distractor {n} needs `reads_as` as a hop and the position of a value, such as (hop, 1)."
            continue
        hop, value = each.reads_as or (hops[0], 0)
        if hop not in hops or value not in range(len(hop.values)) or not set(each.instead_of) <= set(hops):
            yield f"Distractor {n} names a hop, or a value of one, that the storyline lacks. Values count from 0."
    for part in (*family.hops.values(), *given):
        if not isinstance(part, TrendHop):
            topics(part.about), concepts(part.unless)


def faults(family: Storyline) -> Iterator[str]:
    if misspelt := list(spelling.faults(family)):
        yield from misspelt
        return
    yield from (*_heading(family), *_patient(family.patient), *(of_hops := list(_hops(family))))
    yield from () if of_hops else _distractors(family)
    for scene in (family.visit, *family.context):
        yield from _scene(scene, "Its `visit`, or an item of its `context`,")
    if any(draft.voices for draft in listed(family.standing)):
        yield "A `standing` fact is an entry on the chart's lists, so it takes no wording."
