"""How varied a chart's language is. A word is a run of letters, in lower case, so numbers add no variety."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from longitude.chance import stream
from longitude.chart_text import Paper
from longitude.tokens import count_tokens

SAMPLE_WORDS = 50_000
_WORD = re.compile(r"[^\W\d_]+")
_LONG = 10


def words_of(papers: Sequence[Paper]) -> list[list[str]]:
    return [_WORD.findall(paper.text.lower()) for paper in papers]


def _grams(words: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(size)), strict=False)


def sample_variety(documents: Sequence[list[str]]) -> tuple[float, int] | None:
    """The share of distinct trigrams, and the distinct words, in a sample. None if the chart is too short."""
    shuffled = stream("audit").sample(documents, len(documents))
    sample = list(itertools.islice(itertools.chain(*shuffled), SAMPLE_WORDS))
    if len(sample) < SAMPLE_WORDS:
        return None
    return len(set(_grams(sample, 3))) / (SAMPLE_WORDS - 2), len(set(sample))


def repetition(documents: Sequence[list[str]]) -> tuple[float, set[tuple[str, ...]]]:
    """The share of words that lie in a 10-gram of an earlier document, and all the chart's 10-grams."""
    seen: set[tuple[str, ...]] = set()
    repeated = 0
    for words in documents:
        grams, covered_to = list(_grams(words, _LONG)), 0
        for start, gram in enumerate(grams):
            if gram in seen:
                repeated += start + _LONG - max(start, covered_to)
                covered_to = start + _LONG
        seen.update(grams)
    return repeated / max(1, sum(map(len, documents))), seen


def shared_share(grams: set[tuple[str, ...]], other: Sequence[list[str]]) -> float:
    """The share of a chart's distinct 10-grams that another chart also has."""
    return len(grams.intersection(itertools.chain(*(_grams(words, _LONG) for words in other)))) / max(1, len(grams))


def kinds(papers: Sequence[Paper]) -> tuple[int, float]:
    """How many kinds of document there are, and the largest one's share of the tokens."""
    tokens: Counter[str] = Counter()
    for paper in papers:
        tokens[paper.kind] += count_tokens(paper.text)
    return len(tokens), max(tokens.values()) / tokens.total()
