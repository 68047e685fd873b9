"""Says how a rewrite changes who did a thing, or when."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence

from longitude.authoring.narration.pair import Pair, quoted, someone_else
from longitude.authoring.narration.terms import Term
from longitude.authoring.narration.vocabulary import vocabulary

_SUBJECTS = frozenset({"he", "she", "i", "you", "patient"})
_HELPING = frozenset({"am", "are", "was", "were", "have", "ve", "had", "will", "ll", "also", "then"})
_ARTICLES = frozenset({"a", "an", "the", "that"})
_BEFORE_A_VERB = frozenset({"he", "she", "now", "still", "also", "who"})


def _opener(found: Sequence[Term]) -> Term | None:
    """Someone else, if the words begin with them."""
    leading = (term for term in found if term.word not in _ARTICLES and term.key not in vocabulary().reporting)
    first = next((term for term in leading if term.kind != "pronoun" or term.word in _SUBJECTS), None)
    return first if first and first.kind == "person" else None


def _jointly(found: Sequence[Term]) -> int:
    """How often the patient is paired with someone, as in "he and Judith"."""
    words = [term for term in found if term.word in ("and", *_SUBJECTS) or term.telling]
    return sum(
        link.word == "and" and one.word in _SUBJECTS and someone_else([other])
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
    strangers = [term for term in pair.new if term.kind == "pronoun" and term.group not in allowed]
    if not pair.old_before:  # nobody else has been named yet
        ours, theirs = (list(itertools.takewhile(lambda t: t.kind != "person", each)) for each in (pair.old, pair.new))
        strangers += [t for t in theirs if t.group in {"F", "M"} - {pair.patient, *(each.group for each in ours)}]
    if strangers:
        yield f"{quoted(strangers)} is someone else"
    if gone := [t for t in pair.old if t.kind == "pronoun" and t.group in {"F", "M"} - new - {pair.patient}]:
        yield f"keep {quoted(gone)}"
    old_subjects, new_subjects = ([term for term in each if term.word in _SUBJECTS] for each in (pair.old, pair.new))
    meant = {term.group or pair.patient for term in new_subjects}
    for term in old_subjects:
        replaced = new_subjects and (term.group or pair.patient) not in meant | new
        if replaced or (others and term.group and term.group not in new and "patient" in {t.key for t in new_subjects}):
            yield f'keep "{term.word}"'
    if person := _opener(pair.old):
        lead = list(itertools.takewhile(lambda term: term.key != person.key, pair.new))
        rest = {term.key for term in pair.old if term.start > person.start and term.telling}
        reports = any(term.key in vocabulary().reporting - rest for term in lead)
        if any(term.word in _SUBJECTS for term in lead) and (not reports or any(term.key in rest for term in lead)):
            yield f"it is about the {person.word}, so begin with that"
    if person or (others and any(term.word == "who" for term in pair.old)):
        # A new subject in the midst of what is said of them would take some of it over.
        before, after = (
            sum(term.word in _SUBJECTS for term in itertools.dropwhile(lambda term: term.kind != "person", each))
            for each in (pair.old, pair.new)
        )
        if after > before + len(re.findall(r"[;.] ", pair.old_text)):
            yield "add no subject to what is said of someone else"
    if someone_else(pair.old):
        alike = {"like", "both", "too", "as well"} - {term.word for term in pair.old}
        if _jointly(pair.new) > _jointly(pair.old):
            yield "do not say it of both people"
        if parted := _parted(pair.new, pair.shared) - _parted(pair.old, pair.shared):
            yield f'put no subject between "{min(parted)}" and what is said of them'
        if likened := [term for term in pair.new if term.word in alike]:
            yield f"do not add {quoted(likened)}"
    yield from _carried_over(pair, new_subjects)


def _present(found: Sequence[Term]) -> set[str]:
    """The words that stand where a verb would, and end as "takes" does."""
    leads = [*found[:1], *(term for before, term in itertools.pairwise(found) if before.word in _BEFORE_A_VERB)]
    return {term.word for term in leads if re.search("[^s]s$", term.word)}


def _doers(pair: Pair) -> Iterator[str]:
    """A statement with no subject must not be handed from the patient to the writer or to others, or back."""
    known, said = vocabulary(), {term.word for term in pair.old}
    of_patient = pair.old[:1] and pair.old[0].word in _present(pair.old) and pair.section not in ("plan", "assessment")
    if pair.new[0].word == "they" and "they" not in said:
        yield 'do not begin with "they"'
    for n, term in enumerate(pair.new):
        verb = next((each for each in pair.new[n + 1 :] if each.word not in _HELPING), term)
        if term.word in said:
            continue
        if pair.patient == "writer":
            wrong = term.word == "patient"
        elif term.word in ("i", "we"):
            opens = pair.section in ("history", "comment") and not any(e.key in pair.shared for e in pair.new[:n])
            in_history = opens and verb.key not in known.staff_work
            wrong = bool(in_history or (of_patient and verb.key == pair.old[0].key))
        else:
            follows = pair.new[n + 1 : n + 2]
            wrong = term.word in ("he", "she", "patient") and any(each.word in known.advising for each in follows)
        if wrong:
            yield f'"{term.word}" is not who is meant'
    ours, theirs = (sum(term.word == "i" for term in each) for each in (pair.old, pair.new))
    if ours and not theirs and any(term.word in _SUBJECTS - said for term in pair.new):
        yield 'keep "I"'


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
    present = {term.key for term in pair.old if term.telling and term.word in _present(pair.old)}
    for before, term in itertools.pairwise(pair.new):
        past = (term.word.endswith("ed") or term.word in vocabulary().forms) and term.word not in said
        future = before.word in ("will", "should", "would", "can") and before.word not in said
        if term.key in present - vocabulary().reporting and (future or (past and before.word in _SUBJECTS)):
            yield f'"{term.word}" is in another tense'


def misattributions(pair: Pair) -> Iterator[str]:
    for check in (_people, _doers, _tense):
        yield from check(pair)
