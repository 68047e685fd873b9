"""Tells an author what is wrong with a storyline, and what would make it better."""

from __future__ import annotations

import html
import importlib.util
from collections.abc import Iterator
from dataclasses import dataclass

from longitude import vetting
from longitude.authoring import advice, shortcuts
from longitude.authoring.invariants import INVARIANTS, sparql_agrees_with_networkx
from longitude.authoring.lived import Lived
from longitude.chance import stream
from longitude.chart_text import papers
from longitude.cohort.carrying import Named, one_family
from longitude.cohort.cohort import Cohort
from longitude.cohort.recipe import SAFE_TOKENS
from longitude.errors import LongitudeError
from longitude.storylines.storyline import Storyline


@dataclass(frozen=True, repr=False)
class Check:
    """`faults` could give a wrong gold or a shortcut. `advice` is where it falls short of the shipped families."""

    storyline: str
    faults: list[str]
    advice: list[str]

    @property
    def ok(self) -> bool:
        return not self.faults

    def _lists(self) -> Iterator[tuple[str, list[str]]]:
        yield f"{self.storyline}: {len(self.faults) or 'no'} fault{'s' * (len(self.faults) != 1)}", self.faults
        if self.advice:
            yield "Advice", self.advice

    def __repr__(self) -> str:
        return "\n".join(line for title, each in self._lists() for line in (title, *(f"- {one}" for one in each)))

    def _repr_html_(self) -> str:
        return "".join(
            f"<b>{html.escape(title)}</b><ul>{''.join(f'<li>{html.escape(one)}</li>' for one in each)}</ul>"
            for title, each in self._lists()
        )


def _when_built(family: Storyline, cases: int) -> Iterator[str]:
    from longitude.evaluate.audit.plausibility import CHECKS, Chart

    try:
        for built in Cohort.generate(cases, tokens=SAFE_TOKENS, storylines=family, withheld=0.25):
            chart = Chart(papers(built.record.text), built.record.bundle)
            yield from (f"A chart is implausible: {fault}" for check in CHECKS.values() for fault in check(chart))
    except LongitudeError as error:
        yield f"A case cannot be built. {error}"


def check(storyline: Named, cases: int = 4) -> Check:
    """Checks a storyline's logic, dates and wordings, looks for shortcuts, and builds so many short cases."""
    family = one_family(storyline)
    if found := vetting.faults(family):
        return Check(family.id, found, [])
    plots = vetting.drawings(family)
    found = [*(_when_built(family, cases) if cases else ()), *shortcuts.faults(plots)]
    return Check(family.id, list(dict.fromkeys(found)), list(dict.fromkeys(advice.on(plots))))


def assert_invariants(storyline: Named, seeds: int = 4) -> list[str]:
    """Gives a storyline the property tests that the shipped ones have, on so many cases, and returns those that held.

    It raises AssertionError if one fails, so it can stand as a test of your own. The test with SPARQL runs only
    where pyoxigraph is installed.
    """
    family = one_family(storyline)
    if found := vetting.faults(family):
        raise AssertionError(f"{family.id}: {' '.join(found)}")
    can_run = importlib.util.find_spec("pyoxigraph")
    tests = {name: holds for name, holds in INVARIANTS.items() if can_run or holds is not sparql_agrees_with_networkx}
    for seed in range(max(1, seeds)):
        case = Lived.draw(family, seed)
        for name, holds in tests.items():
            if not holds(case, stream(seed, name)):
                raise AssertionError(f"{family.id}: with seed {seed} and values {case.row}, it is false that {name}.")
    return list(tests)
