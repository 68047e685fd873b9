"""Finds the final answer and its citations in a model's raw reply."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from typing import Any

TAIL = 100_000  # characters at the end of a reply that are searched
MAX_NESTING = 20
_TRIES = 25
_SHORT = 200  # a reply no longer than this may be the bare answer

_THINKING = re.compile(r"^.*</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
# Thinking that never ends holds only drafts, unless it ends in an object: some models just leave out the tag.
_UNFINISHED = re.compile(r"\s*<(?:think|thinking|reasoning)>.*[^}`\s]\s*", re.DOTALL | re.IGNORECASE)
_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ")
_KEY = re.compile(r"""[{,\n][ \t*]{0,40}["']?(?:final[ _])?answer["']?\**[ \t]*:""", re.IGNORECASE)
_LABEL = re.compile(
    r"(?:^[ \t>#*_-]{0,12}(?:final )?answer[*_ ]{0,4}(?::|$)"
    r"|\b(?:final answer[*_]{0,2}:|the (?:final |correct )?answer is:?))[*_ ]{0,4}",
    re.I | re.M,
)
_RETRACTS = re.compile(r"\b(?:wait|actually|correction|on reflection|I missed|I was wrong)\b", re.IGNORECASE)
_BOXED = re.compile(r"\\boxed\{((?:[^{}]|\{[^{}]{0,200}\}){1,200})\}")
_CITED = re.compile(r"\b(?:evidence|citations?)[*_ ]{0,4}:", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"(?!\[\]$)\W*|<.*>", re.DOTALL)


@dataclass(frozen=True)
class Reply:
    answer: Any
    evidence: Any = None


def parse_reply(text: str) -> Reply | None:
    """
    >>> parse_reply('Not {"answer": 1}, but ```json\\n{answer: 2, "evidence": ["D2AAAA",],}\\n```')
    Reply(answer=2, evidence=['D2AAAA'])
    """
    text = spoken(text[-TAIL:])
    reply, end = _last_object(text)
    label = next(reversed(list(_LABEL.finditer(text, end))), None)
    # After an object, only an explicit new answer overrules it: "the answer is based on ..." does not.
    overrules = label and (not reply or " is" not in label[0] or _RETRACTS.search(text, end, label.start()))
    if label and overrules and (stated := _labelled(text[label.end() :])):
        return Reply(stated.answer, stated.evidence or (reply and reply.evidence))
    if not reply and (boxed := _BOXED.findall(text)):
        return Reply(re.sub(r"\\[a-z]*|[{}]", "", boxed[-1].replace("\\,", " ")).strip())
    if not reply and 0 < len(text) <= _SHORT and "{" not in text:
        return _labelled(text.replace("\n", " "))
    return reply


def spoken(text: str) -> str:
    """The reply, less any thinking."""
    text = _THINKING.sub("", text).strip().lstrip("\ufeff")
    return "" if _UNFINISHED.fullmatch(text) else text


def final_object(text: str) -> Reply | None:
    return _last_object(spoken(text[-TAIL:]))[0]


def free_text(text: str) -> str:
    """The final object's answer, or else the whole reply.

    >>> free_text('So: {"answer": {"drugs": ["aspirin", "insulin"]}}')
    'drugs:\\naspirin\\ninsulin'
    """

    def flat(value: Any) -> str:
        if isinstance(value, dict):
            return "\n\n".join(f"{str(name).replace('_', ' ')}:\n{flat(each)}" for name, each in value.items())
        return "\n".join(map(flat, value)) if isinstance(value, list) else str(value)

    final = final_object(text)
    return flat(final.answer).strip() if final else spoken(text)


def _labelled(text: str) -> Reply | None:
    answer, *cited = _CITED.split(text, maxsplit=1)
    lines = [line.strip(" *_`>\r") for line in answer.splitlines() if not line.startswith("```")]
    first = next(filter(None, lines), "")
    return Reply(first, cited[0] if cited else None) if first else None


def _last_object(text: str) -> tuple[Reply | None, int]:
    """The last object that has an answer, and where it ends."""
    plain = text.translate(_QUOTES)
    for key in list(_KEY.finditer(plain))[: -_TRIES - 1 : -1]:
        start = _opening(plain, key.start())
        end = _closing(plain, start) if start is not None else None
        if start is None or end is None or _breaks_off(plain[key.end() : end]):
            continue
        fields = {
            str(name).lower().strip("* ").replace(" ", "_"): value
            for name, value in _loaded(text[start:end], plain[start:end]).items()
        }
        answer = fields.get("final_answer", fields.get("answer", ""))
        # A model may echo the format that it was asked for.
        if not (isinstance(answer, str) and _PLACEHOLDER.fullmatch(answer) and answer) and fields.keys() & {
            "answer",
            "final_answer",
        }:
            return Reply(answer, fields.get("evidence", fields.get("citations"))), end
    return None, 0


def _breaks_off(rest: str) -> bool:
    """Whether a reply ends within its answer, which mending would turn into another.

    >>> _breaks_off(' ["aspirin",'), _breaks_off(' "apixaban 2'), _breaks_off(' 4, "evidence": ["D')
    (True, True, False)
    """
    rest = rest.strip()
    if rest.startswith(("[", "{")):
        return _closing(f"{rest} ", 0) == len(rest) + 1 and "evidence" not in rest.lower()
    return not rest or bool(re.fullmatch(r'"[^"}]*', rest))


def _opening(text: str, position: int) -> int | None:
    """Where the object around a key begins. Braces in the strings before the key do not count."""
    depth = 0
    # Read backwards, a quotation mark is escaped if a backslash follows it.
    for token in re.finditer(r'"(?:[^"\n]|"\\)*"(?!\\)|[{}]', text[position::-1]):
        depth += (token[0] == "}") - (token[0] == "{")
        if depth < 0:
            return position - token.start()
    return None


def _closing(text: str, start: int) -> int | None:
    """The end of the object, or of the text if it was cut off. None if it nests too deeply."""
    depth = 0
    for token in re.finditer(r'"(?:[^"\\\n]|\\.)*"|[{}\[\]]', text[start:]):
        if token[0] in "{[":
            depth += 1
            if depth > MAX_NESTING:
                return None
        elif token[0] in "}]":
            depth -= 1
            if not depth:
                return start + token.end()
    return len(text)


def _loaded(exact: str, plain: str) -> dict[Any, Any]:
    try:
        value = json.loads(exact, strict=False)
    except ValueError:
        import json_repair

        # Unquoted, `484 or 572` or `2024-04` would be repaired to its first number.
        quoted = re.sub(
            r'(?<=:)\s*(\d[^,{}\[\]"\n]*?(?:,\d{3}\b[^,{}\[\]"\n]*?)*)\s*(?=,(?!\d)|[}\n]|$)', _quote, plain
        )
        try:
            value = json_repair.loads(re.sub(r"(?<=:)\s*\.\.\.", ' "..."', quoted))
        except (ValueError, RecursionError):
            return {}
    return value if isinstance(value, dict) else {}


def _quote(found: re.Match[str]) -> str:
    value = found[1].split("//")[0].strip()
    return f" {value}" if re.fullmatch(r"\d+(\.\d+)?", value) else f' "{value}"'
