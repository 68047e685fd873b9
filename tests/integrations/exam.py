"""Replies of every quality to a task's samples, and a model on loopback that gives them."""

import json

from longitude import Task
from tests.provider import Fails, Raw
from tests.replies import reply

# Twins, and negation's pairs, are neighbours: one pair is right, and one is half right.
QUALITIES = "right", "right", "partly", "wrong", "right", "empty"
TASKS = "question", "negation", "problem-list", "summary"
# Its score turns on negspaCy's denials and on scispaCy's abbreviations.
_PROSE = "Has gout, but denies asthma. No atrial fibrillation (AFN) at first. AFN came on in May."


def _reply(task, gold, quality):
    if quality == "empty":
        return ""
    if task == "question":
        documents = [group[0].document for group in gold.evidence]
        return reply("a unicorn" if quality == "wrong" else gold.answer, documents if quality == "right" else [])
    if quality == "right":
        answer = gold.answer
    elif task == "negation":
        answer = "B" if gold.answer == "A" else "A"
    elif task == "problem-list":
        answer = [{"code": "B54", "name": "malaria", "status": "active"}, *gold.answer[: quality == "partly"]]
    else:
        answer = f"{gold.answer.splitlines()[0]} {_PROSE}" if quality == "partly" else "Has malaria."
    return json.dumps({"answer": answer})


def _streamed(text):
    head = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "loopback"}
    choice = {"index": 0, "delta": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    chunk = head | {"choices": [choice], "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}}
    return Raw(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())


class Exam:
    def __init__(self, cohort, name, **options):
        self.cohort, self.name, self.options = str(cohort), name, {"max_examples": len(QUALITIES), **options}
        self.task = Task(cohort, name, **self.options)
        self.replies = {each.id: _reply(name, each.gold, QUALITIES[n]) for n, each in enumerate(self.task)}
        self.scores = self.task.score(self.replies)
        self.expected = {each.id: (each.score, dict(each.parts)) for each in self.scores.cases}

    def asked(self, request):
        """The id of the sample whose messages these are, to the letter."""
        return next((each.id for each in self.task if each.messages() == request.body["messages"]), None)

    def model(self, request):
        if not (key := self.asked(request)):
            return Fails(400, "These are not the messages of any sample.")
        return _streamed(self.replies[key]) if request.body.get("stream") else self.replies[key]

    def check_prompts(self, server):
        assert sorted(str(self.asked(each)) for each in server.requests) == sorted(self.replies)
