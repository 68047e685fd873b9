"""Reads which option a reply chooses."""

from __future__ import annotations

import re
from collections.abc import Sequence

from longitude.scoring.reply import final_object, spoken

LETTERS = "ABCDEF"
NO_ANSWER = "The question cannot be answered from these documents"
_TAIL = 4000
_MARKUP = re.compile(r"\\(?:boxed|text(?:bf)?)|[*_`${}\"\u201c\u201d]")
_TAGGED = re.compile(r"<answer>(.*?)</answer>|\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}", re.IGNORECASE | re.DOTALL)
_SAYS = re.compile(
    r"\b(?:(?:answer|(?:correct|right|best|final|my) (?:choice|option)|^(?:choice|option))[*_ ]*"
    r"(?:is\b|would be\b|[:=\u2013\u2014-])|I(?: would|'d| will)? (?:choose|pick|select|go with))[\s:*_]*",
    re.IGNORECASE | re.MULTILINE,
)
_IS_RIGHT = re.compile(r"\b([A-F])\b\)?[*_]* is (?:the )?(?:correct|right|best)\b")
# "A" is also a word, so a letter is followed by a mark, by the end, or by a word that no article could precede.
_OPENS = re.compile(
    r"(?i:(?:option|choice|letter) )?[(\[]?([A-Fa-f])"
    r"(?:[)\]]|$|[.:,;](?![a-z])|(?= [-\u2013\u2014(])|"
    r"(?= (?:is(?! (?:wrong|incorrect|not)\b)|because|since|as|or|and)\b)|(?=/))"
    r"[\s.:,;)\-\u2013\u2014]*"
)
_HEDGES = re.compile(
    r"(?:(?:or|and|/|&)\s*(?:possibly |maybe |perhaps |option )?)?\(?[A-F]\b(?=$|[.,;:)/]| or\b| and\b)"
)
_INFERS = "so|thus|therefore|hence|leaves"
_ENDS_IN = re.compile(rf"(?i:\b(?:{_INFERS}|which is|it is|it's|that is),? (?:option )?|\(option )([A-F])\W*$")
_REASONS_TO = re.compile(rf"(?i:\b(?:{_INFERS}),? (?:option )?)[A-F]\W*$")
_LETTER = re.compile(r"\W*[A-F][.:)]")
_WORD = re.compile(r"[<>=+-]?\d+(?:\.\d+)?|[^\W\d_]+")
_UNIT = re.compile(r"(?<=\d) ?[/a-z%][^,]*$")
_DOUBT = re.compile(r" (?:not|no|never|neither|nor|or|t|wrong|incorrect) ")
_GIVES_UP = re.compile(
    r"can ?not be (?:answered|determined)|can't be (?:answered|determined)|unanswerable", re.IGNORECASE
)


def _plain(text: str) -> str:
    return " ".join(_MARKUP.sub("", text).lower().split()).strip(" .()'")


def _spelt(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.lower()))} "


def _by_text(text: str, options: Sequence[str]) -> list[str]:
    """By an option's very words, or failing that with any marks between them, or as a number with no unit."""
    for form in (_plain, _spelt, lambda each: _UNIT.sub("", _plain(each)) if each != text else _plain(each)):
        if form(text).strip() and (named := [LETTERS[n] for n, each in enumerate(options) if form(each) == form(text)]):
            return named if len({options[LETTERS.index(each)] for each in named}) == 1 else []
    return []


def _concluded(text: str, options: Sequence[str]) -> str | None:
    """Of prose whose last sentence ends in a letter, or affirms the words of just one option."""
    last = re.split(r"(?<=\S\S[.!?])\s+(?=[A-Z])|\n", _MARKUP.sub("", text).strip())[-1]
    if ends := _ENDS_IN.search(last):
        return _chosen(ends[1], options)
    named = {each for each in options if _spelt(each) in _spelt(last)}
    doubted = named and _DOUBT.search(_spelt(last).replace(_spelt(min(named)), " "))
    return LETTERS[options.index(named.pop())] if len(named) == 1 and not (doubted or _LETTER.match(last)) else None


def _chosen(text: str, options: Sequence[str]) -> str | None:
    """Of words that are meant as the answer."""
    text = " ".join(_MARKUP.sub("", text).split()).lstrip("#>-' ").rstrip("' ")
    letters = LETTERS[: len(options)]
    if len(bare := text.strip("().[]").upper()) == 1 and bare in letters:
        return bare
    if named := _by_text(text, options):
        return named[0]
    if opens := _OPENS.match(text):
        letter, rest = opens[1].upper(), text[opens.end() :].strip()
        named = _by_text(rest, options)
        return letter if letter in letters and (letter in named or not (named or _HEDGES.match(rest))) else None
    if text[:1] in letters and text[:1] in _by_text(text[1:], options):
        return text[0]
    return letters[-1] if options[-1] == NO_ANSWER and _GIVES_UP.search(text) else None


def read_letter(reply: str, options: Sequence[str]) -> str | None:
    """The last answer counts. A letter beside another option's words, or beside another letter, is none.

    >>> options = ["No change", "Vitamin D", "Iron", "Zinc", "A statin"]
    >>> [read_letter(each, options) for each in ("B: Vitamin D", "no change", "A statin.", "B or C", "C. Zinc")]
    ['B', 'A', 'E', None, None]
    """
    if final := final_object(reply):
        answer = final.answer
        if isinstance(answer, list) and (named := _by_text(", ".join(map(str, answer)), options)):
            return named[0]
        if isinstance(answer, dict | list):
            answer = " ".join(f"{each}." for each in (answer.values() if isinstance(answer, dict) else answer))
        return _chosen(str(answer)[:_TAIL], options)
    whole = spoken(reply)
    text = whole[-_TAIL:]
    if tagged := _TAGGED.findall(text):
        return _chosen("".join(tagged[-1]), options)
    for says in reversed(list(_SAYS.finditer(text))):
        line = text[says.end() :].partition("\n")[0]
        if letter := _chosen(line, options) or _chosen(re.split(r"(?<=\w\w)[.,] ", line)[0], options):
            return letter
        if _OPENS.match(_MARKUP.sub("", line).strip()):
            return None
    if right := set(_IS_RIGHT.findall(text)):
        return _chosen(right.pop(), options) if len(right) == 1 else None
    lines = [line for line in whole.splitlines() if line.strip(" `")]
    chosen = {_chosen(line[:_TAIL], options) for line in (*lines[:1], *lines[-1:])} - {None}
    # A reply that goes through the options has chosen none, unless its last line is a letter alone.
    if lines and len(last := _plain(lines[-1])) == 1:
        return _chosen(last, options)
    listed = {opens[1].upper() for line in lines[:50] if (opens := _OPENS.match(_MARKUP.sub("", line[:80]).strip()))}
    if len(chosen) == 1 and len(listed) <= 1 and not _REASONS_TO.search(text):
        return chosen.pop()
    return _concluded(text, options)
