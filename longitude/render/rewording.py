"""Puts other words in place of a page's statements, and moves every span to match."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from longitude.render.page import Page, Span

Edits = Sequence[tuple[int, int, str]]  # in order: a statement's start and end in the rule-made page, and its new words
Rewrites = Mapping[str, Edits]  # by document


def moved(edits: Edits, offset: int) -> int:
    """Where a place outside the statements, or at the edge of one, comes to lie."""
    return offset + sum(len(words) - (end - start) for start, end, words in edits if end <= offset)


def reworded(page: Page, edits: Edits) -> Page:
    """
    >>> page = Page("No pain. Well.", (Span("a", 0, 8), Span("b", 9, 14)), ())
    >>> reworded(page, [(0, 8, "She has no pain.")]).quote("b")
    'Well.'
    """
    parts, done = list[str](), 0
    for start, end, words in edits:
        parts += page.text[done:start], words
        done = end
    mentions, sections = (
        tuple(Span(name, moved(edits, start), moved(edits, end)) for name, start, end in spans)
        for spans in (page.mentions, page.sections)
    )
    return Page("".join([*parts, page.text[done:]]), mentions, sections)


def with_rewrites(pages: Mapping[str, Page], rewrites: Rewrites) -> dict[str, Page]:
    return {key: reworded(page, rewrites[key]) if key in rewrites else page for key, page in pages.items()}
