"""Says how a rewritten statement differs in meaning from the rule-made one. In doubt, it differs."""

from __future__ import annotations

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from longitude.authoring.narration.terms import Term
from longitude.authoring.narration.vocabulary import vocabulary

_SUBJECTS = frozenset({"he", "she", "i", "you", "patient"})
_IMPLIES_A_CAUSE = re.compile(r"[;:,]|\b(?:from|for|as|since|so|by|given|out of|with)\b|w/")
_ARTICLES = frozenset({"a", "an", "the", "that"})
_BEFORE_A_VERB = frozenset({"he", "she", "now", "still", "also", "who"})
_MOST_REPEATED = 2


@dataclass(frozen=True)
class Pair:
    """One statement in both wordings. `topics` are the keys of the whole document, and `patient` a group of pronouns.

    `old_before` is the statement before it, and `new_before` all that the rewritten passage has before it.
    """

    old: Sequence[Term]
    new: Sequence[Term]
    old_text: str
    new_text: str
    old_before: Sequence[Term]
    new_before: Sequence[Term]
    topics: set[str]
    patient: str

    @cached_property
    def shared(self) -> set[str]:
        return {term.key for term in self.old if term.telling} & {term.key for term in self.new}

    def unmatched(self, these: Sequence[Term], those: Sequence[Term]) -> list[Term]:
        """An abbreviation that the ontology knows matches its long form. No other two names of a concept do."""

        def short(term: Term) -> bool:
            return bool(re.search(rf"\b{re.escape(term.word.upper())}(?![a-z])", self.old_text + " " + self.new_text))

        left = [term for term in these if term.telling and term.key not in self.shared]
        if {"left", "leav"} <= {term.key for term in (*self.old, *self.new)} - self.shared:  # the verb, not the side
            left = [term for term in left if term.key not in ("left", "leav")]
        others = [term for term in those if term.concepts and term.key not in self.shared]
        return [t for t in left if not any(t.concepts & o.concepts and (short(t) or short(o)) for o in others)]


def _quoted(found: Iterable[Term]) -> str:
    return ", ".join(dict.fromkeys(f'"{term.word}"' for term in found))


def _someone_else(found: Iterable[Term]) -> bool:
    return any(term.kind == "person" or term.is_name for term in found)


def _lost(pair: Pair) -> Iterator[str]:
    """A word that the sentence has just used need not be said again."""
    spared = {t.key for t in pair.new_before if t.sentence == pair.new[0].sentence and t.kind == "addable"}
    if not _someone_else((*pair.old_before, *pair.old)) and any(term.group == pair.patient for term in pair.new):
        spared.add("patient")
    if lost := [t for t in pair.unmatched(pair.old, pair.new) if t.kind != "number" and t.key not in spared]:
        yield f"keep {_quoted(lost)}"
    old, new = ([term for term in each if term.word in ("or", "nor")] for each in (pair.old, pair.new))
    if not new and not all(term.denied for term in old):
        yield 'keep "or"'
    if not old and not all(term.denied for term in new) and not ("," in pair.old_text and ", or " in pair.new_text):
        yield 'do not add "or"'


def _added(pair: Pair) -> Iterator[str]:
    """Words from elsewhere in the document may be repeated, as in "the bump is painless", but make no new clause."""
    grounded = [term for term in pair.new if term.key in pair.shared] or pair.new
    clauses, sentences = {term.clause for term in grounded}, {term.sentence for term in grounded}
    said = {term.key for term in pair.old}
    added, repeated, loose = list[Term](), list[Term](), list[Term]()
    for term in pair.unmatched(pair.new, pair.old):
        caused = (term.kind == "cause" or term.word == "after") and _IMPLIES_A_CAUSE.search(pair.old_text)
        implied = said & vocabulary().implied.get(term.key, frozenset())
        if caused or implied or term.kind == "number" or term.word in ("can", "could", "able"):
            continue
        alone = {each.word for each in pair.new if each.clause == term.clause and not each.telling} == {"and"}
        if term.kind == "addable" and term.sentence in sentences and (term.clause in clauses or not alone):
            loose += [term] * (term.clause not in clauses and term.key != "patient")
        elif term.kind == "word" and term.key in pair.topics and term.clause in clauses and not term.is_drug:
            (added if term.is_name else repeated).append(term)
        else:
            added.append(term)
    if added := added + repeated * (len(repeated) > _MOST_REPEATED) + loose * (len(loose) > 1):
        yield f"do not add {_quoted(added)}"


def _units(found: Sequence[Term]) -> Iterator[tuple[str, list[str]]]:
    """Each number, with the units between it and the next."""
    telling = [term for term in found if term.telling]
    for n, term in enumerate(telling):
        if term.kind == "number":
            near = itertools.takewhile(lambda each: each.kind != "number", telling[n + 1 : n + 4])
            yield term.key, [each.key for each in near if each.kind == "unit" and each.clause == term.clause]


