"""Has a model rewrite the prose of a cohort, and keeps only the rewrites that still say the same."""

from longitude.authoring.narration.job import Narration, narrate

__all__ = ["Narration", "narrate"]
