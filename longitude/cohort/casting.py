"""Gives each place in a cohort an imported patient, and a storyline that they fit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from longitude.backbone.imported.adopting import is_replaced
from longitude.backbone.imported.history import History, Tally
from longitude.chance import digest
from longitude.cohort.layout import checksum
from longitude.cohort.recipe import Part, Recipe
from longitude.cohort.splits import split_of, unseen_in
from longitude.cohort.suiting import barred_by, reservation_of
from longitude.cohort.survey import Survey
from longitude.errors import LongitudeError
from longitude.storylines.catalogue import catalogue
from longitude.storylines.storyline import SPARE


class Candidate(NamedTuple):
    id: str
    history: str
    storylines: tuple[str, ...]


@dataclass
class Casting:
    """`folder` holds the histories for as long as this is kept, and `account` says what was done to them."""

    recipe: Recipe
    account: list[str]
    folder: TemporaryDirectory[str]


def _families(recipe: Recipe) -> Sequence[str]:
    return recipe.storylines or [key for key in catalogue() if key not in unseen_in(recipe.split)]


def _parts(recipe: Recipe, candidates: Sequence[Candidate]) -> list[Part]:
    """Cases come two by two, as in a simulated cohort, so a place never depends on the cohort's size.

    The category that has the fewest goes next. It takes its least used family, and the first patient who fits that.
    """
    order = sorted(candidates, key=lambda each: digest(recipe.seed, recipe.split, each.id), reverse=True)
    waiting = {key: [each for each in order if key in each.storylines] for key in {*_families(recipe), SPARE}}
    parts: list[Part] = []
    used, cases, turns = set[str](), Counter[str](), Counter[str]()

    def is_paired(key: str) -> bool:
        return recipe.twins or recipe.family(key).twins

    def need(key: str) -> tuple[object, ...]:
        share = 0 if recipe.storylines else cases[recipe.family(key).category]
        return len(parts) % 2 and is_paired(key), share, cases[key], digest(recipe.seed, recipe.split, key)

    while len(parts) < recipe.cases:
        for queue in waiting.values():
            while queue and queue[-1].id in used:
                queue.pop()
        if not (key := min((key for key, queue in waiting.items() if queue), key=need, default=None)):
            break
        patient, paired = waiting[key].pop(), is_paired(key) and not len(parts) % 2
        parts += [Part(patient=patient.id, history=patient.history, storyline=key, turn=turns[key], paired=paired)] * (
            1 + paired
        )
        used.add(patient.id)
        turns[key] += 1
        cases.update([key, recipe.family(key).category] * (1 + paired))
    return parts[: recipe.cases]


def _check(recipe: Recipe, path: str, patients: int, candidates: Sequence[Candidate], parts: Sequence[Part]) -> None:
    for key in recipe.storylines:
        if not any(key in each.storylines for each in candidates):
            raise LongitudeError(
                f"No patient in {path} fits the storyline {key}. `longitude backbones` lists those that each fits."
            )
    if len(parts) < recipe.cases:
        remedy = f"Ask for {len(parts)} or fewer, or export more adults" if parts else "Export living adults"
        raise LongitudeError(
            f"There are too few usable patients in {path} for {recipe.cases} cases: {len(candidates)} of {patients}, "
            f"which make {len(parts)}. {remedy}; `longitude backbones` says why the others are not usable."
        )


def _balance(recipe: Recipe, parts: Sequence[Part]) -> list[str]:
    counts = Counter(dict.fromkeys(sorted({each.category for each in catalogue().values()}), 0))
    counts.update(recipe.family(part.storyline).category for part in parts)
    if recipe.storylines or max(counts.values()) - min(counts.values()) <= 2:
        return []
    shares = ", ".join(f"{name} {count}" for name, count in counts.items())
    return [f"Too few patients fit some categories for equal shares. The cases are: {shares}."]


def cast(recipe: Recipe, path: Path, divided: bool = False) -> Casting:
    """If the export is `divided`, only the patients of the recipe's split are taken."""
    if recipe.start:
        raise LongitudeError("A cohort of imported patients cannot have a start. Leave it out.")
    folder, candidates, tallies = TemporaryDirectory(prefix="longitude-"), [], {}
    survey, patients = Survey(path, list(map(recipe.family, _families(recipe))), spare=not recipe.storylines), 0
    for each in survey:
        patients += 1
        ours = not divided or split_of(each.id) == recipe.split
        if ours and each.history and each.storylines:
            data = each.history.model_dump_json().encode()
            Path(folder.name, key := checksum(data)).write_bytes(data)
            candidates.append(Candidate(each.id, key, tuple(each.storylines)))
            tallies[each.id] = each.tally
    parts = _parts(recipe, candidates)
    source = f"the {recipe.split} split's share of {path}" if divided else str(path)
    _check(recipe, source, patients, candidates, parts)
    recipe = recipe.model_copy(update={"parts": tuple(parts), "histories": Path(folder.name)})
    tally = Tally()
    for part in (chosen := dict.fromkeys(parts)):
        storyline, found = (
            recipe.family(part.storyline),
            History.model_validate_json(Path(folder.name, part.history).read_bytes()),
        )
        barred = barred_by(storyline, found.sex)
        replaced = sum(is_replaced(fact, reservation_of(storyline), barred) for fact in found.facts)
        tally.add(tallies[part.patient])
        tally.dropped("results and smoking histories that the storyline writes itself", replaced)
    usable = f"{len(candidates)} usable" + " in this split" * divided
    head = f"{path}: {patients} patients, {usable}, {len(chosen)} used."
    return Casting(recipe, [head, *survey.account(tally), *_balance(recipe, parts)], folder)
