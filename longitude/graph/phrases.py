"""Wordings that a record brings with it, for facts that a user wrote."""

from __future__ import annotations

from longitude.chance import digest
from longitude.graph.facts import Fact, Node

_INCIDENTAL = {"recorded", "episode", "provenance", "low", "high"}


class OwnPhrase(Node):
    """Words the fact whose `phrase_key` is its id: `say` for staff, `own` for the patient, `lab` for a report."""

    id: str
    say: tuple[str, ...]
    own: tuple[str, ...] = ()
    lab: tuple[str, ...] = ()


def phrase_key(fact: Fact) -> str:
    """A hop's values share an id, so the key has what the fact says too, but not who made it or where it is stated."""
    return digest(fact.kind, *fact.model_dump(exclude=_INCIDENTAL, exclude_defaults=True).items(), size=8).hex()
