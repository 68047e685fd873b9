"""Wordings that a record brings with it, for facts that a user wrote."""

from __future__ import annotations

from longitude.chance import digest
from longitude.graph.facts import Fact, Node

_INCIDENTAL = {"id", "recorded", "episode", "provenance", "low", "high"}


class OwnPhrase(Node):
    """Words every fact whose `likeness` is its id: `say` for staff, `own` for the patient, `lab` for a report."""

    id: str
    say: tuple[str, ...]
    own: tuple[str, ...] = ()
    lab: tuple[str, ...] = ()


def likeness(fact: Fact) -> str:
    """Is the same for facts that say the same, whoever made them and wherever they are stated."""
    return digest(fact.kind, *fact.model_dump(exclude=_INCIDENTAL, exclude_defaults=True).items(), size=8).hex()
