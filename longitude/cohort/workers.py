"""Runs a job for each case: in this process, in several, or on an executor."""

from __future__ import annotations

import gc
import itertools
import multiprocessing
import multiprocessing.connection
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from longitude.errors import LongitudeError, needing

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # called with the cases done, and the total
# Threads gain nothing on this work, and two that loaded the ontology at once would each have their own.
ONE_AT_A_TIME = threading.RLock()
_AHEAD = 32  # jobs handed to an executor whose size is not known
_CONNECT_SECONDS = 10
_DASK_LOSSES = ("KilledWorker", "FutureCancelledError", "ClosedClientError", "CommClosedError")


def unswept(job: Callable[[Item], Result], item: Item) -> Result:
    """Holds off the garbage collector: a graph is many small objects that all live on, so its sweeps find nothing."""
    with ONE_AT_A_TIME:
        was_on = gc.isenabled()
        gc.disable()
        try:
            return job(item)
        finally:
            if was_on:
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


def _as_ready(job: Callable[[Item], Result], items: Iterable[Item], pool: Executor, most: int) -> Iterator[Result]:
    waiting, running = iter(items), set[Future[Result]]()
    try:
        while running := running | {pool.submit(job, each) for each in itertools.islice(waiting, most - len(running))}:
            # With no time-out, Windows would not deliver Ctrl-C.
            done, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            while done:
                yield done.pop().result()
    finally:
        for future in running:
            future.cancel()


def each(
    job: Callable[[Item], Result], items: Iterable[Item], workers: int, executor: Executor | None = None
) -> Generator[Result, None, None]:
    """The results, in the order in which they are ready. An `executor` is its owner's to shut down."""
    if workers < 1:
        raise LongitudeError(f"Nothing can be done with {workers} workers. Ask for 1 or more.")
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise LongitudeError(
            f"{executor!r:.60} is no executor. Give one such as ProcessPoolExecutor(), or else a number of workers."
        )
    job = partial(unswept, job)
    if isinstance(items, Sized) and not executor:
        workers = min(workers, len(items))
    if workers <= 1 and not executor:
        yield from map(job, items)
        return
    pool = executor or ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_serve_parent)
    try:
        yield from _as_ready(job, items, pool, max(2 * workers, _AHEAD) if executor else workers + 1)
    except Exception as error:
        if not isinstance(error, BrokenExecutor | CancelledError) and type(error).__name__ not in _DASK_LOSSES:
            raise
        raise LongitudeError(
            "A worker was lost: it ran out of memory, was stopped, or could not import the script that started it. "
            "What is done is kept. Run the same command again, if need be with fewer workers."
        ) from None
    finally:
        if not executor:
            pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor of a Dask scheduler, and how many workers it has."""
    with needing("dask", "A scheduler"):
        from distributed import Client
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LongitudeError(
            f"No Dask scheduler answers at {address!r:.100} ({str(error).partition(chr(10))[0]:.100}). "
            "Give the address that `dask scheduler` printed, such as tcp://10.0.0.5:8786."
        ) from None
    with client:
        yield client.get_executor(pure=False), max(1, len(client.nthreads()))
