"""Writes a cohort in other formats."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from longitude.canary import CANARY
from longitude.chart_text import papers
from longitude.cohort.case import Case
from longitude.cohort.cohort import Cohort
from longitude.cohort.samples import stored_samples
from longitude.cohort.workers import Progress
from longitude.errors import LongitudeError
from longitude.ontology import ontology
from longitude.tasks import extraction, problem_list, temporal
from longitude.tasks.catalogue import TASKS, task_named
from longitude.tasks.choices import Choice
from longitude.tasks.definition import Definition
from longitude.tasks.letters import LETTERS


def export_turtle(cohort: Cohort, out: Path, progress: Progress) -> None:
    """One file if `out` ends in .ttl; otherwise a folder with the ontology, and a file for each record."""
    if out.exists() and (not out.is_dir() or out.suffix == ".ttl" or any(out.iterdir())):
        raise LongitudeError(f"{out} already exists. Choose a new path; nothing was changed.")
    cohort[0].gold  # noqa: B018 (fails, before anything is written, if there are no graphs)
    shared = "\n".join(file.read_text(encoding="utf-8") for file in ontology().files)
    single = out.suffix == ".ttl"
    # A single file gets its name only when it is whole.
    first = out.with_name(f"{out.name}.part") if single else out / "ontology.ttl"
    first.parent.mkdir(parents=True, exist_ok=True)
    first.write_bytes(shared.encode())
    for done, case in enumerate(cohort, start=1):
        turtle = case.record.graph.to_turtle(case.record.id).encode()
        with (first if single else out / f"{case.record.id}.ttl").open("ab") as file:
            file.write(turtle)
        progress(done, len(cohort))
    if single:
        first.replace(out)


def _locations(key: Choice, names: Mapping[str, str], texts: Mapping[str, str]) -> dict[str, dict[str, list[float]]]:
    """As fractions of each text."""
    located: dict[str, dict[str, list[float]]] = {}
    for document, *span in key.evidence:
        ends = located.setdefault(names[document], {"start": [], "end": []})
        for side, position in zip(ends.values(), span, strict=True):
            side.append(position / len(texts[names[document]]))
    return located


def _patient(case: Case, task: Definition[Any]) -> dict[str, Any]:
    chart, graph = papers(case.record.text), case.record.graph
    names = {paper.id: f"text_{n}" for n, paper in enumerate(chart)}
    texts, questions = {names[paper.id]: paper.text for paper in chart}, []
    for number, (_, exercise, key) in enumerate(stored_samples(case, task)):
        assert isinstance(key, Choice)
        options = dict(zip(LETTERS, exercise.options, strict=False))
        questions.append(
            {"No": number, "question": exercise.question}
            | {f"answer_{letter.lower()}": option for letter, option in options.items()}
            | {"correct": options[key.answer], "answer_location": _locations(key, names, texts)}
        )
    problems = [each for _, _, key in stored_samples(case, problem_list.TASK) if key for each in key.answer]
    return {
        "name": f"{graph.patient.given} {graph.patient.family}",
        "birthday": str(graph.patient.born),
        "diagnosis": ", ".join(each["name"] for each in problems if each["status"] == "active"),
        "texts": texts,
        "questions": questions,
        "canaray-string": CANARY,  # spelt as LongHealth spells it
    }


def export_longhealth(cohort: Cohort, out: Path, task: str, progress: Progress) -> None:
    """In the form of `benchmark_v5.json`, one patient at a time."""
    if (name := task_named(task)) not in (extraction.TASK.name, temporal.TASK.name):
        raise LongitudeError(f"LongHealth's form cannot hold the task {name}. Choose extraction or temporal.")
    if out.exists():
        raise LongitudeError(f"{out} already exists. Choose a new file; nothing was changed.")
    cohort[0].gold  # noqa: B018 (fails, before anything is written, if there are no answers)
    out.parent.mkdir(parents=True, exist_ok=True)
    with (part := out.with_name(f"{out.name}.part")).open("w", encoding="ascii") as file:
        for done, case in enumerate(cohort, start=1):
            file.write(f'{"{" if done == 1 else ","}\n"patient_{done:02}": {json.dumps(_patient(case, TASKS[name]))}')
            progress(done, len(cohort))
        file.write("\n}\n")
    part.replace(out)
