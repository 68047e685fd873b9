"""What LongHealth's tasks share: lettered options, of which the reply must pick the right one."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterable, Sequence

from longitude.chance import stream
from longitude.tasks.definition import HEADERS, Definition, Exercise, Key, Mark
from longitude.tasks.letters import LETTERS, NO_ANSWER, read_letter
from longitude.tasks.source import Source

QUESTIONS, OPTIONS = 20, 5
SYSTEM = (
    "You are reviewing documents from the medical record of a synthetic patient. They may be only a part of it, and in "
    f"any order. {HEADERS}"
)
ASK = "{question}\n\nAnswer from the documents. Choose one option."
_BY_LETTER = re.compile(r"(?:^|[Bb]oth |[Oo]ptions |[Nn]either |[Ee]ither )[A-E](?:,| and| or| nor| &) [A-E]\b")
_OF_THE_OTHERS = re.compile(r"\b(?:above|these|the (?:options|answers))\b", re.IGNORECASE)


class Choice(Key):
    """`right` has every letter that is, since two options may read alike. `evidence` has spans of documents."""

    right: str
    evidence: Sequence[tuple[str, int, int]] = ()


def places(rng: random.Random) -> list[int]:
    """Where each question's right option goes. Every letter gets its fifth."""
    spread = list(range(OPTIONS)) * (QUESTIONS // OPTIONS)
    rng.shuffle(spread)
    return spread


def placed(right: str, wrong: Sequence[str], place: int) -> tuple[str, ...]:
    return *wrong[:place], right, *wrong[place:]


def listed(exercise: Exercise) -> str:
    options = "".join(f"\n{letter}. {option}" for letter, option in zip(LETTERS, exercise.options, strict=False))
    return exercise.question + "\n" * bool(options) + options


def shuffled(exercise: Exercise, key: Key | None, seed: int) -> tuple[Exercise, Key | None]:
    """An option that speaks of the others stays put, and all do if it names their letters. The id changes."""
    moving = [n for n, each in enumerate(exercise.options) if each != NO_ANSWER and not _OF_THE_OTHERS.search(each)]
    moving = [] if any(map(_BY_LETTER.search, exercise.options)) else moving
    moved = dict(zip(moving, stream(seed, exercise.question).sample(moving, len(moving)), strict=True))
    order = [moved.get(n, n) for n in range(len(exercise.options))]
    options = tuple(exercise.options[n] for n in order)
    if isinstance(key, Choice):
        right = "".join(letter for letter, n in zip(LETTERS, order, strict=False) if LETTERS[n] in key.right)
        key = key.model_copy(update={"answer": right[0], "right": right})
    return exercise.model_copy(update={"id": f"{exercise.id}-s{seed}", "options": options}), key


def mark(reply: str, key: Choice, exercise: Exercise) -> Mark:
    if not (letter := read_letter(reply, exercise.options)):
        return Mark(0, "The reply does not choose one option.")
    right = letter in key.right
    return Mark(int(right), f"{letter} is " + ("right." if right else f"wrong; the gold is {key.answer}."), letter)


def choice_task(
    name: str, pose: Callable[[Source], Iterable[tuple[Exercise, Choice]]], ask: str = ASK
) -> Definition[Choice]:
    return Definition(name, Choice, pose, ask, '"its letter"', mark, SYSTEM, fitted=True)