def _numbers(pair: Pair) -> Iterator[str]:
    old, new = (Counter(term.key for term in each if term.kind == "number") for each in (pair.old, pair.new))
    if re.search(r"[a-z] one[.,;]", pair.new_text) and new["1"] == old["1"] + 1:  # as in "and will book one"
        new -= Counter("1")
    if old != new:
        yield f"it must have just these numbers: {', '.join(old.elements()) or 'none'}"
        return
    units = list(_units(pair.new))
    for number, theirs in _units(pair.old):
        if theirs and not any(key == number and (not ours or theirs[0] in ours) for key, ours in units):
            yield f"keep {number} with its unit"


def _heads(found: Sequence[Term], shared: set[str]) -> Iterator[Term]:
    """What is denied most surely: the first term after a denial, the items of its list, or the last before "not"."""
    for n, cue in enumerate(found):
        if cue.listed and cue.denied and cue.key in shared:
            yield cue
        if cue.kind == "denial" or (cue.word in ("or", "nor") and cue.denied):
            nearest = (*found[n + 1 :], *reversed(found[:n] if cue.group == "back" else ()))
            yield from itertools.islice((t for t in nearest if t.clause == cue.clause and t.key in shared), 1)


def _doubled(found: Sequence[Term], shared: set[str]) -> int:
    """Denials that undo each other, as in "does not deny"."""
    words = [term for term in found if term.kind == "denial" or term.key in shared]
    return sum(a.kind == b.kind == "denial" and a.clause == b.clause for a, b in itertools.pairwise(words))


def _denials(pair: Pair) -> Iterator[str]:
    """A list may be joined or split: "no fever or cough" is "no fever and no cough"."""
    old, new = ([term for term in each if term.kind == "denial"] for each in (pair.old, pair.new))
    listed, joined = (sum(t.denied and t.word in ("or", "nor") for t in each) for each in (pair.old, pair.new))
    fewest = len(old) - max(joined - listed, 0)
    most = len(old) + max(listed - joined, 0) + pair.old_text.count(",") * bool(listed)
    was_never, is_never = (any(term.key == "never" for term in each) for each in (old, new))
    if len(new) < fewest or was_never > is_never:
        yield f"keep its denial ({_quoted(old)})"
    elif len(new) > most or is_never > was_never or _doubled(pair.new, pair.shared) > _doubled(pair.old, pair.shared):
        yield f"do not add a denial ({_quoted(new)})"
    else:
        for these, those, fault in ((pair.old, pair.new, "must be denied"), (pair.new, pair.old, "is not denied")):
            denied = {term.key for term in those if term.denied}
            if moved := [term for term in _heads(these, pair.shared) if term.key not in denied]:
                yield f"{_quoted(moved)} {fault}"


def _rivals(pair: Pair) -> Iterator[list[str]]:
    """Sets of terms that could be put in each other's places: two sides, two people, two drugs, two doses."""
    classes: dict[object, dict[str, None]] = defaultdict(dict)
    units = {number: tuple(units[:1]) for number, units in _units(pair.old)}
    names = {term.key for term in (*pair.old, *pair.new) if term.is_name}
    for term in pair.old:
        if term.key in pair.shared:
            if term.kind == "number":
                classes[units[term.key]][term.key] = None
            elif term.kind == "person" or term.is_drug or term.key in names:
                classes[term.is_drug, term.kind, term.word.title() in vocabulary().names][term.key] = None
            elif term.kind == "marked" and term.group:
                classes[term.group][term.key] = None
    return (list(keys) for keys in classes.values() if len(keys) > 1)


def _nearer(found: Sequence[Term], one: str, other: str) -> dict[str, str]:
    """For each term that is there once, which of two others it goes with."""
    telling = [term for term in found if term.telling]
    counts, sides = Counter(term.key for term in telling), {}
    for n, term in enumerate(telling):
        far = [
            min((abs(each.clause - term.clause), abs(m - n)) for m, each in enumerate(telling) if each.key == key)
            for key in (one, other)
        ]
        if counts[term.key] == 1 and term.key not in (one, other) and far[0] != far[1] and not min(far)[0]:
            sides[term.key] = one if far[0] < far[1] else other
    return sides


def _places(pair: Pair) -> Iterator[str]:
    words = {term.key: f'"{term.word}"' for term in pair.old}
    order = list(dict.fromkeys(term.key for term in pair.new))
    rivals = list(_rivals(pair))
    for keys in rivals:
        if sorted(keys, key=order.index) != keys:
            yield f"keep {' before '.join(words[key] for key in keys)}"
            return
    numbers = list(dict.fromkeys(t.key for t in pair.old if t.kind == "number" and t.key in pair.shared))
    for one, other in (two for keys in (numbers, *rivals) for two in itertools.combinations(keys, 2)):
        old, new = _nearer(pair.old, one, other), _nearer(pair.new, one, other)
        if len({side for key, side in new.items() if old.get(key, side) != side}) == 2:
            yield f"keep {words[one]} and {words[other]} each with what it belongs to"
            return


def _opener(found: Sequence[Term]) -> Term | None:
    """Someone else, if the words begin with them."""
    leading = (term for term in found if term.word not in _ARTICLES and term.key not in vocabulary().reporting)
    first = next((term for term in leading if term.kind != "pronoun" or term.word in _SUBJECTS), None)
    return first if first and first.kind == "person" else None


