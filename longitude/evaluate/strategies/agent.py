"""The model reads the chart through the tools, as it sees fit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from longitude.ehr.episodes import Episode, told
from longitude.evaluate.calls.endpoint import GARBLED, Completion, Message
from longitude.scoring.reply import final_object

GRACE = 3  # turns, once its actions are spent, in which to hand in an answer
NUDGE = "Go on with the tools, or submit your answer."
MALFORMED = "Error: that call could not be read. Call one of the tools, with one JSON object as its arguments."
Act = Callable[[Sequence[Message], Sequence[Mapping[str, Any]]], Completion]


def agent(episode: Episode, act: Act, talk: list[Message]) -> str:
    """The conversation grows in `talk`, so that it is there to keep even if a call fails.

    A model that answers in words has answered, unless they hold no answer and it has not yet been reminded.
    """
    talk += episode.reset()
    nudged, said, turns = False, "", episode.actions_left + GRACE
    while turns:
        turn = act(talk, episode.tools)
        said, calls = turn.text or "", (turn.message or {}).get("tool_calls", ())
        talk.append(turn.message or {"role": "assistant", "content": said or "..."})
        garbled = turn.native_finish_reason == GARBLED
        if not (calls or garbled) and (nudged or turn.outcome != "answered" or final_object(said)):
            break
        nudged = not (calls or garbled)
        talk += [{"role": "user", "content": MALFORMED if garbled else NUDGE}] * (not calls)
        for call in calls:
            step = episode.step(call["function"]["name"], call["function"]["arguments"])
            talk.append({"role": "tool", "tool_call_id": call["id"], "content": told(step)})
        if episode.reply:
            return episode.reply
        turns = min(turns - 1, episode.actions_left + GRACE)
    return said
