"""The main task: answer the case's question, and cite the documents that the answer rests on."""

from __future__ import annotations

from longitude.storylines.answers import UNDETERMINED
from longitude.tasks.definition import WHOLE_RECORD, chat

NAME = "question"
ASK = """\
{question}

Answer from the record. The answer must be {answer_format}. Give one answer, not alternatives. Take it that what \
the record never mentions did not happen. But if it tells of an event or a test whose result or particulars are \
missing, and the answer turns on them, do not guess or count them as normal: the answer is "{undetermined}".

As evidence, list the ids of the documents that your answer rests on, whether they show that something is so or that \
it is not. Leave out false leads, such as errors, false alarms and look-alikes, even if you had to consider them.

You may reason first. End your reply with one JSON object:
{{"answer": ..., "evidence": [document ids]}}"""


def messages(question: str, answer_format: str, record: str = "", note: str = "") -> list[dict[str, str]]:
    ask = ASK.format(question=question, answer_format=answer_format, undetermined=UNDETERMINED)
    return chat(WHOLE_RECORD, ask, record, note)
