"""The strategies that ship with the package."""

from __future__ import annotations

import re

import json_repair

from longitude.evaluate.retrieval.chunks import excerpts
from longitude.evaluate.strategies.item import Item
from longitude.evaluate.strategies.model import Model
from longitude.scoring.answers import is_undetermined
from longitude.scoring.reply import parse_reply

ROUNDS, QUERIES = 3, 5
GUESS = "The record itself is not available. Give the likeliest answer all the same, with no evidence."
ROUTE = (
    "A fact that they lack may well be elsewhere in the record. If they do not hold all that the answer needs, "
    'the answer is "unanswerable", and the whole record will be read.'
)
SEARCH = (
    "If they may not hold all that the answer needs, you can search the record instead of answering. Reply with "
    f'{{"search": [up to {QUERIES} queries]}}, each a few words that the documents themselves might use. '
    "Searches left: {left}."
)
FOUND, LAST = "The search found these further excerpts.", "No search is left. Answer now, in the form asked for."
_SEARCH = re.compile(r"""[{,]\s*["']?search["']?\s*:(?=\s*[\["'])""", re.IGNORECASE)
_GIVES_UP = re.compile(r"unanswerable|can ?not be (?:determined|answered)", re.IGNORECASE)


def long_context(item: Item, model: Model) -> str:
    return model.ask(item.messages())


def question_only(item: Item, model: Model) -> str:
    return model.ask(item._prompt("", GUESS))


def retrieval(item: Item, model: Model) -> str:
    return model.ask(item.messages(item.search()))


def self_route(item: Item, model: Model) -> str:
    reply = model.ask(item.messages(item.search(), note=ROUTE))
    return long_context(item, model) if _unanswerable(reply) else reply


def iterative(item: Item, model: Model) -> str:
    shown = item.search()
    talk = item.messages(shown, note=_offer(ROUNDS))
    for left in reversed(range(ROUNDS)):
        reply = model.ask(talk, cache=True)
        if not (queries := _queries(reply)):
            return reply
        found = item.search(*queries, without=shown)
        shown += found
        results = f"{FOUND}\n\n{excerpts(found)}" if found else "The search found nothing new.\n\n"
        talk += [{"role": "assistant", "content": reply}, {"role": "user", "content": results + _offer(left)}]
    return model.ask(talk)


def _offer(left: int) -> str:
    return SEARCH.replace("{left}", str(left)) if left else LAST


def _unanswerable(reply: str) -> bool:
    """
    >>> _unanswerable('It seemed unanswerable at first. {"answer": 4}'), _unanswerable("Unanswerable.")
    (False, True)
    """
    final = parse_reply(reply)
    if not final:
        return bool(_GIVES_UP.search(reply))
    if final.answer is None:
        return True
    parts = final.answer.values() if isinstance(final.answer, dict) else [final.answer]
    texts = [each for part in parts for each in (part if isinstance(part, list) else [part]) if isinstance(each, str)]
    return any(is_undetermined(text) or _GIVES_UP.search(text) for text in texts)


def _queries(reply: str) -> list[str]:
    """Those of the reply's last search, unless an answer follows it.

    >>> _queries("Let me look. {'search': ['lithium', 'calcium, urine',]}")
    ['lithium', 'calcium, urine']
    >>> _queries('```json\\n{"why": "a gap", "search": ["K [low]"]}\\n``` Then {I} will see.')
    ['K [low]']
    """
    searches = list(_SEARCH.finditer(reply))
    if not searches or re.search(r"""[{,]\s*["']?answer["']?\s*:""", reply[searches[-1].end() :]):
        return []
    try:
        read = json_repair.loads('{"search":' + reply[searches[-1].end() :][:5000])
    except (ValueError, RecursionError):
        return []
    fields = read[0] if isinstance(read, list) and read else read
    queries = fields.get("search", []) if isinstance(fields, dict) else []
    return [str(each) for each in (queries if isinstance(queries, list) else [queries]) if str(each).strip()][:QUERIES]
