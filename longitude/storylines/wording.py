"""Turns drafts into facts, and keeps the wordings that came with them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import ValidationError

from longitude.errors import LongitudeError, first_fault
from longitude.graph import PATIENT, Fact
from longitude.graph.phrases import OwnPhrase, phrase_key
from longitude.ontology import ontology
from longitude.storylines.script import Draft

_LOST = (
    "An outside page (re: <name>{}) came through cut off, and the details cannot be read",
    "The index of the old records has an entry (<name>{}), but its page is missing",
    "A faxed note (re: <name>{}) is too faint to make out",
)
_LOST_IN_OWN_WORDS = (
    "I tried to attach the page (<name>{}), but it would not upload",
    "I had a note (<name>{}) to pass on, but I can't find it now",
)
_WITHDRAWN = {
    "entered_in_error": "belongs in another patient's chart, and was entered here in error",
    "never_taken": "{was only a plan|never went ahead}, and did not happen",
    "ruled_out": "has since been looked into, and ruled out",
    "superseded": "was out of date when it was written",
}


class Worded(NamedTuple):
    """A fact, and the draft whose wordings it has. If it is `automatic`, they are ours."""

    fact: Fact
    draft: Draft
    automatic: bool = False


def fact_of(draft: Draft, fields: dict[str, Any]) -> Fact:
    try:
        return draft.kind(**fields | {"concept": ontology()[fields["concept"]].id})
    except ValidationError as error:
        name = ontology()[fields["concept"]].name
        field, cause = error.errors()[0]["loc"][:1], f" ({first_fault(error)})"
        if field in (("start",), ("end",)):
            cause = f". Give its `{field[0]}` as a When(year, month), such as When(2016, 5)"
        raise LongitudeError(f"The {draft.kind.__name__} {name!r} cannot be made{cause}.") from None


def as_lost(fact: Fact) -> Worded:
    """For what is left of a withheld hop."""
    whose = ", <who>" * (fact.subject not in (PATIENT, None))
    say, own = ([each.format(whose) for each in voice] for voice in (_LOST, _LOST_IN_OWN_WORDS))
    return Worded(fact, Draft(type(fact), fact.concept, say=say, own=own), automatic=True)


def as_withdrawn(fact: Fact) -> Worded:
    leads = "What the note of <earlier> says of <name>", "The entry about <name> dated <earlier>"
    say = [f"{lead} {_WITHDRAWN[fact.status]}" for lead in leads]
    return Worded(fact, Draft(type(fact), fact.concept, say=say), automatic=True)


def phrases(worded: list[Worded]) -> Iterator[OwnPhrase]:
    """Two values of a hop may share a fact, and then share its wordings."""
    pooled: dict[str, dict[str, tuple[str, ...]]] = {}
    for fact, draft, _ in worded:
        voices = pooled.setdefault(phrase_key(fact), {})
        voices |= {name: tuple(dict.fromkeys((*voices.get(name, ()), *each))) for name, each in draft.voices.items()}
    return (OwnPhrase(id=key, **voices) for key, voices in pooled.items())
