"""A cohort's records, opened without its gold, and handed out only through a role."""

from __future__ import annotations

import re
import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson

from longitude.access.index import Index, Rows, build_index, is_current
from longitude.access.parameters import PARAMETERS, TYPES, values_at
from longitude.access.roles import ROLES, Area, role_named
from longitude.chart_text import papers
from longitude.cohort import layout
from longitude.cohort.stored import Stored
from longitude.ehr.charts import Chart, Patient, visible
from longitude.render.fhir.elements import RECORD_DIGITS

_REFERENCE = re.compile(rb'"reference":"urn:uuid:([0-9a-f-]{36})"')
_TO_ENCOUNTERS = {each.paths[0] for own in PARAMETERS.values() for each in own.values() if each.of == "Encounter"}
_INDEXES, _LAYOUTS, _CHARTS = 128, 16, 16  # kept in memory


class Found(NamedTuple):
    """A resource, by its record and its row in that record's index."""

    record: str
    row: int


class Records:
    def __init__(self, folder: Path) -> None:
        self.stored = Stored(folder, gold=False)
        self.of_patient = {entry.patient: entry.record for entry in self.stored.entries}
        self._by_prefix = defaultdict(list)
        for patient, record in self.of_patient.items():
            self._by_prefix[patient[:RECORD_DIGITS]].append(record)
        self._checked: dict[str, int] = {}
        self.index = lru_cache(_INDEXES)(self._index)
        self.layout = lru_cache(_LAYOUTS)(self._layout)
        self.chart = lru_cache(_CHARTS)(self._chart)

    def holding(self, key: str) -> Sequence[str]:
        """The records that a resource of this id could be in, which is nearly always one."""
        return self._by_prefix.get(key[:RECORD_DIGITS], ())

    def _index(self, record: str) -> Index:
        with self.stored.opened(name := layout.INDEX.format(record)) as file:
            data = file.read()
        # SHA-256 would take longer than the request, so it is paid for only once.
        if self._checked.get(record) != zlib.crc32(data):
            self._checked[record] = zlib.crc32(data := self.stored.read(name))
        if not is_current(data):
            bundle = self.stored.read(layout.BUNDLE.format(record))
            data = build_index(orjson.loads(bundle), bundle, self.layout(record))
        return Index(data)

    def _layout(self, record: str) -> list[dict[str, Any]]:
        documents: list[dict[str, Any]] = orjson.loads(self.stored.read(layout.DOCUMENTS.format(record)))
        return documents

    def raw(self, record: str, rows: Sequence[int]) -> Iterator[bytes]:
        """Each is held to the checksum in its row, as hashing the whole bundle would take too long."""
        name = layout.BUNDLE.format(record)
        places = self.index(record).rows[list(rows)][["start", "length", "crc"]].tolist()
        with self.stored.opened(name) as file:
            for start, length, crc in places:
                file.seek(start)
                if zlib.crc32(data := file.read(length)) != crc:
                    raise self.stored.damaged(f"{name} has been altered")
                yield data

    def patient(self, record: str) -> Patient:
        resource = orjson.loads(b"".join(self.raw(record, [0])))
        name, number = resource["name"][0], "".join(values_at(resource, "identifier.value"))
        whole = " ".join([*name["given"], name["family"]])
        return Patient(
            resource["id"], " ".join(whole.split()), resource["gender"], resource.get("birthDate", ""), number
        )

    @cached_property
    def patients(self) -> list[Patient]:
        return [self.patient(record) for record in self.of_patient.values()]

    def _chart(self, record: str, role: str) -> Chart:
        whole = papers(self.stored.read(layout.CHART.format(record)).decode())
        notes = (visible(role, paper, each) for paper, each in zip(whole, self.layout(record), strict=True))
        return Chart(self.patient(record), role, [note for note in notes if note])


class Cabinet:
    """All that one role may see. Every route and tool reads through one, and none holds the records themselves."""

    def __init__(self, records: Records, role: str) -> None:
        self._records, self.role = records, role_named(role)
        self._areas = int(ROLES[self.role])
        self._sees_all = ROLES[self.role] == ROLES["attending"]

    def records(self, key: str | None = None) -> Sequence[str]:
        """All of them, or those that could hold the resource with this id."""
        return list(self._records.of_patient.values()) if key is None else self._records.holding(key)

    def record_of(self, patient: str) -> str | None:
        return self._records.of_patient.get(patient)

    def patients(self) -> Sequence[Patient]:
        return self._records.patients

    def chart(self, patient: str) -> Chart | None:
        record = self.record_of(patient)
        return self._records.chart(record, self.role) if record else None

    def allowed(self, record: str, kinds: Sequence[str]) -> tuple[Index, Rows]:
        """An index, and which of its rows are of these types and may be seen. A search only narrows those."""
        index = self._records.index(record)
        if not self._areas & Area.ENCOUNTERS:  # the only target of a search that is hidden when its source is not
            index = index.without(_TO_ENCOUNTERS)
        wanted = np.array([kind in kinds for kind in TYPES])
        return index, wanted[index.rows["type"]] & (index.rows["areas"] & self._areas).astype(bool)

    def find(self, key: str) -> tuple[str, Found] | None:
        """The type and place of a resource, if it may be seen."""
        for record in self._records.holding(key):
            index = self._records.index(record)
            for row in index.having("id", key).tolist():
                if index.rows["areas"][row] & self._areas:
                    return TYPES[index.rows["type"][row]], Found(record, row)
        return None

    def resources(self, found: Sequence[Found]) -> list[bytes]:
        """As JSON, with references in the form that a server gives them."""
        by_record = defaultdict(list)
        for each in found:
            by_record[each.record].append(each.row)
        names: dict[bytes, bytes] = {}
        seen = cache(self.find)

        def named(reference: re.Match[bytes]) -> bytes:
            if (key := reference[1]) not in names:
                kind = TYPES[index.rows["type"][index.having("id", key.decode())[0]]]
                names[key] = b'"reference":"%s/%s"' % (kind.encode(), key)
            return names[key]

        read = {}
        for record, rows in by_record.items():
            index = self._records.index(record)
            for row, data in zip(rows, self._records.raw(record, rows), strict=True):
                if not index.rows["areas"][row] & self._areas:
                    raise PermissionError(record)
                if not self._sees_all:
                    data = self._redacted(data, record, index.rows["document"][row], seen)
                read[record, row] = _REFERENCE.sub(named, data)
        return [read[each] for each in found]

    def _redacted(self, data: bytes, record: str, document: int, seen: Callable[[str], object]) -> bytes:
        resource = orjson.loads(data)
        del resource["text"]  # a narrative may quote any section, such as the plan
        if resource["resourceType"] == "DocumentReference":
            attachment = resource["content"][0]["attachment"]
            [paper] = papers(b64decode(attachment["data"]).decode())
            note = visible(self.role, paper, self._records.layout(record)[document])
            attachment["data"] = b64encode(note.text.encode() if note else b"").decode()
        if not all(seen(key.decode()) for key in _REFERENCE.findall(data)):
            resource = _unlinked(resource, seen)
        return orjson.dumps(resource)


def _unlinked(element: Any, seen: Callable[[str], object]) -> Any:
    """Without its references to what is hidden. It is None if nothing is left, as FHIR forbids an empty element."""
    if isinstance(element, list):
        return [kept for each in element if (kept := _unlinked(each, seen)) is not None] or None
    if not isinstance(element, dict):
        return element
    if "reference" in element:
        return element if seen(element["reference"][-36:]) else None
    return {name: kept for name, each in element.items() if (kept := _unlinked(each, seen)) is not None} or None
