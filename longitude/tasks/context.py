"""Chooses which of a chart's documents a sample shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pydantic import BaseModel, ConfigDict, Field

from longitude.chance import digest
from longitude.chart_text import Paper
from longitude.errors import LongitudeError
from longitude.tasks.definition import Exercise
from longitude.tokens import count_tokens

_MISSES = 20  # documents in a row that do not fit, before the context is taken to be full


class Options(BaseModel):
    """LongHealth's arguments, with its defaults. -1 is no limit. Only `max_examples` applies to the other tasks."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    max_context_tokens: int = Field(default=16_000, ge=-1)
    shuffle_docs: bool = True
    doc_shuffle_seed: int = -1
    shuffle_answers: bool = False
    shuffle_seed: int = 1618
    max_examples: int = Field(default=-1, ge=-1, le=10**9)


tokens_in = lru_cache(maxsize=8192)(count_tokens)


def without_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + text[end:]
    return text


def too_small(most: int, needed: int) -> LongitudeError:
    return LongitudeError(
        f"A context of {most:,} tokens cannot hold the evidence, which is never cut. "
        f"Give a max_context_tokens of {needed:,} or more."
    )


def least(documents: Sequence[Paper], exercise: Exercise, frame: int) -> int:
    return frame + sum(tokens_in(each.text) for each in documents if each.id in exercise.needs)


def _fitted(documents: Sequence[Paper], exercise: Exercise, most: int, frame: int) -> set[str]:
    """Whole documents only. The two of a pair get the same ones, as a cut is not counted."""
    chosen = set(exercise.needs)
    room = most - least(documents, exercise, frame)
    if room < 0:
        raise too_small(most, most - room)
    others = (each for each in documents if each.id not in chosen)
    misses = 0
    for each in sorted(others, key=lambda one: (one.id not in exercise.beside, digest(exercise.question, one.id))):
        misses += 1
        if tokens_in(each.text) <= room:
            chosen.add(each.id)
            room, misses = room - tokens_in(each.text), 0
        elif misses == _MISSES:
            break
    return chosen


def shown(chart: Sequence[Paper], exercise: Exercise, options: Options | None, frame: int = 0) -> list[str]:
    """The text of each document. With `options` they are fitted to a context, beside `frame` tokens of prompt."""
    end = next((n + 1 for n, each in enumerate(chart) if each.id == exercise.until), len(chart))
    hidden = set(exercise.without)
    documents = [each for each in chart[:end] if each.id not in hidden]
    if options and options.max_context_tokens != -1:
        chosen = _fitted(documents, exercise, options.max_context_tokens, frame)
        documents = [each for each in documents if each.id in chosen]
    if options and options.shuffle_docs:
        # One order for all of a record's samples, so that those which show it whole can share a provider's cache.
        documents.sort(key=lambda each: digest(options.doc_shuffle_seed, each.id))
    return [text for each in documents if (text := without_spans(each.text, exercise.cuts.get(each.id, ())))]
