"""A case's gold: one line of `gold/answers.jsonl`."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from longitude.canary import CANARY
from longitude.storylines.answers import AnswerType

NO_GOLD = (
    "This cohort has no gold/ folder, which holds the answers and graphs, so it can only be run. Use the full cohort."
)
# What a held-out case has that training has not.
Novelty = Literal["seen", "unseen_wording", "unseen_family"]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class Evidence(_Stored):
    document: str
    quote: str


class WrongTurn(_Stored):
    """A distractor that misleads: the documents that state it, and the answer that believing it gives."""

    documents: list[str]
    answer: Any


class Decoy(Evidence):
    """A fact borrowed from another family, where it is a hop or a distractor."""

    like: Literal["hop", "distractor"]


class Derivation(_Stored):
    """What `verify` needs to test the gold again. `index` is the patient's place in the split.

    `facts` and `hops` have the facts of each evidence group, and its hop's name. `distractors` has the facts of each
    one that misleads, and then of each harmless one.
    """

    seed: str
    index: int
    row: tuple[int, ...]
    withheld: str | None
    hosts: list[str]
    facts: list[list[str]] = []
    hops: list[str] = []
    distractors: list[list[str]] = []


class Gold(_Stored):
    """Any one document of an evidence group will do. Citing a `neutral` document neither helps nor harms.

    The cases of a `ladder` all carry the id of the shortest, and each its own `rung`: the length that was asked for.
    """

    id: str
    storyline: str
    answer: Any
    evidence: list[list[Evidence]]
    distractors: list[WrongTurn]
    twin_of: str | None
    ladder: str | None
    rung: int | None
    split: str
    novelty: Novelty | None
    withheld: bool
    reasoning: Literal["chain", "parallel"]
    neutral: list[str]
    harmless_distractors: list[list[str]]
    decoys: list[Decoy]
    answer_type: AnswerType
    derivation: Derivation
    canary: str = CANARY
