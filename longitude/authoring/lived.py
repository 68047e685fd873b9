"""A short case that is kept with its workings, so that a test can plant another row in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from longitude.cohort.fitting import Background, Pages, backgrounds
from longitude.cohort.recipe import SAFE_TOKENS
from longitude.graph import PatientGraph
from longitude.render import Page, render
from longitude.storylines.plot import Plot
from longitude.storylines.storyline import Result, Row, Storyline


@dataclass
class Lived:
    plot: Plot
    background: Background
    row: Row

    @classmethod
    def draw(cls, family: Storyline, seed: int) -> Lived:
        plot = Plot(family, f"{family.id} {seed}")
        [drawn] = backgrounds(plot, plot.seed, [SAFE_TOKENS], Pages(), mess=3 if seed % 2 else 1)
        return cls(plot, drawn, plot.pivots[seed % len(plot.pivots)])

    @cached_property
    def graph(self) -> PatientGraph:
        return self.with_row(self.row)

    @cached_property
    def result(self) -> Result:
        return self.query(self.graph)

    @cached_property
    def pages(self) -> dict[str, Page]:
        return render(self.graph)

    def query(self, graph: PatientGraph) -> Result:
        return self.plot.storyline.query(graph)

    def with_row(self, row: Row) -> PatientGraph:
        return self.plot.plant(self.background.graph, self.background.hosts, row)
