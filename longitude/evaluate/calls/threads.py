"""Runs paid work in threads, so that no error or interrupt loses a reply on its way."""

from __future__ import annotations

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from longitude.errors import LongitudeError
from longitude.evaluate.calls.halt import Halt, Halted

GIVEN_UP = "It was given up at a second interrupt"
_ECHO = 0.5  # seconds within which a second signal is the first again, as passed on by a shell or a wrapper


@contextmanager
def _stops_as_interrupts() -> Iterator[None]:
    """A scheduler's stop, or a closed terminal, is taken as Ctrl-C is. A program's own handlers, and nohup, stand."""
    arrived: list[float] = []

    def handle(number: int, _: object) -> None:
        arrived.append(time.monotonic())
        if len(arrived) == 1 or (signal.Signals(number).name != "SIGHUP" and arrived[-1] - arrived[0] > _ECHO):
            raise KeyboardInterrupt

    names = ("SIGINT", "SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    stops = (getattr(signal, name) for name in names if hasattr(signal, name))
    usual = (signal.SIG_DFL, signal.default_int_handler)
    before = {stop: signal.signal(stop, handle) for stop in stops if signal.getsignal(stop) in usual}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


def in_threads(work: Callable[[], None], count: int, halt: Halt) -> None:
    """Raises whatever halted the threads."""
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

    with _stops_as_interrupts():
        try:
            for end in ended:
                threading.Thread(target=guarded, args=[end], daemon=True).start()
            _wait_for(ended)
        except KeyboardInterrupt as interrupt:
            halt.because(interrupt)
            with suppress(OSError):  # the terminal may be gone
                print(
                    "Interrupted. Waiting for the replies already paid for; interrupt again to give them up.",
                    file=sys.stderr,
                )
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
