"""Measures how a build scales: python benchmarks/build.py FOLDER [cost] [workers] [length] [memory] [commands]

Each figure is a ratio within one run. `cost` leaves the default cohort in FOLDER/default, for `commands` and for the
other benchmarks. Run it on an idle machine.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from longitude import Cohort
from longitude.tokens import count_tokens


class Usage(NamedTuple):
    """`cpu` is that of all its processes, and `megabytes` the peak of the largest."""

    seconds: float
    cpu: float
    megabytes: float


def python(*arguments: object) -> Usage:
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed.")
    # ru_maxrss is in bytes on macOS, and in KiB elsewhere.
    peak = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Usage(round(time.perf_counter() - started, 2), round(used.ru_utime + used.ru_stime, 2), round(peak))


def build(out: Path, workers: int, *options: object) -> Usage:
    if out.exists():
        sys.exit(f"{out} exists, and a build that is already done measures nothing. Give a new folder.")
    return python("-m", "longitude", "build", out, "--workers", workers, *options)


def briefly(out: Path, workers: int, *options: object) -> tuple[Usage, int]:
    """With the tokens that it made, which are not kept."""
    usage, tokens = build(out, workers, *options), sum(case.tokens for case in Cohort.open(out))
    shutil.rmtree(out)
    return usage, tokens


def cost(folder: Path) -> dict:
    usage, counting, lengths = build(out := folder / "default", 2), 0.0, []
    count_tokens("")
    for text in (case.record.text for case in Cohort.open(out)):
        started = time.process_time()
        lengths.append(count_tokens(text))
        counting += time.process_time() - started
    size = round(sum(path.stat().st_size for path in out.rglob("*") if path.is_file()) / 1e6)
    shape = {"tokens": [min(lengths), statistics.median(lengths), max(lengths)], "megabytes_on_disk": size}
    return {"ratio": usage.cpu / counting, "build": usage._asdict(), "tiktoken_cpu": counting, **shape}


def workers(folder: Path) -> dict:
    one, two = (briefly(folder / "workers", count, "--cases", 80)[0].seconds for count in (1, 2))
    return {"ratio": one / two, "seconds": [one, two]}


def length(folder: Path) -> dict:
    """Both have 10 million tokens, so start-up weighs the same in each."""
    built = (briefly(folder / "length", 2, "--cases", 10**7 // n, "--tokens", n, "--twins") for n in (10**5, 10**6))
    short, long = (usage.cpu / tokens * 1e6 for usage, tokens in built)
    return {"ratio": long / short, "cpu_for_a_million_tokens": [short, long]}


def memory(folder: Path) -> dict:
    """Short records keep the floor low, so that growth with the cases shows most."""
    few, many = (briefly(folder / "memory", 2, "--cases", n, "--tokens", 16_000)[0].megabytes for n in (150, 1500))
    return {"ratio": many / few, "megabytes": [few, many]}


def commands(folder: Path) -> dict:
    opening = f"from longitude import Cohort; Cohort.open({str(folder / 'default')!r})[0].record.text"
    quick = {"help": ("-m", "longitude", "--help"), "open": ("-c", opening)}
    seconds = {name: statistics.median(python(*each).seconds for _ in range(5)) for name, each in quick.items()}
    return seconds | {name: python("-m", "longitude", name, folder / "default").seconds for name in ("verify", "audit")}


if __name__ == "__main__":
    measures = {each.__name__: each for each in (cost, workers, length, memory, commands)}
    if len(sys.argv) < 2 or not measures.keys() >= set(sys.argv[2:]):
        sys.exit(__doc__)
    for name in sys.argv[2:] or measures:
        print(json.dumps({name: measures[name](Path(sys.argv[1]))}), flush=True)
