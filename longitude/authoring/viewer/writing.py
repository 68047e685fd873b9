"""Puts a case's data, styles and scripts into one page, and writes it where it harms nothing."""

from __future__ import annotations

from base64 import b64encode
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

import orjson
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from longitude.authoring.viewer import chart, facts, path, timeline
from longitude.authoring.viewer.form import form
from longitude.canary import CANARY
from longitude.cohort import layout
from longitude.cohort.case import Case
from longitude.errors import LongitudeError
from longitude.evaluate.runs.journal import replace

_SIGNATURE = b'content="Longitude case"'


def _public(case: Case) -> dict[str, Any]:
    bundle = case.record.bundle
    return {
        "documents": chart.documents(case.record),
        "patient": chart.patient(bundle),
        "timeline": timeline.from_bundle(bundle),
        "form": form(case.answer_format),
    }


def _with_gold(case: Case) -> dict[str, Any]:
    try:
        gold = case.gold
    except LongitudeError:
        raise LongitudeError(
            "This cohort has no gold/ folder, so a case can only be viewed blind. Add --blind, or use the full cohort."
        ) from None
    graph, documents = case.record.graph, chart.documents(case.record)
    way = path.trace(gold, graph)
    marked = {key for step in way.steps if step.role not in ("context", "decoy") for key in step.facts}
    person = graph.patient
    return {
        "documents": documents,
        "patient": chart.Patient(f"{person.given} {person.family}", person.sex, str(person.born or "")),
        "timeline": timeline.from_graph(graph, marked),
        "mentions": chart.mentions(case.record, documents),
        "facts": facts.cards(graph),
        "concepts": facts.concepts(graph),
        "path": way,
    }


def _asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text(encoding="utf-8")


def _hashed(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def page(case: Case, blind: bool = False) -> str:
    """The case as HTML. A `blind` page is made from the public files alone, and has a form for the answer."""
    data = {"id": case.id} | (_public(case) if blind else _with_gold(case))
    mode = ("answer",) if blind else ("facts", "path")
    script = "\n".join(_asset(f"{name}.js") for name in ("page", "timeline", "chart", *mode))
    style = "\n".join(_asset(f"{name}.css") for name in ("page", "timeline", "chart", *mode))
    templates = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return templates.from_string(_asset("page.html")).render(
        case=case,
        blind=blind,
        patient=data["patient"],
        documents=data["documents"],
        path=data.get("path"),
        canary=CANARY,
        policy=f"default-src 'none'; base-uri 'none'; form-action 'none'; "
        f"script-src {_hashed(script)}; style-src {_hashed(style)}",
        script=Markup(script),
        style=Markup(style),
        # With no "<" in it, no text can end the element that holds it.
        data=Markup(orjson.dumps(data).decode().replace("<", "\\u003c")),
    )


def _check_free(out: Path) -> None:
    if out.suffix.lower() not in (".html", ".htm"):
        raise LongitudeError(f"The page cannot be {out}. Give a file that ends in .html.")
    for folder in out.resolve().parents:
        # A page holds the answer, which would travel with a release that it lay in.
        if (folder / layout.MANIFEST).is_file() and (folder / layout.CASES).is_file():
            raise LongitudeError(f"{out} lies inside the cohort {folder}. Choose a place outside it.")
    if out.is_file():
        with out.open("rb") as file:
            if _SIGNATURE in file.read(1000):
                return
    if out.exists():
        raise LongitudeError(f"{out} exists, and is not a case's page. Choose another name; nothing was changed.")


def write(case: Case, out: str | PathLike[str], blind: bool = False) -> Path:
    """Writes the page, over nothing but an earlier one, and returns its path."""
    file = Path(out).expanduser()
    _check_free(file)
    html = page(case, blind)
    file.parent.mkdir(parents=True, exist_ok=True)
    replace(file.resolve(), html.encode())
    return file
