"""Whether a storyline could be answered by guessing, or its hops found by the question's words."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Iterator

from longitude.storylines.guessing import best_accuracy
from longitude.storylines.plot import Plot
from longitude.storylines.script import Hop
from longitude.vetting.samples import Samples

MOST_OVERLAP = 0.06  # for one family, so that a cohort's mean is safely under the audit's limit


def guessable(plot: Plot) -> dict[str, float]:
    """The hops without which over half of the cases could be answered, were they not twins."""
    shares = {name: best_accuracy(plot, [n], paired=False) for n, name in enumerate(plot.storyline.hops)}
    return {name: share for name, share in shares.items() if share > 0.5}


def _guessing(plot: Plot) -> Iterator[str]:
    if (hops := guessable(plot)) and not plot.storyline.twins:
        name = max(hops, key=hops.__getitem__)
        yield (
            f"The answer can be guessed: without reading the hop {name}, a reader is right {hops[name]:.0%} of the "
            "time. Set `twins = True`, so that each case comes with one that differs in a hop."
        )
    elif (share := best_accuracy(plot, range(len(plot.hops)), plot.storyline.twins)) > 0.5:
        yield (
            f"The answer can be guessed: the commonest is right {share:.0%} of the time. Let the hops' values lead "
            "to more answers."
        )


def _overlap(plots: list[Plot]) -> Iterator[str]:
    from longitude.evaluate.audit.overlap import grams, rouge_precision

    shared: Counter[str] = Counter()
    precisions, pairs = [], set[str]()
    for pick, plot in enumerate(plots):
        samples = Samples(plot)
        values = [plot.values[hop] for hop in plot.hops if isinstance(hop, Hop)]
        for n in range(6):
            evidence = " ".join(samples.text(each[(pick + n) % len(each)], pick * 7 + n // 2) for each in values)
            for question in plot.storyline.questions:
                precisions.append(rouge_precision(question, evidence, 1))
                shared.update(word for (word,) in grams(question, 1) & grams(evidence, 1))
                pairs.update(map(" ".join, grams(question, 2) & grams(evidence, 2)))
    remedy = "A keyword search would find the hops: reword one or the other."
    if (mean := statistics.fmean(precisions)) > MOST_OVERLAP:
        yield (
            f"The question shares these words with its evidence: {', '.join(word for word, _ in shared.most_common(8))}"
            f" ({mean:.0%} of its words, where the limit is {MOST_OVERLAP:.0%}). {remedy}"
        )
    elif pairs:
        yield f"The question shares these pairs of words with its evidence: {', '.join(sorted(pairs))}. {remedy}"


def faults(plots: list[Plot]) -> Iterator[str]:
    yield from next(filter(None, (list(_guessing(plot)) for plot in plots[::3])), ())
    yield from _overlap(plots)
