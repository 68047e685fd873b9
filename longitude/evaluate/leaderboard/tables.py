"""A leaderboard as CSV and as Markdown. Whatever a model or a user wrote stays text in both."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from longitude.evaluate.leaderboard import wording
from longitude.evaluate.leaderboard.wording import SPLITS, Figures, points, span, title

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$!]|(?<=:)/|(?<=www)\.|@")
_SPENDING = ("cost", "cost_per_case", "input_tokens", "output_tokens", "share_of_tokens", "share_routed", "truncated")


def _cell(value: Any) -> Any:
    """A spreadsheet would run text that begins like a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def _csv(rows: Sequence[Figures]) -> str:
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return out.getvalue()


def _flat(board: Figures, measures: Figures, prefix: str = "") -> dict[str, float]:
    ends = {"value": "", "low": "_low", "high": "_high"}
    return {f"{prefix}{name}{end}": measures[name][key] for name in board["measures"] for key, end in ends.items()}


def runs_csv(board: Figures) -> str:
    rows = []
    for run in board["runs"]:
        row = {name: run[name] for name in ("rank", "name", "model", "strategy", "details")}
        row |= (
            {"cases": board["cases_ranked"]}
            | _flat(board, run)
            | run["verdicts"]
            | {name: run[name] for name in _SPENDING}
        )
        if "ladder" in run:
            row["effective_length"] = run["ladder"] and run["ladder"]["effective_length"]
        for split in SPLITS:
            for group, measures in run.get(split, {}).items():
                row |= _flat(board, measures, f"{group}.")
        rows.append(row)
    return _csv(rows)


def cases_csv(board: Figures) -> str:
    def plain(answer: Any) -> Any:
        return json.dumps(answer) if isinstance(answer, dict | list | bool) else answer

    rows = []
    for run in board["runs"]:
        for reply in run["replies"]:
            case = board["cases"][reply["id"]]
            rows.append(
                {"run": run["name"], "id": reply["id"]}
                | {name: case[name] for name in ("storyline", "category", "tokens") if name in case}
                | {name: reply[name] for name in ("verdict", *board["measures"], "cost", "error")}
                | {"gold": plain(case["gold"]), "answer": plain(reply["answer"])}
                | ({"cited": " ".join(each["document"] for each in reply["citations"])} if "citations" in reply else {})
                | {"response": reply["response"]}
            )
    return _csv(rows)


def _text(value: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(_text, row))} |" for row in (heading, ["---"] * len(heading), *rows))


def _figure(figure: Figures, sign: str = "") -> str:
    return f"{points(figure['value'], sign)} ({span(figure, sign)})".removesuffix(" ()")


def _ranked(board: Figures, run: Figures) -> list[object]:
    shares = map(wording.percent, (run["share_of_tokens"], run["share_routed"]))
    figures = (_figure(run[name]) for name in board["measures"])
    name = f"{run['name']} ({run['details']})".removesuffix(" ()")
    return [run["rank"], name, *figures, wording.apart(run), wording.dollars(run["cost"]), *shares]


def _sections(board: Figures) -> Iterator[str]:
    runs, (cluster, clusters) = board["runs"], wording.clustered_by(board)
    yield "# Longitude leaderboard"
    yield (
        f"Task {board['task']}: {board['cases_ranked']} cases in {board['clusters']} {clusters}, cohort "
        f"{board['cohort'][:12]}. Scores are in percent, with 95% intervals that are cluster-robust by {cluster}."
    )
    yield from (f"**Warning:** {_text(warning)}" for warning in wording.warnings(board))
    yield _table(
        ["Rank", "Run", *map(title, board["measures"]), "Counted apart", "Cost", "Share of tokens", "Share routed"],
        (_ranked(board, run) for run in runs),
    )
    for split in (split for split in SPLITS if split in runs[0]):
        # The two of a pair are of different kinds, and share their score.
        ranks = "accuracy" if split == "by_kind" and "accuracy" in board["measures"] else board["measures"][0]
        yield f"## {title(split)}: {title(ranks).lower()}"
        rows = ([run["name"], *(_figure(each[ranks]) for each in run[split].values())] for run in runs)
        yield _table(["Run", *map(title, runs[0][split])], rows)
    if climbed := [run for run in runs if run.get("ladder")]:
        yield "## Effective length"
        yield _table(["Run", "Tokens"], ([run["name"], wording.effective_length(run["ladder"])] for run in climbed))
    if "predictions" not in board:
        return
    yield "## Predictions"
    yield _table(
        ["Prediction", "Verdict", "p, after Holm's correction"],
        ([each["prediction"], each["verdict"], wording.p_value(each["holm_p"])] for each in board["predictions"]),
    )


def markdown(board: Figures) -> str:
    return "\n\n".join(_sections(board)) + "\n"
