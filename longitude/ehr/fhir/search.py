"""Searches, and the pages of their results."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import numpy as np
import orjson

from longitude.access.index import NO_DATE, Index, Rows, column
from longitude.access.parameters import PARAMETERS, TYPES, Parameter, values_at
from longitude.access.times import span
from longitude.ehr.cabinet import Cabinet, Found
from longitude.ehr.errors import Refused, quoted
from longitude.ehr.fhir.criteria import Criterion, criterion, folded, of_patients, texts_of
from longitude.ehr.requests import MOST_ADDRESS

COUNT, MOST_COUNT, MOST_PARAMETERS = 50, 1000, 50
MOST_READ = 50_000  # resources that one search may have to read, to match or sort by their words
MOST_SORTED = 1_000_000
Pairs = Sequence[tuple[str, str]]
_ONCE = ("_sort", "_count", "_offset", "_summary", "_total")
_DEFAULTS = {"_summary": ("false", "count"), "_total": ("accurate", "estimate", "none")}
_DEFAULTS["_totalMethod"] = ("count",)  # not R4's, but fhirpy's count() sends it


def whole_number(name: str, value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", value):
        raise Refused(f"{name} cannot be {quoted(value)}. Give a whole number.")
    return int(value)


@dataclass
class Search:
    """`address` is where its pages are, and `pairs` its parameters as they were given."""

    kinds: Sequence[str]
    base: str
    address: str
    pairs: Pairs
    criteria: list[Criterion] = field(default_factory=list)
    order: list[tuple[Parameter, bool]] = field(default_factory=list)
    includes: list[Parameter] = field(default_factory=list)
    count: int = COUNT
    offset: int = 0
    total: bool = True

    def __post_init__(self) -> None:
        names = [name for name, _ in self.pairs]
        if len(self.unpaged) > MOST_PARAMETERS:
            raise Refused(f"A search may have {MOST_PARAMETERS} parameters, and this has {len(self.unpaged)}.")
        if len(self.link(MOST_COUNT, 10**9).removeprefix(self.base)) + len("/fhir") > MOST_ADDRESS:
            raise Refused(f"The links to this search's pages would be over {MOST_ADDRESS:,} bytes. Shorten it.", 414)
        for name in (name for name in _ONCE if names.count(name) > 1):
            raise Refused(f"{name} is given more than once.")

    @property
    def unpaged(self) -> Pairs:
        return [each for each in self.pairs if each[0] not in ("_count", "_offset")]

    def link(self, count: int, offset: int) -> str:
        return f"{self.address}?{urlencode([*self.unpaged, ('_count', count), ('_offset', offset)], safe=',:/')}"

    def pages(self, name: str, value: str) -> bool:
        """Takes a parameter if it is about paging."""
        if name == "_count":
            self.count = min(whole_number(name, value), MOST_COUNT) * (("_summary", "count") not in self.pairs)
        elif name == "_offset":
            self.offset = whole_number(name, value)
        elif name in _DEFAULTS:
            if value not in _DEFAULTS[name]:
                raise Refused(f"{name} cannot be {quoted(value)}. Give {' or '.join(_DEFAULTS[name])}.")
            self.count *= (name, value) != ("_summary", "count")
            self.total &= value != "none"
        return name in ("_count", "_offset", *_DEFAULTS)

    @property
    def narrow(self) -> bool:
        """Whether it looks in only a record or two, and reads little of them."""
        few = any(each.ids is not None and len(each.ids) <= 2 for each in self.criteria)
        return few and self.count <= 200 and not any(each.resource for each in self.criteria)


def _sort_key(kind: str, key: str) -> tuple[Parameter, bool]:
    sortable = {name: each for name, each in PARAMETERS[kind].items() if each.type != "reference"}
    if (name := key.removeprefix("-")) not in sortable:
        raise Refused(f"{kind} cannot be sorted by {quoted(key)}. Use {', '.join(sortable)}, with - to reverse.")
    return sortable[name], key != name


def _include(kind: str, value: str) -> list[Parameter]:
    links = {name: each for name, each in PARAMETERS[kind].items() if each.type == "reference"}
    if value in ("*", f"{kind}:*"):
        return list(links.values())
    for name, each in links.items():
        if value in (f"{kind}:{name}", f"{kind}:{name}:{each.of}"):
            return [each]
    choices = ", ".join(f"{kind}:{name}" for name in links) or "none"
    raise Refused(f"_include cannot be {quoted(value)}. Those of {kind} are: {choices}.")


def of_type(kind: str, pairs: Pairs, base: str) -> Search:
    search = Search([kind], base, f"{base}/{kind}", pairs)
    for name, value in pairs:
        if name == "_sort":
            search.order = [_sort_key(kind, key) for key in dict.fromkeys(value.split(","))]
        elif name == "_include":
            search.includes += _include(kind, value)
        elif not search.pages(name, value):
            search.criteria.append(criterion(kind, name, value, base))
    return search


def _overlapping(name: str, value: str) -> Criterion:
    """The patient, and whatever else has no date of care, is always kept."""
    try:
        start, end = span(value)
    except (ValueError, OverflowError) as error:
        raise Refused(f"{name} cannot be {quoted(value)}: {error}.") from None

    def test(index: Index) -> Rows:
        low, high = index.rows["dates"][:, 0].T
        kept: Rows = (low == NO_DATE) | (index.rows["type"] == 0) | (start < high if name == "start" else low < end)
        return kept

    return Criterion(test)


def everything(patient: str | None, pairs: Pairs, base: str) -> Search:
    kinds = [each for name, value in pairs if name == "_type" for each in value.split(",")]
    for kind in (kind for kind in kinds if kind not in TYPES):
        raise Refused(f"_type cannot be {quoted(kind)}. Choose among {', '.join(TYPES)}.")
    search = Search(kinds or TYPES, base, "/".join(filter(None, (base, "Patient", patient, "$everything"))), pairs)
    search.criteria += [of_patients([patient])] if patient else []
    for name, value in pairs:
        if name in ("start", "end"):
            search.criteria.append(_overlapping(name, value))
        elif name != "_type" and not search.pages(name, value):
            raise Refused(f"$everything has no parameter {quoted(name)}. Use _type, start, end, _count or _offset.")
    return search


def _matches(cabinet: Cabinet, search: Search) -> Iterator[tuple[str, Index, Rows, list[Any]]]:
    """For each record, the numbers of its rows that match, and those resources if their words are needed."""
    named = ({r for key in each.ids for r in cabinet.records(key)} for each in search.criteria if each.ids is not None)
    narrowed = cabinet.records()
    for some in named:
        narrowed = [each for each in narrowed if each in some]
    tests = [each.resource for each in search.criteria if each.resource]
    reads, read = bool(tests) or any(not _is_indexed(each) for each, _ in search.order), 0
    for record in narrowed:
        index, passed = cabinet.allowed(record, search.kinds)
        for each in search.criteria:
            passed = passed & each.rows(index) if each.rows else passed
        rows, resources = np.flatnonzero(passed), []
        if reads:
            if (read := read + len(rows)) > MOST_READ:
                raise Refused(f"This search would read over {MOST_READ:,} resources. Narrow it, as by patient.")
            resources = [orjson.loads(each) for each in cabinet.resources([Found(record, n) for n in rows.tolist()])]
            kept = [n for n, resource in enumerate(resources) if all(test(resource) for test in tests)]
            rows, resources = rows[kept], [resources[n] for n in kept]
        yield record, index, rows, resources


def _is_indexed(parameter: Parameter) -> bool:
    return parameter.type == "date" or parameter.paths == ("id",)


def _sort_values(search: Search, index: Index, rows: Rows, resources: list[Any]) -> list[Rows]:
    def least(resource: Any, parameter: Parameter, falling: bool) -> str:
        path = parameter.paths[0]
        codes = [] if parameter.type == "string" else [f"{path}.coding.code", f"{path}.code", f"{path}.value"]
        plain = all(isinstance(each, str) for each in values_at(resource, path))
        values = texts_of(resource, parameter) if plain else (v for each in codes for v in values_at(resource, each))
        return (max if falling else min)(map(folded, values), default="")

    values = []
    for parameter, falling in search.order:
        if parameter.type == "date":
            values.append(index.rows["dates"][rows, column(search.kinds[0], parameter), 0])
        elif _is_indexed(parameter):
            values.append(index.rows["id"][rows])
        else:
            values.append(np.array([least(each, parameter, falling) for each in resources], dtype=str))
    return values


def _page(cabinet: Cabinet, search: Search) -> tuple[int, list[Found]]:
    """Without a sort, a record's resources are in the order of its chart."""
    total, end = 0, search.offset + search.count
    records, numbers, values = [], [], []
    for record, index, rows, resources in _matches(cabinet, search):
        kept = rows if search.order else rows[max(0, search.offset - total) : max(0, end - total)]
        total += len(rows)
        if search.order and total > MOST_SORTED:
            raise Refused(f"This search would sort over {MOST_SORTED:,} resources. Narrow it, as by patient.")
        records.append(record)
        numbers.append(kept)
        values.append(_sort_values(search, index, rows, resources))
    if not total:
        return 0, []
    owners, rows = np.repeat(np.arange(len(records)), [len(each) for each in numbers]), np.concatenate(numbers)
    chosen = np.arange(len(rows))
    if search.order:
        ranks = (np.unique(np.concatenate(each), return_inverse=True)[1] for each in zip(*values, strict=True))
        keys = [-rank if falling else rank for rank, (_, falling) in zip(ranks, search.order, strict=True)]
        chosen = np.lexsort(keys[::-1])[search.offset : end]
    return total, [
        Found(records[n], row) for n, row in zip(owners[chosen].tolist(), rows[chosen].tolist(), strict=True)
    ]


