"""Scores one reply on the three axes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, TypeVar

from longitude.frames import table
from longitude.scoring.answers import read_answer, same
from longitude.scoring.citations import cited_documents
from longitude.scoring.clauses import Unreadable
from longitude.scoring.gold import Gold
from longitude.scoring.reply import parse_reply
from longitude.storylines.answers import UNDETERMINED

Mishap = Literal["overflow", "refused", "cut_off", "failed"]
_MISHAPS: dict[Mishap, str] = {
    "overflow": "The prompt did not fit the model's window.",
    "refused": "The model or its provider refused.",
    "cut_off": "The reply was cut off.",
    "failed": "The call failed.",
}
MISHAPS = tuple(_MISHAPS)
Status = Literal["scored", "unparsed", "missing"] | Mishap


@dataclass(frozen=True)
class Score:
    """`answer` is what was read from the reply, or None, and `explanation` says why it scored as it did."""

    id: str
    status: Status
    explanation: str
    answer: Any = None
    cited: tuple[str, ...] = ()
    accuracy: int = 0
    evidence_precision: float = 0.0
    evidence_recall: float = 0.0
    distractor_robustness: int = 0

    @property
    def reward(self) -> float:
        """For training: a right answer earns half, and its evidence the rest."""
        return self.accuracy * (0.5 + 0.5 * harmonic_mean(self.evidence_precision, self.evidence_recall))

    def _repr_html_(self) -> str:
        return table("Score", (asdict(self) | {"cited": ", ".join(self.cited), "reward": self.reward}).items())


@dataclass(frozen=True)
class SampleScore:
    """`score` is from 0 to 1, and is the reward. `parts` has the measures behind it that apply to this sample."""

    id: str
    status: Status
    explanation: str
    answer: Any
    score: float
    parts: Mapping[str, float]

    def _repr_html_(self) -> str:
        return table(
            "Score", [*((name, each) for name, each in vars(self).items() if name != "parts"), *self.parts.items()]
        )


AnyScore = TypeVar("AnyScore", Score, SampleScore)


def harmonic_mean(first: float, second: float) -> float:
    return 2 * first * second / (first + second) if first + second else 0.0


def after_mishap(scored: AnyScore, mishap: Mishap | None) -> AnyScore:
    """Counts a case apart from the wrong answers. Whatever answer its reply did give is still scored."""
    if not mishap:
        return scored
    rest = f" {scored.explanation}" if scored.status == "scored" else ""
    return replace(scored, status=mishap, explanation=_MISHAPS[mishap] + rest)


def _shown(value: Any) -> str:
    text = json.dumps(value, default=str)
    return text if len(text) <= 120 else text[:117] + "..."


def score(response: str | None, gold: Gold, documents: Mapping[str, str]) -> Score:
    """`documents` maps each document and resource id of the record, in lower case, to its document."""
    if response is None:
        return Score(gold.id, "missing", "There is no reply.")
    reply = parse_reply(response)
    if not reply:
        return Score(
            gold.id, "unparsed", "The reply gives no final answer." if response.strip() else "The reply is blank."
        )
    cited = cited_documents(reply.evidence, documents)
    groups = [{each.document for each in group} for group in gold.evidence]
    supporting = set().union(*groups)
    counted = [document for document in cited if document in supporting or document not in gold.neutral]
    evidence: dict[str, Any] = {
        "cited": tuple(cited),
        "evidence_precision": sum(document in supporting for document in counted) / len(counted) if counted else 0.0,
        "evidence_recall": sum(not group.isdisjoint(cited) for group in groups) / len(groups),
    }
    try:
        answer = read_answer(reply.answer, gold.answer_type)
    except Unreadable as why:
        return Score(gold.id, "unparsed", f"The answer {_shown(reply.answer)} {why}.", **evidence)
    right = same(answer, gold.answer, gold.answer_type)
    lured = not right and any(same(answer, each.answer, gold.answer_type) for each in gold.distractors)
    misled = [document for each in gold.distractors for document in each.documents if document in cited]
    verdict = (
        "is right"
        if right
        else f"is {'where a distractor leads' if lured else 'wrong'}; the gold is {_shown(gold.answer)}"
    )
    return Score(
        gold.id,
        "scored",
        f"{_shown(answer)} {verdict}." + (f" It cites the distractor in {', '.join(misled)}." if misled else ""),
        answer,
        accuracy=int(right),
        distractor_robustness=int(not (lured or misled or (answer == UNDETERMINED and not right))),
        **evidence,
    )
