"""A cohort: cases that are built when asked for, or read from a folder."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from longitude.cohort.case import Case, groups_of
from longitude.cohort.recipe import MAKE_A_SECRET, Recipe
from longitude.cohort.splits import HELD_OUT, SECRET_FROM
from longitude.cohort.stored import Stored
from longitude.errors import LongitudeError
from longitude.frames import frame, table
from longitude.scoring import Prediction, Scores, after_mishap, read_predictions, reply_text

if TYPE_CHECKING:
    from concurrent.futures import Executor

    import pandas

    from longitude.cohort.carrying import Named
    from longitude.cohort.casting import Casting
    from longitude.cohort.verification import Verification


_MOST_SHOWN = 10_000  # cases, beyond which counting categories would hold a notebook up


def _quietly(done: int, total: int) -> None:
    """Reports no progress."""


@lru_cache(maxsize=4)
def _generated(recipe: Recipe, index: int) -> Case:
    from longitude.cohort.building import build_cases
    from longitude.cohort.workers import unswept

    [built] = unswept(list, build_cases(recipe, [index], recipe.imported(index)))
    return Case(built.entry, built.gold, lambda name: partial(bytes, built.files[name]))


def as_predictions(given: str | PathLike[str] | Mapping[str, str | None]) -> Mapping[str, Prediction]:
    if isinstance(given, Mapping):
        return {key: Prediction(reply_text(reply)) for key, reply in given.items()}
    return read_predictions(Path(given))


def position(key: int | str, size: int, by_id: Callable[[], Mapping[str, int]], noun: str) -> int:
    """It raises what any sequence or mapping would."""
    if isinstance(key, str):
        if key not in by_id():
            raise KeyError(f"No {noun} here has the id {key!r:.60}.")
        return by_id()[key]
    if not -size <= key < size:
        raise IndexError(f"There is no {noun} {key}: they are numbered from 0 to {size - 1}.")
    return range(size)[key]


class Cohort(Sequence[Case]):
    """Index it by position or by case id. Make one with `generate` or `open`."""

    def __init__(self, source: Recipe | Stored, casting: Casting | None = None) -> None:
        self._source, self._casting = source, casting

    @property
    def import_notes(self) -> list[str]:
        """For a cohort that is generated from an export: what was refused, dropped, mended and moved."""
        return self._casting.account if self._casting else []

    @classmethod
    def generate(
        cls,
        cases: int | None = None,
        seed: int | None = None,
        *,
        tokens: int | tuple[int, int] | None = None,
        storylines: Named | Iterable[Named] | None = None,
        mess: str = "usual",
        twins: bool | None = None,
        withheld: float | None = None,
        ladder: Iterable[int] = (),
        backbone: str | PathLike[str] | None = None,
        split: str | None = None,
        start: int = 0,
    ) -> Cohort:
        """No case is built until it is asked for. There are 150, from seed 0, unless a `split` presets otherwise.

        `storylines` are ids of shipped families, subclasses of Storyline, or Python files that define some.
        `tokens` is a record's length, or the range of their lengths: 150,000 to 500,000 if left out. `twins` makes
        every case one of a pair, `withheld` is the share that lose a hop, and `ladder` gives each case at each of
        several lengths. `backbone` is a Synthea export to take the patients from, which is read at once. `start` is
        the place of the first case, so that a later cohort can go on where an earlier one ended.
        """
        recipe = Recipe.of(
            cases,
            seed,
            tokens,
            storylines,
            mess,
            twins=twins,
            withheld=withheld,
            ladder=ladder,
            split=split,
            start=start,
        )
        if backbone is None:
            return cls(recipe)
        from longitude.cohort.casting import cast

        casting = cast(recipe, Path(backbone).expanduser(), divided=split is not None)
        return cls(casting.recipe, casting)

    @classmethod
    def open(cls, folder: str | Path) -> Cohort:
        return cls(Stored(Path(folder).expanduser()))

    def save(
        self,
        folder: str | Path,
        *,
        workers: int = 1,
        executor: Executor | None = None,
        progress: Callable[[int, int], None] = _quietly,
    ) -> Cohort:
        """Writes the cohort, or finishes an interrupted save of it, and returns the stored one.

        The cases are built in so many `workers`, or on an `executor`, which needs no access to the folder.
        `progress` is called with the cases done and the total.
        """
        from longitude.cohort.saving import build_into, copy_into

        folder = Path(folder).expanduser()
        if isinstance(self._source, Recipe):
            build_into(folder, self._source, workers, progress, executor)
        else:
            copy_into(folder, self._source)
        return Cohort.open(folder)

    def release(self, folder: str | Path) -> Cohort:
        """Copies a stored cohort without its gold, graphs or seed. It can be run on every task, but not scored."""
        from longitude.cohort.saving import copy_into

        copy_into(Path(folder).expanduser(), self._stored("released"), gold=False)
        return Cohort.open(folder)

    def _seed_warnings(self, released: bool = False) -> list[str]:
        source = self._source
        if isinstance(source, Stored) and not source.has_gold:
            return []
        recipe = source if isinstance(source, Recipe) else source.recipe
        guessable = abs(recipe.seed) < SECRET_FROM and (released or recipe.split == HELD_OUT)
        return [f"Warning: the seed is short enough to be guessed, and it gives the gold. {MAKE_A_SECRET}"] * guessable

    def score(self, predictions: str | PathLike[str] | Mapping[str, str | None]) -> Scores:
        """Scores a predictions file, a run's folder, or raw replies by case id. A case with no reply scores 0."""
        return self._score(as_predictions(predictions))

    def _score(self, replies: Mapping[str, Prediction], first: int | None = None) -> Scores:
        if unknown := [key for key in replies if key not in self._positions]:
            more = f" and {len(unknown) - 1} more" if len(unknown) > 1 else ""
            raise LongitudeError(
                f"The predictions have an id that this cohort lacks: {unknown[0]!r:.60}{more}. "
                "Check that they were made for this cohort, and give the --task that they are of."
            )
        scores, twins = [], {}
        splits: dict[str, dict[str, str]] = defaultdict(dict)
        for case in islice(self, first):
            gold, reply = case.gold, replies.get(case.id, Prediction(None))
            scores.append(after_mishap(case.score(reply.response), reply.mishap))
            for split, group in groups_of(case).items():
                splits[split][case.id] = group
            if gold.rung:
                splits["by_length"][case.id] = str(gold.rung)
            if gold.twin_of:
                twins[case.id] = gold.twin_of
        if "withheld" not in splits["by_answerability"].values():
            del splits["by_answerability"]
        return Scores(scores, twins, dict(splits))

    def verify(
        self,
        *,
        storylines: Named | Iterable[Named] | None = None,
        workers: int = 1,
        progress: Callable[[int, int], None] = _quietly,
    ) -> Verification:
        """Checks a stored cohort's hashes, invariants and FHIR, and derives each gold again.

        A cohort holds no code, so the golds of a user's `storylines` are derived only if those are given.
        """
        from longitude.cohort.carrying import admitted
        from longitude.cohort.verification import verify

        return verify(self._stored("verified"), workers, progress, admitted(storylines)[1])

    def _stored(self, to_be: str) -> Stored:
        if isinstance(self._source, Recipe):
            raise LongitudeError(f"Only a stored cohort can be {to_be}. Call save first, and use what it returns.")
        return self._source

    @cached_property
    def _positions(self) -> dict[str, int]:
        if isinstance(self._source, Stored):
            return {entry.id: index for index, entry in enumerate(self._source.entries)}
        from longitude.cohort.schedule import slot

        return {slot(self._source, index).name("c"): index for index in range(len(self))}

    def __len__(self) -> int:
        return self._source.size if isinstance(self._source, Recipe) else len(self._source.entries)

    @overload
    def __getitem__(self, key: int | str) -> Case: ...
    @overload
    def __getitem__(self, key: slice) -> list[Case]: ...

    def __getitem__(self, key: int | str | slice) -> Case | list[Case]:
        if isinstance(key, slice):
            return [self[index] for index in range(len(self))[key]]
        index = position(key, len(self), lambda: self._positions, "case")
        if isinstance(source := self._source, Recipe):
            return _generated(source, index)
        entry = source.entries[index]
        return Case(entry, source.golds.get(entry.id), source.reader)

    def __iter__(self) -> Iterator[Case]:
        return (self[index] for index in range(len(self)))

    def to_frame(self) -> pandas.DataFrame:
        """A row for each case. A cohort that is not stored builds them all for this, so save a large one first."""

        def row(case: Case) -> dict[str, Any]:
            asked = {name: getattr(case, name) for name in ("id", "category", "tokens", "question", "answer_format")}
            told = ("storyline", "answer", "twin_of", "withheld") if case._gold else ()
            return asked | {name: getattr(case.gold, name) for name in told}

        return frame(map(row, self))

    def _repr_html_(self) -> str:
        """It builds no case."""
        if isinstance(source := self._source, Stored):
            categories = Counter(entry.category for entry in source.entries)
            lengths = [entry.tokens for entry in source.entries]
        else:
            from longitude.cohort.schedule import slot

            places = (slot(source, index) for index in range(len(self) if len(self) <= _MOST_SHOWN else 0))
            categories, lengths = Counter(source.family(each.storyline).category for each in places), [*source.tokens]
        span = " to ".join(f"{each:,}" for each in sorted({min(lengths), max(lengths)}))
        return table(f"{repr(self).strip('<>')}; {span} tokens", sorted(categories.items()))

    def __repr__(self) -> str:
        source = self._source
        if isinstance(source, Stored):
            where = f"in {source.folder}"
        else:
            where = "a secret seed" if source.split == HELD_OUT else f"seed {source.seed}"
        return f"<Cohort: {len(self)} cases, {where}>"