def _included(cabinet: Cabinet, search: Search, resources: Sequence[bytes]) -> list[Found]:
    parsed = map(orjson.loads, resources if search.includes else ())
    links = (link for each in parsed for include in search.includes for link in values_at(each, include.paths[0]))
    return [found[1] for link in dict.fromkeys(links) if (found := cabinet.find(link[-36:]))]


_HEAD = re.compile(rb'\{"resourceType":"(\w+)","id":"([^"]+)"')


def _entries(base: str, resources: Sequence[bytes], mode: bytes) -> Iterator[bytes]:
    start = orjson.dumps(base)[:-1]
    for each in resources:
        head = _HEAD.match(each)
        assert head
        yield b'{"fullUrl":%s/%s/%s","resource":%s,"search":{"mode":"%s"}}' % (start, *head.groups(), each, mode)


def bundle(cabinet: Cabinet, search: Search) -> bytes:
    total, found = _page(cabinet, search)
    matched = cabinet.resources(found)
    included = cabinet.resources(_included(cabinet, search, matched))
    count, offsets = search.count, {"self": search.offset}
    if count and search.offset + count < total:
        offsets["next"] = search.offset + count
    if count and search.offset:
        offsets["previous"] = max(0, search.offset - count)
    links = [{"relation": name, "url": search.link(count, offset)} for name, offset in offsets.items()]
    head = {"resourceType": "Bundle", "type": "searchset", **({"total": total} if search.total else {}), "link": links}
    entries = b",".join([*_entries(search.base, matched, b"match"), *_entries(search.base, included, b"include")])
    return orjson.dumps(head)[:-1] + (b',"entry":[%s]}' % entries if entries else b"}")
