"""Runs SPARQL over one record and the ontology, on Oxigraph: rdflib's own engine takes minutes at this size."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from longitude.errors import LongitudeError, needing
from longitude.graph.rdf import PREFIXES
from longitude.ontology import CONCEPT_IRI, ontology

if TYPE_CHECKING:
    from longitude.graph.patient import PatientGraph

_TYPES: dict[str, Callable[[str], Any]] = {"integer": int, "double": float, "decimal": float, "boolean": "true".__eq__}
_TYPES |= {"date": date.fromisoformat, "dateTime": datetime.fromisoformat}
_OURS = re.compile(r"urn:longitude:(?:concept|schema|record:[^:]*):")


def store_of(graph: PatientGraph) -> Any:
    with needing("notebook", "SPARQL"):
        import pyoxigraph
    store = pyoxigraph.Store()
    for turtle in (graph.to_turtle(), *(file.read_text("utf-8") for file in ontology().files)):
        store.load(turtle, pyoxigraph.RdfFormat.TURTLE)
    return store


def _plain(term: Any) -> Any:
    if term is None or not hasattr(term, "datatype"):
        return term and unquote(_OURS.sub("", term.value))
    return _TYPES.get(term.datatype.value.rpartition("#")[2], str)(term.value)


def select(store: Any, query: str) -> list[dict[str, Any]]:
    try:
        found = store.query(query, prefixes=PREFIXES | {"c": CONCEPT_IRI})
    except SyntaxError as error:
        raise LongitudeError(f"That is not valid SPARQL: {error}") from None
    if not hasattr(found, "variables"):
        raise LongitudeError("Give a SELECT query. For any other, load `to_turtle()` into a store of your own.")
    names = [each.value for each in found.variables]
    return [{name: _plain(row[name]) for name in names} for row in found]
