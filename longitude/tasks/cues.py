"""The words that change what a name claims. They are kept here, so that no library's release can move a score."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from longitude.tasks.claims import Stance


def _each(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",")]


_RELATIVES = (
    "mother, father, mom, dad, parent, parents, sister, sisters, brother, brothers, sibling, siblings, son, daughter, "
    "aunt, uncle, cousin, grandmother, grandfather, grandparent, wife, husband, spouse"
)
# For each stance, in order of precedence: the cues that come before a name, and those that come after it.
CUES: dict[Stance, tuple[list[str], list[str]]] = {
    "relative": (
        _each(f"{_RELATIVES}, family history, family hx, family, fhx, fh, maternal, paternal"),
        _each(f"{_RELATIVES}, in the family, in her family, in his family, another patient"),
    ),
    "allergy": (
        _each(
            "allergic to, allergy, allergies, intolerant, intolerance, intolerances, reaction to, reactions to, "
            "reacts to, reacted to, sensitive to, hypersensitivity"
        ),
        _each("allergy, allergies, intolerance, allergic, hypersensitivity, caused, causes"),
    ),
    "denied": (
        _each(
            "no, not, never, without, w/o, denies, denied, denying, neither, nor, negative for, free of, absence of, "
            "n't, lacks, ruled out for"
        ),
        _each(
            "ruled out, excluded, absent, denied, unlikely, not present, not found, not confirmed, in error, "
            "erroneous, retracted"
        ),
    ),
    "stopped": (
        _each(
            "stopped, discontinued, previously, previous, prior, formerly, former, past, off, ceased, failed, tried, "
            "switched from, changed from, instead of, in place of, replacing, replaced, used to, completed, avoid, "
            "avoids"
        ),
        _each(
            "stopped, discontinued, ceased, withdrawn, was replaced, replaced by, "
            "replaced with, switched to, in the past, previously, completed, "
            "no longer"
        ),
    ),
    "asked": (
        _each(
            "rule out, r/o, exclude, possible, possibly, suspected, suspicion, concern for, question of, query, "
            "risk of, risk for, screening for, screened for, evaluate for, consider, to prevent, vaccinated against"
        ),
        _each("is possible, is suspected"),
    ),
}
PSEUDO = _each(
    "not only, no change in, no change to, not well controlled, not controlled, not at goal, family medicine, "
    "family physician, family doctor, past medical history, past medical, "
    "past history, past hx, for allergies, seasonal allergies, prior to, on and off, not ruled out"
)
# A cue's reach ends at one of these, unless it follows one of `JOINED_TO`, as in "not on".
TURNS = frozenset(
    _each(
        "but, however, although, though, except, while, whereas, now, currently, still, after, since, because, "
        "despite, on, takes, taking, has, with, started, continues, remains, plus, apart, aside, besides, to"
    )
)
# What stands before one of these was stopped, and what follows was not.
HANDOVERS = frozenset(_each("replaced by, replaced with, switched to"))
JOINED_TO = frozenset(
    _each(
        f"{_RELATIVES}, not, never, longer, n't, previously, formerly, stopped, denies, diagnosed, treated, "
        "allergic, allergy, allergies, intolerant, intolerance, reaction, reactions, reacts, reacted, sensitive, "
        "hypersensitivity, used, change, prior, also, replaced, switched"
    )
)
