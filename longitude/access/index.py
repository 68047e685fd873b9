"""One record's search index: where each resource lies in the bundle, who may see it, and its search terms.

It is made when the record is built, so that a server is ready at once and holds nothing in memory for a patient.
"""

from __future__ import annotations

import copy
import struct
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from longitude.access.parameters import PARAMETERS, TYPES, Parameter, values_at
from longitude.access.roles import Area, area_of_resource, area_of_section
from longitude.access.times import span
from longitude.chance import digest

VERSION = 1  # an index of another version is made again from the bundle
NO_DATE = -(2**62)
PRESENT = "\0"  # the term of every resource that has the parameter at all
_HEAD = struct.Struct("<4q")  # the version, and how many rows, terms and postings follow
_ROW = np.dtype(
    [("dates", "<i8", (2, 2))]
    + [(name, "<u4") for name in ("start", "length", "crc", "areas", "document", "type")]
    + [("id", "S36"), ("spare", "S4")]
)
Rows = NDArray[Any]
Json = Mapping[str, Any]


@lru_cache(maxsize=65_536)
def term(path: str, value: str) -> int:
    return int.from_bytes(digest(path, ascii(value), size=8))


def coded(system: str | None, code: str | None) -> str:
    """None is any system, or any code."""
    return f"{'*' if system is None else system.replace('*', '**')}\0{'' if code is None else code}"


def column(kind: str, parameter: Parameter) -> int:
    """No type has more than two dates."""
    return list(dict.fromkeys(each.paths for each in PARAMETERS[kind].values() if each.type == "date")).index(
        parameter.paths
    )


def _tokens(value: Any, implied: str) -> Iterator[str]:
    yield PRESENT
    for each in [{"system": implied, "code": value}] if isinstance(value, str) else value.get("coding", [value]):
        if code := each.get("code") or each.get("value"):
            system = each.get("system", "")
            yield from (coded(None, code), coded(system, code), coded(system, None))


def _indexed(kind: str) -> tuple[dict[str, Parameter], list[str]]:
    """The tokens and references by path, and the paths of the dates. All are the patient's, so that needs no term."""
    own = [each for name, each in PARAMETERS[kind].items() if name != "_id" and each.of != "Patient"]
    dates = dict.fromkeys(each.paths[0] for each in own if each.type == "date")
    return {each.paths[0]: each for each in own if each.type in ("token", "reference")}, list(dates)


_INDEXED = {kind: _indexed(kind) for kind in TYPES}
_ELEMENTS = {kind: [(path, path.partition(".")[0]) for path in _INDEXED[kind][0]] for kind in TYPES}


def _span(resource: Json, path: str) -> tuple[int, int]:
    if not (value := resource.get(path)):
        return NO_DATE, NO_DATE
    return span(value) if isinstance(value, str) else (span(value["start"])[0], span(value["end"])[1])


def _terms(element: Json, path: str, parameter: Parameter) -> set[int]:
    found = set()
    for value in values_at(element, path):
        for word in (PRESENT, value[-36:]) if parameter.type == "reference" else _tokens(value, parameter.of):
            found.add(term(path, word))
    return found


def _postings(resources: Sequence[Json]) -> list[tuple[int, list[int]]]:
    """Most elements come many times over, so rows are grouped by element before its terms are worked out."""
    alike: dict[tuple[str, str, bytes], list[int]] = defaultdict(list)
    postings: dict[int, list[int]] = defaultdict(list)
    for row, resource in enumerate(resources):
        postings[term.__wrapped__("id", resource["id"])].append(row)
        for path, element in _ELEMENTS[kind := resource["resourceType"]]:
            if element in resource:
                alike[kind, path, orjson.dumps(resource[element])].append(row)
    for (kind, path, _), rows in alike.items():
        for each in _terms(resources[rows[0]], path, _INDEXED[kind][0][path]):
            postings[each] += rows
    return sorted((key, sorted(rows)) for key, rows in postings.items())


def build_index(bundle: Json, data: bytes, documents: Sequence[Json]) -> bytes:
    """`data` is the bundle as it is stored. A document's resources come before its DocumentReference."""
    rows, position, number = [], 0, 0
    for row, entry in enumerate(bundle["entry"]):
        resource = entry["resource"]
        kind, document = resource["resourceType"], documents[number]
        start = data.index(b'"resource":', position) + len(b'"resource":')
        position = data.find(b'},{"fullUrl":', start) if row + 1 < len(bundle["entry"]) else len(data) - len(b"}]}")
        areas = area_of_resource(resource, document["kind"])
        if kind == "DocumentReference":
            areas = (
                Area(sum({area_of_section(document["kind"], each["name"]) for each in document["sections"]})) or areas
            )
        dates = [*(_span(resource, path) for path in _INDEXED[kind][1]), (NO_DATE, NO_DATE), (NO_DATE, NO_DATE)][:2]
        crc = zlib.crc32(data[start:position])
        rows.append((dates, start, position - start, crc, areas, number, TYPES.index(kind), resource["id"], b""))
        number += kind == "DocumentReference"
    terms = _postings([entry["resource"] for entry in bundle["entry"]])
    ends = np.cumsum([0, *(len(found) for _, found in terms)], dtype="<u4")
    tables = (
        np.array(rows, dtype=_ROW),
        np.array([key for key, _ in terms], dtype="<u8"),
        ends,
        np.array([row for _, found in terms for row in found], dtype="<u4"),
    )
    return _HEAD.pack(VERSION, len(rows), len(terms), int(ends[-1])) + b"".join(each.tobytes() for each in tables)


def is_current(data: bytes) -> bool:
    return bool(_HEAD.unpack_from(data)[0] == VERSION)


class Index:
    """`rows` has a row for each resource, in the bundle's order."""

    def __init__(self, data: bytes) -> None:
        _, rows, terms, postings = _HEAD.unpack_from(data)
        tables, offset = [], _HEAD.size
        for dtype, count in ((_ROW, rows), ("<u8", terms), ("<u4", terms + 1), ("<u4", postings)):
            tables.append(np.frombuffer(data, dtype, count, offset))
            offset += tables[-1].nbytes
        self.rows, self._terms, self._ends, self._postings = tables
        self._hidden: Collection[str] = ()

    def without(self, paths: Collection[str]) -> Index:
        """As if no resource had these elements."""
        other = copy.copy(self)
        other._hidden = paths
        return other

    def having(self, path: str, value: str) -> Rows:
        """The numbers of the rows with a term."""
        key = np.uint64(term(path, value))
        at = int(self._terms.searchsorted(key))
        found = path not in self._hidden and at < len(self._terms) and self._terms[at] == key
        return self._postings[self._ends[at] : self._ends[at + 1]] if found else self._postings[:0]
