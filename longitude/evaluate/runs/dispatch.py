"""Hands cases to threads. A case goes through every run before it is done, so a stop leaves paired results."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress

from longitude.errors import LongitudeError
from longitude.evaluate.calls.cap import Cap
from longitude.evaluate.calls.halt import Halt, Halted
from longitude.evaluate.calls.retries import Retries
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

    def run(
        self, cases: Sequence[Sample], concurrency: int, progress: Progress, interrupted: Callable[[], None]
    ) -> None:
        queue, total = self._queue(cases), len(cases) * len(self._lanes)
        self._done = total - sum(len(lanes) for _, lanes in queue)
        progress(self._done, total, self._spent())

        def work() -> None:
            self._work(queue, lambda: progress(self._done, total, self._spent()))

        in_threads(work, min(concurrency, len(queue)), self._halt, interrupted)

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


def in_threads(work: Callable[[], None], count: int, halt: Halt, interrupted: Callable[[], None]) -> None:
    """Runs paid work, so that no error or Ctrl-C loses a reply on its way. Raises whatever halted the threads."""
    ended = [threading.Event() for _ in range(count)]

    def guarded(end: threading.Event) -> None:
        try:
            work()
        except Halted:
            pass
        except BaseException as error:
            halt.because(error)
        finally:
            end.set()

    try:
        for end in ended:
            threading.Thread(target=guarded, args=[end], daemon=True).start()
        _wait_for(ended)
    except KeyboardInterrupt as interrupt:
        # The calls under way are paid for, so their replies are awaited. A second interrupt gives them up.
        halt.because(interrupt)
        with suppress(OSError):  # the terminal may be gone
            interrupted()
        _wait_for(ended)
        raise
    if isinstance(halt.reason, LongitudeError):
        raise LongitudeError(f"{halt.reason} Every reply so far is kept, and the same command resumes.")
    if halt.reason:
        raise halt.reason


def _wait_for(events: Sequence[threading.Event]) -> None:
    for event in events:
        while not event.wait(0.2):  # with no time-out, Windows would not deliver Ctrl-C
            pass
