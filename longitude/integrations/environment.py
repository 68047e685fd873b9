"""For verifiers 0.3.1, the last version that has `load_environment`."""

from __future__ import annotations

import json
from typing import Any

from longitude.cohort.task import Given, Task
from longitude.errors import needing
from longitude.tasks import question
from longitude.tasks.sample import Sample

with needing("verifiers", "load_environment", "It also needs verifiers==0.3.1."):
    import verifiers.legacy as vf
    from datasets import Dataset
    from verifiers.legacy.utils.message_utils import normalize_messages


def _row(sample: Sample) -> dict[str, Any]:
    info = {"id": sample.id, **sample.info}
    info["task_name"] = info.pop("task")  # verifiers takes info["task"] for a whole row, and refuses a name
    # As JSON, or Arrow would give every row the keys of all the others.
    return {"prompt": [{"role": "user", "content": sample.question}], "info": json.dumps(info)}


class _Rubric(vf.Rubric):
    """Parts differ among the samples of one task, so they cannot be a fixed list of functions."""

    def __init__(self, samples: Task) -> None:
        super().__init__(funcs=[self.score])
        self._samples = samples

    def score(self, state: vf.State) -> float:
        reply = self.parser.parse_answer(state["completion"] or [])
        scored = self._samples[state["info"]["id"]].score(reply)
        state["parts"] = dict(scored.parts)
        return float(scored.score)

    async def score_rollout(self, state: vf.State) -> None:
        await super().score_rollout(state)
        state["metrics"] |= state.pop("parts", {})

    async def score_group(self, states: list[vf.State]) -> None:
        await super().score_group(states)
        for state in states:
            state["metrics"] |= state.pop("parts", {})


class LongitudeEnvironment(vf.SingleTurnEnv):
    """A row of its dataset has only the question. The chart is read when a rollout starts."""

    def __init__(self, samples: Task) -> None:
        rows = Dataset.from_list([_row(each) for each in samples])
        super().__init__(dataset=rows, eval_dataset=rows, rubric=_Rubric(samples))
        self._samples = samples

    async def setup_state(self, state: vf.State) -> vf.State:
        state["prompt"] = normalize_messages(self._samples[state["info"]["id"]].messages())
        return state


def load_environment(cohort: Given, task: str = question.NAME, **options: Any) -> LongitudeEnvironment:
    """`cohort` is a cohort, its folder or a LongHealth file, and the options are those of `longitude.Task`."""
    samples = Task(cohort, task, **options)
    samples._prepare()  # verifiers would turn an error in scoring into a reward of 0
    return LongitudeEnvironment(samples)