def _jointly(found: Sequence[Term]) -> int:
    """How often the patient is paired with someone, as in "he and Judith"."""
    words = [term for term in found if term.word in ("and", *_SUBJECTS) or term.telling]
    return sum(
        link.word == "and" and one.word in _SUBJECTS and _someone_else([other])
        for one, link, other in zip(words, words[1:], words[2:], strict=False)
    )


def _parted(found: Sequence[Term], shared: set[str]) -> set[str]:
    """The people who are followed in their clause by another subject, as in "Ann says he had"."""
    words = [term for term in found if term.word in _SUBJECTS or term.key in shared]
    return {
        one.word
        for one, other in itertools.pairwise(words)
        if one.kind == "person" and other.word in _SUBJECTS and one.clause == other.clause
    }


def _people(pair: Pair) -> Iterator[str]:
    old, new = ({term.group for term in each if term.kind == "pronoun"} for each in (pair.old, pair.new))
    others = [term for term in (*pair.old_before, *pair.old) if term.kind == "person"]
    allowed = old | {pair.patient} | {term.group for term in pair.old_before if term.kind == "pronoun" and not old}
    allowed |= {"writer", "reader"} if pair.patient != "writer" else {"reader"}
    if strangers := [term for term in pair.new if term.kind == "pronoun" and term.group not in allowed]:
        yield f"{_quoted(strangers)} is someone else"
    if gone := [t for t in pair.old if t.kind == "pronoun" and t.group in {"F", "M"} - new - {pair.patient}]:
        yield f"keep {_quoted(gone)}"
    old_subjects, new_subjects = ([term for term in each if term.word in _SUBJECTS] for each in (pair.old, pair.new))
    meant = {term.group or pair.patient for term in new_subjects}
    for term in old_subjects:
        replaced = new_subjects and (term.group or pair.patient) not in meant | new
        if replaced or (others and term.group and term.group not in new and "patient" in {t.key for t in new_subjects}):
            yield f'keep "{term.word}"'
    if person := _opener(pair.old):
        lead = list(itertools.takewhile(lambda term: term.key != person.key, pair.new))
        if any(t.word in _SUBJECTS for t in lead) and not any(t.key in vocabulary().reporting for t in lead):
            yield f"it is about the {person.word}, so begin with that"
    if person or (others and any(term.word == "who" for term in pair.old)):
        # A new subject in the midst of what is said of them would take some of it over.
        before, after = (
            sum(term.word in _SUBJECTS for term in itertools.dropwhile(lambda term: term.kind != "person", each))
            for each in (pair.old, pair.new)
        )
        if after > before + len(re.findall(r"[;.] ", pair.old_text)):
            yield "add no subject to what is said of someone else"
    if _someone_else(pair.old):
        alike = {"like", "both", "too", "as well"} - {term.word for term in pair.old}
        if _jointly(pair.new) > _jointly(pair.old):
            yield "do not say it of both people"
        if parted := _parted(pair.new, pair.shared) - _parted(pair.old, pair.shared):
            yield f'put no subject between "{min(parted)}" and what is said of them'
        if likened := [term for term in pair.new if term.word in alike]:
            yield f"do not add {_quoted(likened)}"
    yield from _carried_over(pair, new_subjects)


def _carried_over(pair: Pair, subjects: Sequence[Term]) -> Iterator[str]:
    """What follows a statement about someone else must not seem to be about them too."""
    if _opener(pair.old) or not pair.old_before or not pair.new:
        return
    sentence = [term for term in pair.new_before if term.sentence == pair.new[0].sentence]
    last = [term for term in pair.old_before if term.sentence == pair.old_before[-1].sentence]
    person, first = _opener(last), subjects[0] if subjects else None
    runs_on = not first and any(term.kind == "person" for term in sentence) and (person or pair.new[0].word == "who")
    unsaid = first and not any(term.word == first.word for term in pair.old)
    if runs_on or (person and first and unsaid and first.group in ("F", "M") and person.group in ("", first.group)):
        yield 'it could be read as about someone else: start a new sentence, and say "the patient" for its subject'


def _tense(pair: Pair) -> Iterator[str]:
    """Only that "takes" has not become "took" or "will take"."""
    said = {term.word for term in pair.old}
    leads = [*pair.old[:1], *(term for before, term in itertools.pairwise(pair.old) if before.word in _BEFORE_A_VERB)]
    present = {term.key for term in leads if term.telling and re.search("[^s]s$", term.word)}
    for before, term in itertools.pairwise(pair.new):
        past = (term.word.endswith("ed") or term.word in vocabulary().forms) and term.word not in said
        future = before.word in ("will", "should", "would", "can") and before.word not in said
        if term.key in present - vocabulary().reporting and (future or (past and before.word in _SUBJECTS)):
            yield f'"{term.word}" is in another tense'


def differences(pair: Pair) -> list[str]:
    """Each is worded for the model that is to mend it."""
    return [fault for check in (_lost, _added, _numbers, _denials, _places, _people, _tense) for fault in check(pair)]
