"""Measures the checker of narration on rewrites that a model wrote.

    python benchmarks/narration.py prompts 200 --seed 7 > prompts.jsonl
    python benchmarks/narration.py check prompts.jsonl rewrites.jsonl [--misses]

A line of the prompts has `id`, `messages` for the model, and `prose` for the checker. A line of the rewrites has

    {"id": 0, "faithful": {"1": "...", "2": "..."}, "kind": "number", "find": "10 mg", "replace": "20 mg"}

`faithful` is the reply. The spoiled one is that with the first `find` replaced, or is given whole as `spoiled`.
`benchmarks/rewrites/` has such a pair of files. Tune the checker on them, and its figures need a fresh pair.
"""

import argparse
import json
import random
import sys
from collections import defaultdict
from pathlib import Path

from longitude import Cohort
from longitude.authoring.narration.passages import Passage, Prose, prose_of
from longitude.authoring.narration.prompt import request
from longitude.render import render


def prompts(count: int, seed: int, cases: int, tokens: int) -> None:
    planted, others = {}, {}
    for case in Cohort.generate(cases, seed=seed, tokens=tokens):
        gold, graph = case.gold, case.record.graph
        marked = {each.document for group in (*gold.evidence, gold.decoys) for each in group}
        marked.update(*(each.documents for each in gold.distractors), *gold.harmless_distractors)
        for key, page in render(graph).items():
            if (prose := prose_of(page, graph.patient.sex)[0]).passages:
                (planted if key in marked else others)[prose] = None
    rng, quarter = random.Random(seed), count // 4
    if len(planted) < quarter or len(others) < count - quarter:
        sys.exit("The cohort has too few documents. Raise --cases.")
    drawn = rng.sample(list(planted), quarter) + rng.sample(list(others), count - quarter)
    rng.shuffle(drawn)
    for n, prose in enumerate(drawn):
        print(json.dumps({"id": n, "messages": request(prose), "prose": prose}))


def _lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def _spoiled(row: dict) -> dict | None:
    if "find" not in row:
        return row.get("spoiled")
    for key, text in row["faithful"].items():
        if row["find"] in text:
            return row["faithful"] | {key: text.replace(row["find"], row["replace"], 1)}
    sys.exit(f"The faithful reply of {row['id']} does not hold {row['find']!r}.")


def check(asked: Path, answered: list[Path], misses: bool) -> None:
    from longitude.authoring.narration.checker import judge

    documents = {}
    for row in _lines(asked):
        kind, sex, passages = row["prose"]
        documents[row["id"]] = Prose(kind, sex, tuple(Passage(*each[:3], tuple(each[3])) for each in passages))
    right = defaultdict(list)
    for row in (row for path in answered for row in _lines(path)):
        faults = judge(documents[row["id"]], json.dumps(row["faithful"])).faults
        right["faithful passed"].append(not faults)
        if misses and faults:
            print(f"{row['id']} was rejected:", *faults, sep="\n    ")
        if spoiled := _spoiled(row):
            # What was wrong with the faithful reply too does not count as a catch.
            caught = bool(set(judge(documents[row["id"]], json.dumps(spoiled)).faults) - set(faults))
            right["spoiled caught"].append(caught)
            right[f"spoiled caught: {row['kind']}"].append(caught)
            if misses and not caught:
                print(f"{row['id']} was missed ({row['kind']}): {row.get('find')!r} -> {row.get('replace', spoiled)!r}")
    for name, each in sorted(right.items()):
        print(f"{name:<28} {sum(each):>4} of {len(each):<4} {sum(each) / len(each):.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    drawing = commands.add_parser("prompts", help="print real prompts, a quarter of them with a planted fact")
    drawing.add_argument("count", type=int)
    drawing.add_argument("--seed", type=int, default=0)
    drawing.add_argument("--cases", type=int, default=16)
    drawing.add_argument("--tokens", type=int, default=30_000)
    drawing.set_defaults(command=prompts)
    checking = commands.add_parser("check", help="print the pass rate, and the catch rate by kind")
    checking.add_argument("asked", type=Path)
    checking.add_argument("answered", type=Path, nargs="+")
    checking.add_argument("--misses", action="store_true")
    checking.set_defaults(command=check)
    options = vars(parser.parse_args())
    options.pop("command")(**options)
