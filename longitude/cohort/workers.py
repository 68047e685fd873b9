"""Runs a job for each case, in this process or in several."""

from __future__ import annotations

import gc
import itertools
import multiprocessing
import multiprocessing.connection
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from longitude.errors import LongitudeError

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # called with the cases done, and the total


def unswept(job: Callable[[Item], Result], item: Item) -> Result:
    """Holds off the garbage collector: a graph is many small objects that all live on, so its sweeps find nothing."""
    if not gc.isenabled():
        return job(item)
    gc.disable()
    try:
        return job(item)
    finally:
        gc.enable()


def _serve_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends with it, even if it is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        multiprocessing.connection.wait([parent.sentinel])
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def each(job: Callable[[Item], Result], items: Sequence[Item], workers: int) -> Iterator[Result]:
    """The results, in the order in which they are ready."""
    job = partial(unswept, job)
    if workers < 1:
        raise LongitudeError(f"Nothing can be done with {workers} workers. Ask for 1 or more.")
    if (workers := min(workers, len(items))) <= 1:
        yield from map(job, items)
        return
    waiting = iter(items)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_serve_parent)
    try:
        running = {pool.submit(job, item) for item in itertools.islice(waiting, workers + 1)}
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(job, item) for item in itertools.islice(waiting, len(done))}
            yield from (future.result() for future in done)
    except BrokenProcessPool:
        raise LongitudeError(
            "A worker process died: for lack of memory, or as it could not import the script that started it. "
            "Run the same command with fewer workers, or with one."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)
