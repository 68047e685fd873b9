"""Reads what free text claims of a patient: scispaCy finds its abbreviations, and negspaCy what is denied."""

from __future__ import annotations

import re
import threading
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from longitude.errors import needing
from longitude.ontology import ontology
from longitude.tasks.cues import CUES, HANDOVERS, JOINED_TO, PSEUDO, TURNS
from longitude.tasks.lexicon import Mention, concepts_of, mentions

Stance = Literal["has", "relative", "allergy", "denied", "stopped", "asked"]
_OF_DRUGS = ("allergy", "stopped")
_MASK = "\ue000"  # stands for a name, so that no word within one is taken for a cue
_STOP = re.compile(r"(?<=\w\w)\.(?=\s[A-Z#*-]|\n)|(?<=\w)[,;:](?=\s)")
_PART = re.compile(r"\w{3,}(?=/)|(?<=\w{3})/|.+", re.DOTALL)
_BATCH = 16  # pieces at once, as negspaCy takes time in the square of its sentences
_LINE = re.compile(r"[^\n]*\n?")
_TITLE = re.compile(r"\s*(?:#+ [^.:\n]{1,60}|\*\*[^*\n]*\*\*:?|[^.\n]{1,60}:\**)\s*")
_lock = threading.Lock()  # the abbreviation detector changes its matcher as it reads


class Claim(NamedTuple):
    concepts: frozenset[str]
    stance: Stance
    words: str


@dataclass
class _Piece:
    """A run of tokens with no comma or turn in it, and the mark that `ends` it. It may leave a cue `open`."""

    tokens: list[str] = field(default_factory=list)
    found: list[Mention] = field(default_factory=list)
    ends: str = ""
    stances: list[set[Stance]] = field(default_factory=list)
    open: set[Stance] = field(default_factory=set)


class _Reader(NamedTuple):
    language: Any
    detectors: dict[Stance, Any]


@cache
def reader() -> _Reader:
    with needing(
        "nlp", "Reading free text", "On Python 3.13, or beside verifiers, add: pip install --no-deps scispacy"
    ):
        import spacy
        from negspacy.negation import Negex
        from scispacy.abbreviation import AbbreviationDetector  # noqa: F401 (registers the component)
        from scispacy.custom_tokenizer import combined_rule_tokenizer
    language = spacy.blank("en")
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        language.tokenizer = combined_rule_tokenizer(language)
    language.add_pipe("abbreviation_detector")
    detectors = {}
    for stance, (before, after) in CUES.items():
        terms = {"pseudo_negations": PSEUDO, "preceding_negations": before, "following_negations": after}
        detectors[stance] = Negex(language, stance, terms | {"termination": []}, extension_name=f"longitude_{stance}")
    return _Reader(language, detectors)


def _named(doc: Any) -> list[Mention]:
    """An abbreviation that the text defines means what its long form does, if that means anything."""
    text = doc.text
    found = mentions(text)
    for short, long in {each.text: each._.long_form.text for each in doc._.abbreviations}.items():
        if meant := concepts_of(mentions(long)[-1:]):
            for use in re.finditer(rf"\b{re.escape(short)}\b", text):
                if not any(each.start < use.end() and use.start() < each.end for each in found):
                    found.append(Mention(*use.span(), meant))
    return sorted(found, key=lambda each: each[:2])


def _tokens(doc: Any) -> Iterator[tuple[str, int, int]]:
    """The tokenizer keeps "O2." and "allergy/intolerance" whole, which would hide a stop and a cue."""
    text = doc.text
    for token in doc:
        end = token.idx + len(token)
        stop = _STOP.search(text, token.idx, end + 2)
        cut = min(end, stop.start() if stop else end)
        yield from ((part[0].lower(), *part.span()) for part in _PART.finditer(text, token.idx, cut))
        if cut < end:
            yield text[cut], cut, end


def _pieces(doc: Any, found: list[Mention]) -> Iterator[_Piece]:
    piece, waiting, covered = _Piece(), found[::-1], 0
    whole = doc.text
    for text, start, end in _tokens(doc):
        if start < covered or (waiting and waiting[-1].start < end):
            while waiting and waiting[-1].start < end:
                covered = max(covered, waiting[-1].end)
                piece.tokens.append(_MASK)
                piece.found.append(waiting.pop())
            continue
        # Brackets that name nothing say something of what stands before them.
        closing = whole.find(")", end) if text == "(" else -1
        aside = bool(waiting) and waiting[-1].start < closing
        turns = text in TURNS and (piece.tokens or [""])[-1] not in JOINED_TO
        # A second thing that is lacking would follow "or".
        turns |= text == "and" and not {"no", "without"}.isdisjoint(piece.tokens)
        if text in (",", ";", ".", ":", "!", "?", ")") or "\n" in text or aside or turns:
            piece.ends = "\n" * min(2, text.count("\n")) or ("turn" if turns else text)
            yield piece
            piece = _Piece([text] * turns)
        elif text.strip(" \t\r*_#("):
            piece.tokens.append(text.strip("*_"))
            if " ".join(piece.tokens[-2:]) in HANDOVERS:
                piece.ends = "turn"
                yield piece
                piece = _Piece()
    yield piece


