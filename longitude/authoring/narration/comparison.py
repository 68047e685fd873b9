"""Says how a rewritten statement differs in meaning from the rule-made one. In doubt, it differs."""

from __future__ import annotations

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from longitude.authoring.narration.pair import Pair, quoted, someone_else
from longitude.authoring.narration.people import misattributions
from longitude.authoring.narration.terms import Term
from longitude.authoring.narration.vocabulary import vocabulary

_IMPLIES_A_CAUSE = re.compile(r"[;:,]|\b(?:from|for|as|since|so|by|given|out of|with)\b|w/")
_MOST_REPEATED = 2


def _lost(pair: Pair) -> Iterator[str]:
    """A word that the sentence has just used need not be said again."""
    spared = {t.key for t in pair.new_before if t.sentence == pair.new[0].sentence and t.kind == "addable"}
    if not someone_else((*pair.old_before, *pair.old)) and any(term.group == pair.patient for term in pair.new):
        spared.add("patient")
    if lost := [t for t in pair.unmatched(pair.old, pair.new) if t.kind != "number" and t.key not in spared]:
        yield f"keep {quoted(lost)}"
    elif not any(term.telling for term in pair.old):  # such as "Done."
        kept = {term.key for term in pair.new}
        if 2 * len(lost := [term for term in pair.old if term.key not in kept]) >= len(pair.old):
            yield f"keep {quoted(lost)}"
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
        yield f"do not add {quoted(added)}"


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
        yield f"keep its denial ({quoted(old)})"
    elif len(new) > most or is_never > was_never or _doubled(pair.new, pair.shared) > _doubled(pair.old, pair.shared):
        yield f"do not add a denial ({quoted(new)})"
    else:
        for these, those, fault in ((pair.old, pair.new, "must be denied"), (pair.new, pair.old, "is not denied")):
            denied = {term.key for term in those if term.denied}
            if moved := [term for term in _heads(these, pair.shared) if term.key not in denied]:
                yield f"{quoted(moved)} {fault}"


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


def differences(pair: Pair) -> list[str]:
    """Each is worded for the model that is to mend it."""
    return [fault for check in (_lost, _added, _numbers, _denials, _places, misattributions) for fault in check(pair)]
