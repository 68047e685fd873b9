"""What a model is asked about a vignette, and how its reply is read. Nothing that it says is yet believed."""

from __future__ import annotations

import re
from typing import Any, Literal

import json_repair
from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from longitude.scoring.reply import MAX_NESTING, TAIL, spoken

REPLY_TOKENS = 900
_ASK = """\
List what this case vignette says of its patient. Reply with JSON alone:

{"items": [{"type": ..., "name": ..., "quote": ..., "absent": false, "code": null, "value": null, "unit": null}]}

- type: "diagnosis" (what the case is about: stated, or else the one that its findings point to), "history" (another \
condition, past or standing), "symptom", "sign" (found on examination), "measurement" (a vital sign or lab result), \
"medication" (already being taken), "treatment" (a drug started now), "procedure" (done now or before), or "allergy" \
(the name is the drug's).
- name: the usual clinical name, without side or severity. For a drug, its generic name.
- quote: the few words that say it, copied exactly. For a diagnosis that is not stated, the words that most suggest it.
- absent: true if the vignette denies it.
- code: the ICD-10-CM code of a condition, symptom or sign, if you know it.
- value and unit: of a measurement or a drug's dose, as written. A blood pressure is two items, named "systolic" and \
"diastolic".

Leave out what is said of relatives, and any answer options."""

Kind = Literal[
    "diagnosis", "history", "symptom", "sign", "measurement", "medication", "treatment", "procedure", "allergy"
]


class Unborne(Exception):
    """Says why an item is not kept."""


class Item(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True, str_max_length=2000)

    type: Kind
    name: str
    quote: str
    absent: bool | None = False
    code: str | None = None
    value: float | None = None
    unit: str | None = None

    @field_validator("type", mode="before")
    @classmethod
    def _lowered(cls, given: Any) -> Any:
        return str(given).strip().lower()

    @field_validator("name")
    @classmethod
    def _plain(cls, given: str) -> str:
        if not re.fullmatch(r"\w[\w ,'\u2019()/.+-]{0,99}", given):
            raise ValueError(given)
        return given

    @field_validator("value", mode="before")
    @classmethod
    def _number(cls, given: Any) -> Any:
        found = re.fullmatch(r"\d+(\.\d+)?", str(given).replace(",", "").strip())
        return found and found[0]


def prompt(text: str) -> list[dict[str, str]]:
    return [{"role": "system", "content": _ASK}, {"role": "user", "content": text}]


def proposed(reply: str) -> list[Item | str] | None:
    """An item that is not in the form asked for is given as it came. None is a reply with no list of items."""
    text = spoken(reply)[:TAIL]
    start = min((place for mark in "{[" if (place := text.find(mark)) >= 0), default=len(text))
    depth = 0
    for char in text:
        if (depth := depth + (char in "{[") - (char in "}]")) > MAX_NESTING:
            return None
    read = json_repair.loads(text[start:].encode(errors="replace").decode())
    wholes = [each for each in (read if isinstance(read, list) else [read]) if each and isinstance(each, dict)]
    items = next((each["items"] for each in wholes if "items" in each), wholes)
    return [_item(each) for each in items] if isinstance(items, list) and items else None


def _item(given: object) -> Item | str:
    try:
        return Item.model_validate(given)
    except ValidationError:
        return ascii(given)[:200]
