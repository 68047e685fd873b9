"""Runs paid work in threads, so that neither an error nor Ctrl-C loses a reply that is on its way."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from longitude.errors import LongitudeError
from longitude.evaluate.calls.halt import Halt, Halted

CONCURRENCY = 4


def say_interrupted() -> None:
    print("Interrupted. Waiting for the replies already paid for; interrupt again to give them up.", file=sys.stderr)


def in_threads(work: Callable[[], None], count: int, halt: Halt, interrupted: Callable[[], None]) -> None:
    """Returns when every thread has ended, and raises whatever halted them."""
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
