"""Turns what a reply cites into documents."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

_TOKEN = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[a-z0-9]+")
_LOOKS_LIKE_ID = re.compile(r"d\d[a-z0-9]{4}|.{36}")
_ID_FIELDS = ("document", "id", "document_id", "doc_id", "doc", "reference")


def _items(evidence: Any) -> Iterator[str]:
    if isinstance(evidence, dict):
        named = [value for key, value in evidence.items() if str(key).lower() in _ID_FIELDS]
        # Otherwise it maps ids to reasons, or reasons to ids.
        yield from _items(named[:1] or [f"{key} {value}" for key, value in evidence.items()])
    elif isinstance(evidence, list):
        for item in evidence:
            yield from _items(item)
    elif evidence is not None:
        yield str(evidence)


def looks_like_id(token: str) -> bool:
    return bool(_LOOKS_LIKE_ID.fullmatch(token)) and " " not in token


def cited_documents(evidence: Any, documents: Mapping[str, str]) -> list[str]:
    """Each citation once. `documents` maps every id, in lower case, to its document; an invented one stays as it is."""
    cited: dict[str, None] = {}
    for item in _items(evidence):
        tokens = _TOKEN.findall(item.lower())
        ids = [documents.get(token, token) for token in tokens if token in documents or looks_like_id(token)]
        cited |= dict.fromkeys(ids or ([" ".join(tokens)] if tokens else []))
    return list(cited)
