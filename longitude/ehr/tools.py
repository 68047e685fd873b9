"""The tools by name: their schemas, and how a call to one is checked, carried out and paged."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any

from pydantic import Field, ValidationError

from longitude.ehr import submissions, views
from longitude.ehr.charts import Chart, Patient
from longitude.ehr.errors import Refused, quoted
from longitude.ehr.submissions import MOST_NESTING, Submission, too_deep
from longitude.ehr.views import Arguments, Paged, Words

PAGE = 8_000  # characters, its last line included
MOST_CHARACTERS = 100_000  # of a call's arguments
_ROOM = PAGE - 100
# As much as fits, to the end of a line or else of a word.
_PART = re.compile("|".join(f".{{1,{_ROOM - 1}}}{end}" for end in (r"\Z", r"\n", r"\s", "")), re.DOTALL)


class SearchPatients(Paged):
    """Finds patients by name, birth date (YYYY-MM-DD), record number or id. In an episode there is only its own."""

    query: Words = Field(default="", description="Leave it out to list them all.")


_CLASSES: tuple[type[Arguments], ...] = (
    *(SearchPatients, views.OpenChart, views.ViewEncounters, views.ViewEncounterDetail, views.ViewSection),
    *(views.ViewResults, views.SearchChart, views.ViewProblemList, views.ViewMedications),
    *(submissions.SubmitDiagnosis, submissions.SubmitSummary, submissions.SubmitPreRead, submissions.SubmitRankings),
    submissions.SubmitAnswer,
)
TOOLS = {re.sub(r"(?<!^)(?=[A-Z])", "_", each.__name__).lower(): each for each in _CLASSES}


def _plain(schema: Any, definitions: dict[str, Any]) -> Any:
    """With no titles, defaults or references, which not every provider takes."""
    if "$ref" in schema:
        return _plain(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    kept = {name: schema[name] for name in ("type", "description", "enum", "required") if name in schema}
    if "items" in schema:
        kept["items"] = _plain(schema["items"], definitions)
    if "properties" in schema:
        kept["properties"] = {name: _plain(each, definitions) for name, each in schema["properties"].items()}
    return kept


@cache
def _schema(name: str) -> str:
    whole = TOOLS[name].model_json_schema()
    parameters = _plain(whole, whole.get("$defs", {}))
    return json.dumps({"name": name, "description": parameters.pop("description"), "parameters": parameters})


def schemas(names: Iterable[str] = TOOLS) -> list[dict[str, Any]]:
    """In the form that OpenAI and litellm take."""
    return [{"type": "function", "function": json.loads(_schema(name))} for name in names]


def _fields(name: str, arguments: object) -> dict[str, Any]:
    try:
        text = arguments if isinstance(arguments, str) else json.dumps({} if arguments is None else arguments)
        if len(text) > MOST_CHARACTERS:
            raise Refused(f"The arguments of {name} are over the limit of {MOST_CHARACTERS:,} characters.")
        fields = json.loads(text.strip() or "{}", strict=False)
    except (ValueError, TypeError, RecursionError) as error:
        raise Refused(f"The arguments of {name} are not valid JSON ({error!s:.100}). Send one JSON object.") from None
    if not isinstance(fields, dict) or too_deep(fields):
        raise Refused(f"The arguments of {name} must be one JSON object, nested {MOST_NESTING} deep at most.")
    return fields


def checked(name: object, arguments: object, offered: Collection[str] = TOOLS) -> Arguments:
    """`arguments` is a mapping, or its JSON. For a name that is unknown, only the `offered` are suggested."""
    if not isinstance(name, str):
        raise Refused(f"A tool's name is text. Try {', '.join(offered)}.", 404)
    if name not in TOOLS:
        near = difflib.get_close_matches(name[:100], offered, n=2) or offered
        raise Refused(f"There is no tool {quoted(name)}. Try {', '.join(near)}.", 404)
    tool = TOOLS[name]
    needed = {key for key, each in tool.model_fields.items() if each.is_required()}
    try:
        return tool.model_validate(
            {k: v for k, v in _fields(name, arguments).items() if v not in (None, "") or k in needed}
        )
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc']))!a:.60}: {each['msg']}" for each in error.errors()[:3])
        takes = ", ".join(key + " (required)" * (key in needed) for key in tool.model_fields)
        raise Refused(f"{name} cannot take those arguments. {'; '.join(faults)}. It takes: {takes}.") from None


def paged(blocks: Iterable[str], page: int, most: int | None = None) -> str:
    """A page has whole blocks, `most` of them or fewer, unless one is longer than a page."""
    pages, left = list[list[str]](), 0
    for block in blocks:
        for part in _PART.findall(block):
            if len(part) >= left or len(pages[-1]) == most:
                pages.append([])
                left = _ROOM
            pages[-1].append(part)
            left -= len(part) + 1
    if not pages and page == 1:
        return "Nothing was found."
    if page > len(pages):
        raise Refused(f"There is no page {page}. The last is {max(1, len(pages))}.")
    more = f" Call again with page={page + 1} for more." * (page < len(pages))
    return "\n".join(pages[page - 1]) + f"\n[Page {page} of {len(pages)}.{more}]" * (len(pages) > 1)


def look(call: Arguments, patients: Callable[[], Sequence[Patient]], chart: Callable[[str], Chart | None]) -> str:
    """Carries out a call that reads. `chart` gives a patient's as the caller may see it, or None."""
    if isinstance(call, Submission):
        raise Refused("Nothing can be submitted outside an episode. Start one on a task's sample.", 409)
    if isinstance(call, SearchPatients):
        words = call.query.replace(",", " ").lower().split()
        return paged((str(each) for each in patients() if all(word in str(each).lower() for word in words)), call.page)
    assert isinstance(call, views.View)
    if not (found := chart(call.patient_id.strip().removeprefix("Patient/"))):
        cause = f"There is no patient {quoted(call.patient_id)} here" if call.patient_id else "This needs a patient_id"
        raise Refused(f"{cause}. search_patients gives the ids.", 404 if call.patient_id else 400)
    return paged(call.blocks(found), call.page, views.HITS if isinstance(call, views.SearchChart) else None)
