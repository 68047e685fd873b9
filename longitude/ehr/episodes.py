"""One sample, worked through the tools within a budget of actions."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import orjson

from longitude.access.roles import ROLES, role_named
from longitude.chart_text import papers
from longitude.ehr.charts import Chart, Patient, visible
from longitude.ehr.errors import Refused
from longitude.ehr.submissions import Submission
from longitude.ehr.tools import TOOLS, checked, look, schemas
from longitude.errors import LongitudeError
from longitude.frames import plain
from longitude.tasks.sample import Sample

ACTIONS, MOST_ACTIONS = 40, 1_000
SYSTEM = (
    "You are working in the health record of one synthetic patient, in the role of {role}. You cannot see the record "
    "except through the tools. You may make {actions} calls that read it. Its documents have ids, and are in date "
    "order.{last} In place of the JSON object that the task asks for, give your answer by calling {submit}."
)
VISIT, LEFT = " The last is today's visit.", "\n[Actions left: {}]"


@dataclass(frozen=True)
class Step:
    """What a call gave. If it was `refused`, the observation says how to mend it."""

    observation: str
    refused: bool
    done: bool
    actions_left: int


def told(step: Step) -> str:
    """For a model that sees only text."""
    return step.observation + LEFT.format(step.actions_left) * (not step.done)


@lru_cache(maxsize=16)
def chart_of(sample: Sample, role: str) -> Chart:
    """Just what the sample's own text shows, so nothing after its date and nothing that it leaves out."""
    view = sample._view()
    layouts = {each["id"]: each for each in orjson.loads(view.layout())} if view.layout else {}
    shown = {each.id for each in papers(sample.text)}
    whole = [paper for paper in papers(view.chart()) if paper.id in shown]
    notes = (visible(role, paper, layouts.get(paper.id), view.cuts.get(paper.id, ())) for paper in whole)
    # Its line in the last document gives the patient as they were known then. A LongHealth letter may be another's.
    named = re.findall(r"(?m)^Patient: (.*)", whole[-1].text) if whole and layouts else []
    patient = Patient(view.patient or sample.case, named[0] if named else "see the cover sheet")
    return Chart(patient, role, [note for note in notes if note])


class Episode:
    """It never scores: once it is `done`, give its `reply` to `sample.score`.

    Every call that reads, or is refused, takes an action. With none left, the answer can still be submitted.
    """

    def __init__(self, sample: Sample, *, role: str = "attending", actions: int = ACTIONS) -> None:
        if not isinstance(actions := plain(actions), int) or not 1 <= actions <= MOST_ACTIONS:
            raise LongitudeError(f"An episode cannot have {actions!r} actions. Give 1 to {MOST_ACTIONS:,}.")
        role = role_named(role)
        self._chart: Callable[[], Chart] = partial(chart_of, sample, role)
        self._task, self._actions = sample._task_name, actions
        own = (name for name, tool in TOOLS.items() if self._task in getattr(tool, "tasks", ()))
        self._submit = next(own, "submit_answer")
        last = VISIT * (sample._ends_with_visit and ROLES[role] == ROLES["attending"])  # another may not see it
        system = SYSTEM.format(role=role.replace("_", " "), actions=actions, last=last, submit=self._submit)
        self._messages = [{"role": "system", "content": system}, sample._prompt()("", "")[-1]]
        self.reset()

    def reset(self) -> list[dict[str, str]]:
        """Starts afresh, and gives the messages that open the episode."""
        self.actions_left = self._actions
        self.reply: str | None = None
        return [dict(each) for each in self._messages]

    @property
    def done(self) -> bool:
        return self.reply is not None

    @property
    def tools(self) -> list[dict[str, Any]]:
        """Those that read, and the task's own for submitting, in the form that OpenAI and litellm take."""
        return schemas(self._offered())

    def _offered(self) -> list[str]:
        return [name for name, tool in TOOLS.items() if name == self._submit or not issubclass(tool, Submission)]

    def step(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Step:
        """`arguments` may be JSON, as a model sends it."""
        given = dict(arguments) if isinstance(arguments, Mapping) else arguments
        try:
            observation, refused = self._carry_out(tool, given), False
        except Refused as why:
            observation, refused = f"Error: {why}", True
        self.actions_left = max(0, self.actions_left - (not self.done))
        return Step(observation, refused, self.done, self.actions_left)

    def _carry_out(self, tool: str, arguments: object) -> str:
        if self.done:
            raise Refused("The answer has been submitted, and the episode is over.")
        if isinstance(call := checked(tool, arguments, self._offered()), Submission):
            if call.tasks and self._task not in call.tasks:
                raise Refused(f"{tool} is for another task. Call {self._submit}.")
            self.reply = json.dumps(call.fields())
            return "Submitted."
        if not self.actions_left:
            raise Refused(f"No action is left. Call {self._submit} now.")
        chart = self._chart()
        return look(call, lambda: [chart.patient], lambda key: chart if key in ("", chart.patient.id) else None)