def _detect(pieces: list[_Piece], stances: Iterable[Stance] = CUES) -> None:
    """Each piece is a sentence to negspaCy, with one more name at its end to show what cue is still open."""
    from spacy.tokens import Doc

    language, detectors = reader().language, {stance: reader().detectors[stance] for stance in stances}
    tokens = [token for piece in pieces for token in (*piece.tokens, _MASK)]
    starts = [n == 0 for piece in pieces for n in range(len(piece.tokens) + 1)]
    ents = ["B-CONCEPT" if token == _MASK else "O" for token in tokens]
    doc = Doc(language.vocab, words=tokens, sent_starts=list(starts), ents=ents)
    for detector in detectors.values():
        detector(doc)
    cued = ({stance for stance in detectors if ent._.get(f"longitude_{stance}")} for ent in doc.ents)
    for piece in pieces:
        piece.stances, piece.open = [next(cued) for _ in piece.found], next(cued)


def _carry(pieces: list[_Piece], text: str) -> None:
    """A cue reaches past a comma if it leads its clause, or if "or" closes the list. A label's reaches to the end
    of its sentence, and a title's to the next title or blank line."""
    titles = iter([bool(_TITLE.fullmatch(line)) for line in _LINE.findall(text) if line.strip()])
    title, label, listed = set[Stance](), set[Stance](), set[Stance]()
    plain, is_title, fresh, said = False, False, True, False
    for n, piece in enumerate(pieces):
        if fresh and (piece.tokens or piece.ends.strip()):
            is_title, fresh = next(titles, False), False
            title, said = (set(), False) if is_title else (title, True)
        if piece.ends == ":" and not piece.found:
            label = set()
        answer = pieces[n + 1] if piece.ends == ":" and n + 1 < len(pieces) else None
        if answer and piece.stances and " ".join(answer.tokens) in ("no", "none", "never", "denied", "absent"):
            piece.stances[-1].add("denied")
        elif answer and not (answer.tokens or piece.found or is_title) and "\n" in answer.ends:
            title, said = set(piece.open), False  # a title at the end of a line of prose
        for stances in piece.stances:
            stances |= title | label | listed
            plain |= not stances
        is_title = is_title and not piece.found  # "# Gout, no flares" heads nothing
        if is_title:
            title |= piece.open
        elif piece.ends == ":":
            label |= piece.open
        if piece.ends != ",":
            listed, plain = set(), False
        elif _closed_by_or(pieces[n + 1 : n + 12]) or (piece.found and not plain):
            listed |= piece.open
        if piece.ends in (".", "!", "?", "turn") or "\n" in piece.ends:
            label = label if piece.ends == "turn" and "relative" in label else set()
        fresh |= "\n" in piece.ends
        title = set() if piece.ends == "\n\n" and said else title


def _is_drug(mention: Mention) -> bool:
    return any(ontology().is_a(concept, "drug") for concept in mention.concepts)


def _end_at_a_condition(piece: _Piece) -> None:
    """In "prior stroke treated with aspirin", it is the stroke that is prior."""
    if piece.found and not _is_drug(piece.found[0]) and "stopped" in piece.stances[0]:
        before = piece.tokens[: piece.tokens.index(_MASK)]
        for stances in (*piece.stances, piece.open) if set(before) & {"prior", "previous", "past", "former"} else ():
            stances.discard("stopped")


def _closed_by_or(following: list[_Piece]) -> bool:
    for piece in following:
        if "or" in piece.tokens or "nor" in piece.tokens:
            return True
        if piece.ends != ",":
            break
    return False


def _parsed(text: str) -> Any:
    language = reader().language  # first, as importing spaCy changes the filters
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"\[W036\]")  # that the text defines no abbreviation
        return language(text)


def tokens_and_names(text: str) -> tuple[list[tuple[str, int, int]], list[Mention]]:
    """Each token is in lower case, with its span."""
    with _lock:
        doc = _parsed(text)
        return list(_tokens(doc)), _named(doc)


def denied(clauses: Sequence[Sequence[str | None]]) -> list[bool]:
    """For each None among the words of the clauses, whether a denial reaches it.

    >>> denied([[None, "without", None], [None, "ruled", "out"]])
    [False, True, True]
    """
    blank = Mention(0, 0, frozenset())
    pieces = [_Piece([word or _MASK for word in clause], [blank] * clause.count(None)) for clause in clauses]
    with _lock:
        for start in range(0, len(pieces), _BATCH):
            _detect(pieces[start : start + _BATCH], ["denied"])
    return [bool(stances) for piece in pieces for stances in piece.stances]


def claims(text: str) -> list[Claim]:
    """
    >>> [(each.words, each.stance) for each in claims("No asthma, gout or CKD. Mother had a stroke; HTN.")]
    [('asthma', 'denied'), ('gout', 'denied'), ('CKD', 'denied'), ('stroke', 'relative'), ('HTN', 'has')]
    """
    text = text.encode(errors="replace").decode().replace(_MASK, " ")
    with _lock:
        doc = _parsed(text)
        pieces = list(_pieces(doc, _named(doc)))
        worded = [piece for piece in pieces if piece.tokens]
        for start in range(0, len(worded), _BATCH):
            _detect(worded[start : start + _BATCH])
    for piece in pieces:
        _end_at_a_condition(piece)
    _carry(pieces, text)
    read = []
    for piece in pieces:
        for each, stances in zip(piece.found, piece.stances, strict=True):
            is_drug = _is_drug(each)
            fitting = (stance for stance in CUES if stance in stances and (is_drug or stance not in _OF_DRUGS))
            stance: Stance = next(fitting, "has")
            if {"allergy", "denied"} <= stances and is_drug:  # "not allergic to it" says nothing of taking it
                stance = "asked"
            read.append(Claim(each.concepts, stance, text[each.start : each.end]))
    return read
