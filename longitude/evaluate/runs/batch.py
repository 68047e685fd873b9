"""One run, or a matrix of them, on a cohort: checked, priced and carried out together, case by case."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from longitude.cohort.task import Given, Task, opened, origin_of
from longitude.errors import LongitudeError
from longitude.evaluate.calls.limits import check_cap, check_limits
from longitude.evaluate.intervals import detectable_gap
from longitude.evaluate.retrieval.embeddings import is_local, local_model
from longitude.evaluate.runs import pricing
from longitude.evaluate.runs.dispatch import Dispatch, Progress
from longitude.evaluate.runs.setup import Setup
from longitude.evaluate.runs.store import Store, check_free, claimed, read_header
from longitude.scoring import MISHAPS
from longitude.tasks import question
from longitude.tasks.sample import Sample
from longitude.tokens import count_tokens

_CASES_OF_A_FAMILY, _FAMILIES = 2, 48  # taken for a cohort without its gold


@dataclass(frozen=True, kw_only=True)
class Run:
    """Where a run stands. `outcomes` counts the cases asked for by how they ended, with `not_asked` for the rest.

    `may_have_spent` is the most that tries with no reply can add to `spent`.
    """

    folder: Path
    outcomes: Mapping[str, int]
    spent: float | None
    may_have_spent: float
    truncated: int
    empty: int
    last_error: str | None

    @property
    def finished(self) -> bool:
        return not (self.outcomes["not_asked"] or self.outcomes["failed"])

    def __fspath__(self) -> str:
        return str(self.folder)


class Batch:
    """`setups` are by folder. Runs of one model share replies, with each other and with those in `reuse`.

    The runs `beside` are not carried on, but what they cost counts against the cap.
    """

    def __init__(
        self,
        cohort: Given,
        setups: Mapping[Path, Setup],
        limit: int | None = None,
        reuse: Sequence[Path] = (),
        beside: Sequence[Path] = (),
    ) -> None:
        if limit is not None and limit < 1:
            raise LongitudeError(f"The limit cannot be {limit}. Ask for 1 case or more.")
        first, *others = setups.values()
        if any(each.of_task != first.of_task for each in others):
            raise LongitudeError("The runs of a matrix share one task, with its options. Give those at its top.")
        self.stored = origin_of(source := opened(cohort), "run")
        self.task = Task(source, first.task, **first.task_options)
        self._cases, self._setups = self.task[:limit], dict(setups)
        self._beside = [Store.open(folder) for folder in beside]
        self._reused = [Store.open(folder) for folder in reuse]
        for store in (*self._beside, *self._reused):
            if store.header and store.header.cohort != self.stored.fingerprint:
                raise LongitudeError(f"{store.folder} is a run of another cohort. Choose another folder.")
        for store in self._reused:
            if not any(_same_model(setup, store) for setup in setups.values()):
                raise LongitudeError(
                    f"{store.folder} ran another model, name, max_tokens or params, so its replies cannot be reused."
                )
        if any(setup.plan.evidence_only for setup in setups.values()) and not self.stored.has_gold:
            raise LongitudeError("evidence-only needs the gold/ folder, which this cohort lacks. Use the full cohort.")

    def _prompts(self, setup: Setup, case: Sample) -> list[int]:
        """Self-Route's whole chart costs nothing where a long-context run has paid for it, or will."""
        paid = any(
            store.settings["strategy"] == "long-context" and _same_model(setup, store) and store.calls(case.id)
            for store in self._reused
        )
        planned = setup.plan.name != "long-context" and any(
            other.plan.name == "long-context" and other.of_model == setup.of_model for other in self._setups.values()
        )
        return pricing.prompts(setup, case, (paid or planned) and setup.plan.name in ("self-route", "long-context"))

    def estimates(self, fresh: bool = False) -> list[pricing.Estimate]:
        """It calls no model and writes nothing. Unless `fresh`, it leaves out what the folders already hold."""
        count = len(self._cases)
        families = {case._company.cluster for case in self._cases} if self.stored.has_gold else None
        gap = detectable_gap(count, len(families) if families else min(_FAMILIES, count // _CASES_OF_A_FAMILY))
        gap = gap if self.task.name == question.NAME else None  # it rests on what is known of that task
        found = []
        if not fresh:
            self._keep_prices()
        for folder, setup in self._setups.items():
            settled = set()
            if not fresh:
                check_free(folder)
                (store := Store(folder)).check(self.stored, setup.settings)
                settled = store.settled
            left = [(case, self._prompts(setup, case)) for case in self._cases if case.id not in settled]
            found.append(pricing.estimate(setup, left, gap))
        return found

    def _keep_prices(self) -> None:
        """A run that is resumed with no price keeps the one it was given, or its cap would count in other money."""
        for folder, setup in self._setups.items():
            header = read_header(folder)
            if header and header.price and not setup.price and header.settings.get("model") == setup.model:
                chosen = {name: getattr(setup, name) for name in Setup.model_fields}
                self._setups[folder] = Setup(**chosen | {"price": header.price})

    def _prepare(self, max_cost: float | None, concurrency: int) -> None:
        """Whatever can be known to fail does so here, before anything is written or spent."""
        check_limits(max_cost, concurrency)
        self._keep_prices()
        count_tokens("")  # loading the vocabulary is not safe in threads
        self.task._check_room(len(self._cases))
        for folder, setup in self._setups.items():
            check_free(folder)
            Store(folder).check(self.stored, setup.settings)
            for endpoint in filter(None, (setup.endpoint, setup.embedding_endpoint)):
                endpoint.check_key()
            if max_cost is not None:
                check_cap(setup.endpoint)
            if setup.embeds and is_local(setup.embeddings):
                local_model(setup.embeddings)

    def run(self, max_cost: float | None, concurrency: int, progress: Progress) -> tuple[list[Run], float]:
        """The runs, and what would have had to be set aside to go on, if the cap stopped them."""
        self._prepare(max_cost, concurrency)
        with ExitStack() as stack:
            stores = {
                folder: stack.enter_context(claimed(folder, self.stored, setup.settings, setup.price))
                for folder, setup in self._setups.items()
            }
            dispatch = Dispatch(max_cost, self._most, self._beside)
            for folder, setup in self._setups.items():
                here = [
                    stores[key]
                    for key, each in self._setups.items()
                    if each.api_base == setup.api_base and key != folder
                ]
                dispatch.add(
                    setup, stores[folder], [each for each in (*here, *self._reused) if _same_model(setup, each)]
                )
            dispatch.run(self._cases, concurrency, progress)
        return [self._standing(self._setups[folder], store) for folder, store in stores.items()], dispatch.wanted

    def _most(self, setup: Setup, case: Sample) -> float:
        return pricing.most(setup, self._prompts(setup, case), case) if setup.plan.calls else 0

    def _standing(self, setup: Setup, store: Store) -> Run:
        stored = store.results
        results = [stored[case.id] for case in self._cases if case.id in stored]
        outcomes = {name: sum(each.outcome == name for each in results) for name in ("answered", *MISHAPS)}
        lost = store.last_lost if len(results) < len(self._cases) else None
        return Run(
            folder=store.folder,
            outcomes=outcomes | {"not_asked": len(self._cases) - len(results)},
            spent=store.spent if setup.endpoint and setup.endpoint.priced else None,
            may_have_spent=store.may_have_spent,
            truncated=sum(each.truncated for each in results),
            empty=sum(each.outcome == "answered" and not (each.response or "").strip() for each in results),
            last_error=next((each.error for each in reversed(results) if each.outcome == "failed"), lost),
        )


def _same_model(setup: Setup, store: Store) -> bool:
    return all(store.settings.get(name) == value for name, value in setup.of_model.items())
