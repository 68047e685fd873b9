"""Attacks on a haystack that is only padding: dropping what is common, and citing it all."""

from __future__ import annotations

import json
import re
import statistics
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from longitude.chart_text import Paper
from longitude.evaluate.audit.exhibit import Exhibit
from longitude.evaluate.audit.verdicts import Verdict, at_most, not_applicable
from longitude.scoring import score
from longitude.tokens import count_tokens

LONG = 100_000  # tokens. A shorter record is not meant to withstand these.
RARE, TOKENS_LEFT, FEWEST_PATIENTS = 0.05, 10_000, 21
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])|\n")


class Haystack(NamedTuple):
    """`sentences` has the tokens of each distinct one, by its hash."""

    patient: str
    sentences: dict[int, int]
    precision: float


def sentences(paper: Paper) -> Iterator[str]:
    """Those beneath the letterhead."""
    return filter(None, _SENTENCE_END.split(paper.text.partition("\n\n")[2]))


def haystack(case: Exhibit) -> Haystack:
    # Another number does not make another sentence.
    distinct = {re.sub(r"[\W\d_]+", " ", each.lower()).strip(): each for p in case.papers for each in sentences(p)}
    ids = {paper.id.lower(): paper.id for paper in case.papers}
    cited = score(json.dumps({"answer": "none", "evidence": list(ids.values())}), case.gold, ids)
    tokens = {zlib.crc32(key.encode()): count_tokens(text) for key, text in distinct.items()}
    return Haystack(case.patient, tokens, cited.evidence_precision)


def verdicts(cases: Sequence[Haystack]) -> dict[str, Verdict]:
    of = f" with {LONG:,} tokens or more"
    cited = at_most(0.05, ((each.patient, each.precision) for each in cases), 2, of)
    charts = {each.patient: each.sentences for each in cases if each.sentences}
    if len(charts) < FEWEST_PATIENTS:
        rare = not_applicable(f"{FEWEST_PATIENTS} patients{of}, and has {len(charts)}")
    else:
        counts = Counter(key for chart in charts.values() for key in chart)
        left = [sum(n for key, n in chart.items() if counts[key] < RARE * len(charts)) for chart in charts.values()]
        status = "pass" if min(left) >= TOKENS_LEFT else "fail"
        rare = {"status": status, "value": min(left), "median": statistics.median(left), "patients": len(charts)}
    return {"tokens_in_rare_sentences": rare | {"at_least": TOKENS_LEFT}, "precision_of_citing_all": cited}
