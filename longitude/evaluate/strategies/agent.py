"""The model reads the chart through the tools, as it sees fit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from longitude.ehr.episodes import Episode
from longitude.evaluate.calls.endpoint import Completion, Message
from longitude.scoring.reply import final_object

GRACE = 3  # turns, beyond its actions, in which to hand in an answer
NUDGE = "Go on with the tools, or submit your answer."
LEFT = "\n[{} actions left]"
Act = Callable[[Sequence[Message], Sequence[Mapping[str, Any]]], Completion]


def agent(episode: Episode, act: Act, talk: list[Message]) -> str:
    """The conversation grows in `talk`, so that it is there to keep even if a call fails.

    A model that answers in words has answered, unless they hold no answer and it has not yet been reminded.
    """
    talk += episode.reset()
    nudged, said = False, ""
    for _ in range(episode.actions_left + GRACE):
        turn = act(talk, episode.tools)
        said, calls = turn.text or "", (turn.message or {}).get("tool_calls", ())
        talk.append(turn.message or {"role": "assistant", "content": said or "..."})
        if not calls and (nudged or turn.outcome != "answered" or final_object(said)):
            break
        nudged = not calls
        talk += [{"role": "user", "content": NUDGE}] * nudged
        for call in calls:
            step = episode.step(call["function"]["name"], call["function"]["arguments"])
            observation = step.observation + LEFT.format(step.actions_left) * (not step.done)
            talk.append({"role": "tool", "tool_call_id": call["id"], "content": observation})
        if episode.reply:
            return episode.reply
    return said
