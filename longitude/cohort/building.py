"""Builds cases: seed, backbone, storyline, aging, graph, and from the graph their golds and files."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from longitude.backbone.imported.history import History
from longitude.cohort import derivation
from longitude.cohort.fitting import Pages, backgrounds
from longitude.cohort.layout import Entry, record_files, task_files
from longitude.cohort.recipe import MESS, Recipe
from longitude.cohort.schedule import Slot, slot
from longitude.cohort.splits import unseen_in
from longitude.errors import LongitudeError
from longitude.graph import PatientGraph
from longitude.scoring.gold import Derivation, Gold
from longitude.storylines.plot import Plot
from longitude.storylines.storyline import Result
from longitude.tasks.source import Source
from longitude.vetting import sound_plot

REDRAWS = 5


@dataclass(frozen=True)
class Built:
    entry: Entry
    gold: Gold
    files: dict[str, bytes]


class _Planted(NamedTuple):
    graph: PatientGraph
    made: Derivation
    result: Result


def _planted(place: Slot, plot: Plot, redraw: int, pages: Pages, history: History | None) -> list[list[_Planted]] | str:
    """Each variant at each length, or why this background will not do. It has to suit them all."""
    rungs, recipe = [], place.recipe
    seed, mess, unseen = f"{place.seed} {redraw}", MESS[recipe.mess], unseen_in(recipe.split)
    drawn = backgrounds(plot, seed, place.lengths, pages, mess, recipe.withheld, history, unseen, place.phrasing)
    for background, tokens in zip(drawn, place.lengths, strict=True):
        variants = []
        for row, withheld in place.variants(plot):
            made = Derivation(
                seed=plot.seed, index=place.first, row=row, withheld=withheld, hosts=list(background.hosts)
            )
            graph = plot.plant(background.graph, background.hosts, row, withheld)
            result, faults = derivation.examine(plot, graph, made)
            if faults or pages.tokens(graph) > tokens:
                return faults[0] if faults else "the planted facts make the record too long"
            variants.append(_Planted(graph, made, result))
        rungs.append(variants)
    return rungs


def build_cases(recipe: Recipe, positions: Sequence[int], imported: bytes | None = None) -> Iterator[Built]:
    """The cases at these positions, which share a background. `imported` is their patient's history, if any."""
    places = [slot(recipe, position) for position in positions]
    if changed := [each.family.id for each in recipe.carried if not each.is_intact]:
        raise LongitudeError(
            f"{changed[0]} no longer decides as it did when the cohort was generated. Generate it again, and let "
            "`decide` depend on nothing but what it finds."
        )
    family = recipe.family(places[0].storyline)
    plot = sound_plot(family, places[0].seed) if family.is_own else Plot(family, places[0].seed)
    history = History.model_validate_json(imported) if imported else None
    for redraw in range(REDRAWS):
        pages = Pages()
        if not isinstance(planted := _planted(places[0], plot, redraw, pages, history), str):
            break
    else:
        raise LongitudeError(
            f"{family.id}: case {positions[0]} failed on {REDRAWS} backgrounds, the last because {planted}."
        )
    for place in places:
        graph, made, result = planted[place.rung][place.is_twin]
        case, record, rendered = place.name("c"), place.name("r"), pages.pages(graph)
        files, patient = record_files(record, graph, rendered)
        entry = Entry(
            id=case,
            record=record,
            patient=patient,
            category=family.category,
            question=plot.question,
            answer_format=family.answer.describe(),
            tokens=pages.tokens(graph),
        )
        rung = recipe.ladder[place.rung] if recipe.ladder else None
        ties = derivation.Ties(case, place.twin_of, place.ladder, rung, recipe.split, place.novelty)
        gold = derivation.derive(plot, graph, rendered, result, made, ties)
        source = Source(graph, rendered, plot.question, gold, family.concepts)
        yield Built(entry, gold, files | task_files(record, source))
