"""Hands cases to threads. A case goes through every run before it is done, so a stop leaves paired results."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from longitude.errors import LongitudeError
from longitude.evaluate.calls.cap import Cap
from longitude.evaluate.calls.halt import Halt
from longitude.evaluate.calls.retries import Retries
from longitude.evaluate.calls.threads import in_threads
from longitude.evaluate.runs.asking import Lane
from longitude.evaluate.runs.attempt import attempt
from longitude.evaluate.runs.setup import Setup
from longitude.evaluate.runs.store import Store
from longitude.tasks.sample import Sample

FAILURES_IN_A_ROW = 10


Progress = Callable[[int, int, float], None]  # the cases done, the total and the dollars spent


class Dispatch:
    """`most` is the most that a case can cost in one run. The cap also covers what the runs `beside` have cost."""

    def __init__(self, max_cost: float | None, most: Callable[[Setup, Sample], float], beside: Sequence[Store]) -> None:
        self._stores = list(beside)
        self._most, self._halt = most, Halt()
        self._capped = max_cost is not None
        # The first admits whole cases, and the second guards each call, whatever the strategy.
        self._case_cap, self._call_cap = (Cap(max_cost, self._at_most, self._halt) for _ in range(2))
        self._lanes: list[Lane] = []
        self._failures: dict[int, int] = {}
        self._turn, self._tally = threading.Lock(), threading.Lock()
        self._done = 0

    def add(self, setup: Setup, store: Store, others: list[Store]) -> None:
        shared = [
            lane.retries
            for lane in self._lanes
            if (lane.setup.model, lane.setup.api_base) == (setup.model, setup.api_base)
        ]
        retries = shared[0] if shared else Retries(setup.model or setup.embeddings, setup.retries, self._halt)
        self._stores.append(store)
        self._lanes.append(Lane(setup, store, retries, self._call_cap, self._halt, others))

    @property
    def wanted(self) -> float:
        return self._case_cap.wanted or self._call_cap.wanted

    def _spent(self) -> float:
        return sum(store.spent for store in self._stores)

    def _at_most(self) -> float:
        return sum(store.spent + store.may_have_spent for store in self._stores)

    def _queue(self, cases: Sequence[Sample]) -> deque[tuple[Sample, list[Lane]]]:
        """Cases that failed before come last, so that they cannot keep the rest from being asked."""
        failed = {key for lane in self._lanes for key, each in lane.store.results.items() if each.outcome == "failed"}
        settled = [lane.store.settled for lane in self._lanes]
        for lane, done in zip(self._lanes, settled, strict=True):
            lane.store.reopen({case.id for case in cases} - done)
        jobs = (
            (case, [lane for lane, done in zip(self._lanes, settled, strict=True) if case.id not in done])
            for case in sorted(cases, key=lambda case: case.id in failed)
        )
        return deque(job for job in jobs if job[1])

    def run(self, cases: Sequence[Sample], concurrency: int, progress: Progress) -> None:
        queue, total = self._queue(cases), len(cases) * len(self._lanes)
        self._done = total - sum(len(lanes) for _, lanes in queue)
        progress(self._done, total, self._spent())

        def work() -> None:
            self._work(queue, lambda: progress(self._done, total, self._spent()))

        in_threads(work, min(concurrency, len(queue)), self._halt)

    def _work(self, queue: deque[tuple[Sample, list[Lane]]], report: Callable[[], None]) -> None:
        while not self._halt:
            with ExitStack() as admitted:
                with self._turn:
                    if not queue:
                        return
                    case, lanes = queue.popleft()
                    most = sum(self._most(lane.setup, case) for lane in lanes) if self._capped else 0
                    admitted.enter_context(self._case_cap.holding(most))
                for lane in lanes:
                    self._attempt(lane, case)
                    with self._tally:
                        self._done += 1
                        report()

    def _attempt(self, lane: Lane, case: Sample) -> None:
        result = attempt(lane, case)
        lane.store.add_result(result)
        with self._tally:
            failures = self._failures[id(lane)] = (
                self._failures.get(id(lane), 0) + 1 if result.outcome == "failed" else 0
            )
        if failures >= FAILURES_IN_A_ROW:
            raise LongitudeError(f"{failures} cases in a row failed in {lane.store.folder}. The last: {result.error}.")
