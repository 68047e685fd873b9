"""`python -m longitude.authoring.gallery docs` writes the gallery from the families' code."""

from __future__ import annotations

import inspect
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from longitude.ontology import ontology
from longitude.storylines.catalogue import catalogue
from longitude.storylines.plot import Plot
from longitude.storylines.script import Hop
from longitude.storylines.storyline import Storyline
from longitude.vetting.samples import Samples

_PREFACE = (
    "Written by `python -m longitude.authoring.gallery docs`. The families are model-written, and **no clinician has "
    "reviewed them**. Each is shown as one case draws it: other cases have other dates, names, numbers and wordings."
)


def _text(text: str) -> str:
    return re.sub(r"([*_<>|\[\]`\\])", r"\\\1", " ".join(text.split()))


def _answer(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(map(_answer, value.values()))
    return _text(", ".join(value) or "none" if isinstance(value, list) else str(value))


def _title(family: Storyline) -> str:
    title = type(family).__module__.rpartition(".")[2].replace("_", " ").capitalize()
    return re.sub(r"\b(c|psa)\b", lambda found: found[0].upper(), title)


def _hops(plot: Plot, samples: Samples) -> Iterator[str]:
    for name, hop in plot.storyline.hops.items():
        title = name.replace("_", " ")
        if isinstance(hop, Hop):
            yield f"- {title}, in {plot.bookings[hop.scene].day.year}"
            yield from (f"  - {n}: {_text(samples.text(block))}" for n, block in enumerate(plot.values[hop]))
            yield f"  - withheld: {_text(samples.text(plot.lost[hop]))}"
            continue
        analyte = hop.path.steps[0].concept
        yield f"- {title}, a trend in {ontology()[analyte].name} that passes through"
        for n, curves in enumerate(plot.values[hop]):
            yield f"  - {n}: " + ", ".join(f"{level:.3g} ({day:%Y-%m})" for day, level in curves[analyte])


def _table(plot: Plot) -> Iterator[str]:
    rows = defaultdict(list)
    for row, answer in plot.answers.items():
        digits = "".join(map(str, row))
        rows[_answer(answer)].append(f"**{digits}**" if row in plot.pivots else digits)
    yield from ("| Answer | Rows |", "|---|---|")
    yield from (f"| {answer} | {' '.join(each)} |" for answer, each in rows.items())


def _entry(family: Storyline) -> Iterator[str]:
    plot = Plot(family, "gallery")
    samples = Samples(plot)
    yield f"## {family.id} {_title(family)}\n"
    yield _text((inspect.getmodule(family) or family).__doc__ or "").removeprefix(f"{family.id}. ") + "\n"
    yield f"**Question.** {_text(family.questions[0])}\n"
    yield f"**Answer.** {_text(family.answer.describe())}\n"
    yield f"**Hops** ({family.reasoning}{', as twins' * family.twins})\n"
    yield from _hops(plot, samples)
    yield f"\n**Decision.** {_text(type(family).decide.__doc__ or '')}\n"
    yield from _table(plot)
    yield "\n**Distractors**\n"
    for lure in plot.all_lures:
        later = f" Later: {samples.text(lure.correction)}" if lure.correction else ""
        stated = samples.text(lure.stated) or ", ".join(ontology()[fact.concept].name for fact, _ in lure.stated.facts)
        yield f"- {_text(stated + later)}"
    yield f"\n**Source.** {_text(family.source)}\n\n**Checked.** {_text(family.checked)}\n"


def pages() -> dict[str, str]:
    """The text of each page, by its path under `docs/`."""
    index = ["# Gallery\n", _PREFACE + "\n", "| Family | Category | Hops | Twins | Rests on |", "|---|---|---|---|---|"]
    categories: dict[str, list[str]] = {}
    for family in sorted(catalogue().values(), key=lambda each: each.category):
        category, page = family.category.replace("_", " "), f"gallery/{family.category}.md"
        heading = f"{family.id} {_title(family)}"
        link = f"[{heading}]({page}#{heading.lower().replace(' ', '-')})"
        index.append(f"| {link} | {category} | {family.reasoning} | {'yes' * family.twins} | {_text(family.source)} |")
        rows = "A row gives the value of each hop, in order. Those in bold are pivot rows."
        categories.setdefault(page, [f"# {category.capitalize()}\n", f"{_PREFACE} {rows}\n"]).extend(_entry(family))
    return {path: "\n".join(lines).rstrip() + "\n" for path, lines in {"gallery.md": index, **categories}.items()}


def main(folder: Path) -> None:
    (folder / "gallery").mkdir(parents=True, exist_ok=True)
    for path, text in pages().items():
        (folder / path).write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Give the folder to write to: python -m longitude.authoring.gallery docs")
    main(Path(sys.argv[1]))
