"""Accuracy against cost, as an SVG for the page."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Sequence

from longitude.evaluate.leaderboard.wording import Figures, title

_COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")  # safe for the color-blind
_MARKERS = "osD^vP*Xph"


def cost_plot(runs: Sequence[Figures], measure: str) -> str | None:
    """A color for each model and a shape for each strategy. None if no run has a cost."""
    if not (priced := [run for run in runs if run["cost_per_case"]]):
        return None
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

    colors: dict[str, str] = defaultdict(lambda: _COLORS[len(colors) % len(_COLORS)])
    markers: dict[str, str] = defaultdict(lambda: _MARKERS[len(markers) % len(_MARKERS)])
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "longitude", "text.parse_math": False}):
        axes = (figure := Figure(figsize=(7, 4.2))).subplots()
        handles, labels = [], []
        for run in priced:
            value, low, high = (100 * run[measure][name] for name in ("value", "low", "high"))
            color, marker = colors[run["model"] or run["name"]], markers[run["strategy"] or ""]
            axes.vlines(run["cost_per_case"], low, high, color=color, linewidth=1, alpha=0.6)
            handles += axes.plot(run["cost_per_case"], value, marker, color=color, markersize=7, clip_on=False)
            labels.append(f"{run['rank']}. " + "".join(each for each in run["name"][:70] if each.isprintable()))
        costs = [run["cost_per_case"] for run in priced]
        axes.set(xscale="log", xlim=(min(costs) / 2, max(costs) * 2), ylim=(0, 100))
        axes.set(xlabel="Cost of a case (log scale)", ylabel=f"{title(measure)}, %")
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if max(costs) < 200 * min(costs) else (1,)))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda amount, _: f"${amount:g}"))
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.25)
        axes.legend(handles, labels, loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False, fontsize=9)
        svg = io.StringIO()
        figure.savefig(
            svg, format="svg", bbox_inches="tight", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    return svg.getvalue()[svg.getvalue().index("<svg") :]
