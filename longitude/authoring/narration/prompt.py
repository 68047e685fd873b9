"""What the model is asked, and how its reply is read."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from longitude.authoring.narration.passages import Passage, Prose

SYSTEM = """\
You edit the notes of a synthetic medical record. You are given the passages of one document, each as a list of \
clipped statements. Rewrite each passage as natural prose, as its writer would have put it with time to spare.

You may write full sentences, with subjects, articles and linking words; join neighboring statements; change the \
order of words within a statement, and their grammatical form; add or change the plainest verbs (is, has, does, says, \
reports, shows, should, will); and spell out everyday shorthand (w/, f/u, pt, sx, wks, PO, BID, PRN).

A program compares your text with the statements word by word, and rejects the document unless you keep to this:
1. Keep every statement, whole, in its own passage and in the order given, even if it seems trivial or repeats another.
2. Keep its own words for things, qualities and actions. Use no synonym for a noun, adjective, adverb or telling \
verb. Do not turn lay words into medical ones or a brand into a generic, and leave units and all other \
abbreviations as they are.
3. Keep every number with its unit, and every date, name, drug and side, in the order given.
4. Keep every denial, doubt, condition and tense, and small words that matter (only, still, about, before, since, or). \
Each statement keeps its own "no", "not" or "without". Do not make a denial of what had none.
5. Keep who is meant. A statement with no subject is about the patient, or tells what the writer did or advises. \
Right after a statement about someone else, start a new sentence, and write "the patient" where "he" or "she" could \
be misread.
6. Add nothing: no finding, detail, cause, judgement or advice. Do not fill in what a statement leaves unsaid: \
where a sentence needs a subject, use "it", "this" or "there is" and not a new noun.

For example, ["Knee aches on stairs, worse after gardening.", "No swelling.", "Brother had gout.", "Tried ice w/ \
little relief."] may become "Her knee aches on stairs and is worse after gardening, but there is no swelling. Her \
brother had gout. She has tried ice, with little relief."

A passage's label stays in front of it, so do not repeat it. Each passage is one line of plain text, with no heading \
or list. Reply with one JSON object and nothing else: {"1": "the first passage", "2": "the second"}"""
_MOST_FAULTS = 12
_TYPESET = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": " - "})


def _shown(number: int, passage: Passage) -> str:
    voice = ", in the patient's own voice" * (passage.voice == "patient")
    label = f", after the label {json.dumps(passage.label)}" if re.search("[A-Za-z]", passage.label) else ""
    return f"{number}. {passage.section}{voice}{label}\n{json.dumps(passage.statements, ensure_ascii=False)}"


def request(prose: Prose) -> list[dict[str, str]]:
    """It holds no id or date, so that equal documents make equal requests."""
    patient = {"F": "female", "M": "male"}[prose.sex]
    head = f"Document: {prose.kind}. The patient is {patient}. Staff wrote each passage, unless it says otherwise."
    shown = (_shown(n, passage) for n, passage in enumerate(prose.passages, start=1))
    return [{"role": "system", "content": SYSTEM}, {"role": "user", "content": "\n".join([head, *shown])}]


def again(asked: Sequence[dict[str, str]], reply: str, faults: Sequence[str]) -> list[dict[str, str]]:
    found = "".join(f"- {fault}\n" for fault in faults[:_MOST_FAULTS])
    told = f"That was rejected:\n{found}Mend this, staying closer to the statements, and send the whole JSON object."
    said = reply.strip()[-4 * len(asked[1]["content"]) :]  # a runaway reply is not paid for again as input
    return [*asked, {"role": "assistant", "content": said or "(nothing)"}, {"role": "user", "content": told}]


def passages_in(reply: str, count: int) -> list[str] | None:
    """The last object that has just the passages asked for. Broken JSON is not repaired, as that may lose words.

    >>> passages_in('Here: ```json {"1": "He is  well."} ```', 1)
    ['He is well.']
    """
    keys, decoder = [str(n) for n in range(1, count + 1)], json.JSONDecoder(strict=False)
    for start in reversed(list(re.finditer(r'\{\s*"\d+"', reply))[-20:]):
        try:
            found = decoder.raw_decode(reply, start.start())[0]
        except (ValueError, RecursionError):
            continue
        if found.keys() == set(keys) and all(isinstance(text, str) for text in found.values()):
            return [" ".join(found[key].translate(_TYPESET).split()) for key in keys]
    return None
