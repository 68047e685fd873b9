"""Reads a reply, and scores it against a gold. No model is a judge."""

from longitude.scoring.gold import NO_GOLD, Gold
from longitude.scoring.predictions import Prediction, read_predictions, reply_text
from longitude.scoring.score import MISHAPS, SampleScore, Score, after_mishap, score
from longitude.scoring.summary import Scores

__all__ = [
    "MISHAPS",
    "NO_GOLD",
    "Gold",
    "Prediction",
    "SampleScore",
    "Score",
    "Scores",
    "after_mishap",
    "read_predictions",
    "reply_text",
    "score",
]
