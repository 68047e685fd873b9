"""For verifiers 0.4."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from longitude.cohort.task import Task
from longitude.errors import LongitudeError, needing
from longitude.tasks import question
from longitude.tasks.context import Options
from longitude.tasks.sample import Sample

with needing("verifiers", "The Taskset", "It also needs verifiers>=0.4."):
    import verifiers.v1 as vf
    from verifiers.v1.configs import select  # noqa: F401 (0.3.1 has a draft of v1, without this)
    from verifiers.v1.envs.single_agent import SingleAgentEnvConfig
    from verifiers.v1.harnesses.null import NullHarnessConfig

__all__ = ["LongitudeEnv", "LongitudeTaskset"]


@cache
def _opened(cohort: Path, name: str, **options: Any) -> Task:
    samples = Task(cohort, name, **options)
    samples._prepare()
    return samples


class LongitudeTaskConfig(vf.TaskConfig, Options):
    """This, and not the taskset's config, is what an environment server gives to the tasks that it rebuilds."""

    cohort: Path | None = None
    """A cohort's folder, or a LongHealth file."""
    name: str = question.NAME
    """Which of Longitude's tasks."""

    def samples(self) -> Task:
        if self.cohort is None:
            raise LongitudeError("No cohort is given. Pass --env.taskset.task.cohort DIR.")
        return _opened(self.cohort.absolute(), self.name, **self.model_dump(include=set(Options.model_fields)))


class LongitudeData(vf.TaskData):
    info: dict[str, Any]


class LongitudeTask(vf.Task[LongitudeData, vf.State, LongitudeTaskConfig]):
    @property
    def key(self) -> str:
        return str(self.data.id)

    @property
    def sample(self) -> Sample:
        config: LongitudeTaskConfig = self.config
        return config.samples()[self.key]

    def with_prompt(self) -> LongitudeTask:
        """Messages, as a text prompt goes on a command line, which a chart overflows."""
        system, *rest = (each["content"] for each in self.sample.messages())
        prompt = [vf.UserMessage(content=each) for each in rest]
        shown: LongitudeTask = self.with_data(system_prompt=self.data.system_prompt or system, prompt=prompt)
        return shown

    @vf.reward
    async def longitude(self, trace: vf.Trace) -> float:
        scored = self.sample.score(trace.last_reply)
        trace.record_metrics(scored.parts)
        return scored.score


class LongitudeConfig(vf.TasksetConfig):
    task: LongitudeTaskConfig = LongitudeTaskConfig()


class LongitudeTaskset(vf.Taskset[LongitudeTask, LongitudeConfig]):
    """Its tasks have no prompt until they are run, as verifiers holds all of them in memory."""

    def load(self) -> Iterator[LongitudeTask]:
        for sample in self.config.task.samples():
            yield LongitudeTask(LongitudeData(id=sample.id, info=sample.info), self.config.task)


class LongitudeEnvConfig(SingleAgentEnvConfig):
    # By default verifiers gives the model a shell, in a cloud sandbox. Here a shell could read the gold.
    agent: vf.AgentConfig = vf.AgentConfig(harness=NullHarnessConfig(id="null"), runtime=vf.SubprocessConfig())


class LongitudeEnv(vf.Env[LongitudeEnvConfig]):
    async def run(self, task: LongitudeTask, agents: vf.Agents) -> None:
        await agents.agent.run(task.with_prompt())
