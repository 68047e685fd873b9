"""Tries the reader of answers on labelled ones: python benchmarks/answers.py COHORT benchmarks/answers.jsonl

COHORT is the default one. Each line has a `case`, an `answer`, and whether it is `right`. Those misread are printed.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from longitude import Cohort

if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    cohort, agreed, total = Cohort.open(sys.argv[1]), Counter(), Counter()
    for row in map(json.loads, Path(sys.argv[2]).read_bytes().splitlines()):
        score = cohort[row["case"]].score(json.dumps({"answer": row["answer"]}))
        total[row["right"]] += 1
        agreed[row["right"]] += score.accuracy == row["right"]
        if score.accuracy != row["right"]:
            print(score.status, json.dumps(row["answer"], ensure_ascii=False))
    print(f"Right, and scored so: {agreed[True]} of {total[True]}. Wrong: {agreed[False]} of {total[False]}.")
