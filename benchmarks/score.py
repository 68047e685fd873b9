"""Times the scoring of one reply on each task, once loaded: python benchmarks/score.py COHORT

Each reply is 300 words of reasoning and then the gold. Free text is filled up to its limit with the chart's own words.
"""

from __future__ import annotations

import json
import statistics
import sys
import time

from longitude import Sample, Task
from longitude.tasks.catalogue import TASKS

SAMPLES = 150


def reply_to(sample: Sample) -> str:
    answer, words = sample.gold.answer, sample.text[-20_000:].split()
    if limit := getattr(sample.gold, "word_limit", 0):
        answer = " ".join([*answer.split(), *words[::-1][:limit][::-1]][:limit])
    evidence = [group[0].document for group in sample.gold.evidence] if sample.id == sample.case else []
    return " ".join(words[:300]) + "\n" + json.dumps({"answer": answer, "evidence": evidence})


def measure(cohort: str, name: str) -> dict[str, object]:
    task = Task(cohort, name)
    samples = task[:: max(1, len(task) // SAMPLES)]
    samples[0].score(reply_to(samples[0]))
    times = []
    for sample in samples:
        reply, started = reply_to(sample), time.perf_counter()
        sample.score(reply)
        times.append(1000 * (time.perf_counter() - started))
    figures = {
        "median_ms": statistics.median(times),
        "p95_ms": statistics.quantiles(times, n=20)[-1],
        "slowest_ms": max(times),
    }
    return {"task": name, "replies": len(times)} | {key: round(value, 1) for key, value in figures.items()}


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for each in ("question", *TASKS):
        print(json.dumps(measure(sys.argv[1], each)), flush=True)
