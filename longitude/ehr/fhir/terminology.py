"""$lookup, $expand and $validate-code, from the ontology. They know only the codes that it has."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Any

from longitude.ehr.errors import Refused, quoted
from longitude.ehr.fhir.criteria import folded
from longitude.ehr.fhir.search import MOST_COUNT, Pairs, whole_number
from longitude.ontology import Code, ontology
from longitude.ontology.concepts import CODE_SYSTEMS, ICD9, ICD10, Concept
from longitude.render.fhir.elements import OWN_SYSTEM

VALUE_SET = "urn:longitude:valueset:"
_NAMES = {url: name for name, url in (*CODE_SYSTEMS.items(), ("icd9cm", ICD9), ("icd10cm", ICD10))}
_NAMES[OWN_SYSTEM] = "longitude"
_EXPANDED = "2024-12-31T00:00:00-05:00"  # the end of the charts' decade, as no reply may depend on a clock
Json = dict[str, Any]


def _codes_of(concept: Concept) -> list[Code]:
    published = (Code(url, code) for url, name in _NAMES.items() for code in concept.all(name))
    return [*published, Code(OWN_SYSTEM, concept.id)]


@cache
def _concepts() -> dict[Code, list[Concept]]:
    """Two concepts may share a code."""
    concepts = defaultdict(list)
    for concept in ontology():
        for code in _codes_of(concept):
            concepts[code].append(concept)
    return dict(concepts)


def _given(operation: str, pairs: Pairs, needed: str, optional: str) -> Mapping[str, str]:
    given, known = dict(pairs), f"{needed} {optional}".split()
    for name in (name for name in given if name not in known):
        raise Refused(f"{operation} has no parameter {quoted(name)}. Use {', '.join(known)}.")
    if len(given) < len(pairs) or not all(given.values()) or not given.keys() >= set(needed.split()):
        raise Refused(f"{operation} needs {' and '.join(needed.split())}, and takes each parameter once, with a value.")
    return given


def _parameters(**values: str | bool | None) -> Json:
    given = ((name, value) for name, value in values.items() if value is not None)
    parameters = [{"name": name, "valueBoolean" if isinstance(v, bool) else "valueString": v} for name, v in given]
    return {"resourceType": "Parameters", "parameter": parameters}


def _system(url: str) -> str:
    if url not in _NAMES:
        raise Refused(f"There is no code system {quoted(url)} here. Choose among {', '.join(_NAMES)}.", 404)
    return url


def lookup(pairs: Pairs) -> Json:
    given = _given("$lookup", pairs, "system code", "")
    if not (concepts := _concepts().get(Code(_system(given["system"]), given["code"]))):
        raise Refused(
            f"The ontology has no code {quoted(given['code'])} in that system. It may be valid elsewhere.", 404
        )
    reply = _parameters(name=_NAMES[given["system"]], display=concepts[0].name)
    for name in list(dict.fromkeys(name for each in concepts for name in each.names))[1:]:
        reply["parameter"].append({"name": "designation", "part": [{"name": "value", "valueString": name}]})
    return reply


def _value_set(url: str) -> list[Code]:
    """A class of the ontology, or all that it has of one code system."""
    if url.startswith(VALUE_SET) and (name := url.removeprefix(VALUE_SET)) in ontology():
        return list(dict.fromkeys(code for each in ontology().members(name) for code in _codes_of(ontology()[each])))
    if (system := url.removesuffix("?fhir_vs").removesuffix("/vs")) in _NAMES:
        return sorted(code for code in _concepts() if code.system == system)
    raise Refused(
        f"There is no value set {quoted(url)}. Give a code system, or {VALUE_SET} and a class, as statin.", 404
    )


def expand(pairs: Pairs) -> Json:
    given = _given("$expand", pairs, "url", "filter count offset")
    count, offset = (whole_number(name, given.get(name, usual)) for name, usual in (("count", "100"), ("offset", "0")))
    wanted = folded(given.get("filter", "")).split()

    def matches(code: Code) -> bool:
        text = folded(" ".join([code.code, *(name for each in _concepts()[code] for name in each.names)]))
        return all(word in text for word in wanted)

    codes = list(filter(matches, _value_set(given["url"])))
    shown = [
        each._asdict() | {"display": _concepts()[each][0].name} for each in codes[offset:][: min(count, MOST_COUNT)]
    ]
    expansion = {"timestamp": _EXPANDED, "total": len(codes), "offset": offset} | ({"contains": shown} if shown else {})
    return {"resourceType": "ValueSet", "url": given["url"], "status": "active", "expansion": expansion}


def _validated(code: Code, among: list[Code], display: str | None) -> Json:
    if code not in among:
        return _parameters(result=False, message="The code is not among those that the ontology has there.")
    concepts = _concepts()[code]
    named = display is None or folded(display) in {folded(name) for each in concepts for name in each.names}
    return _parameters(result=named, display=concepts[0].name, message=None if named else "That is not its display.")


def validate_in_system(pairs: Pairs) -> Json:
    given = _given(
        "$validate-code", [("url" if name == "system" else name, v) for name, v in pairs], "url code", "display"
    )
    return _validated(Code(_system(given["url"]), given["code"]), _value_set(given["url"]), given.get("display"))


def validate_in_value_set(pairs: Pairs) -> Json:
    given = _given("$validate-code", pairs, "url system code", "display")
    return _validated(Code(given["system"], given["code"]), _value_set(given["url"]), given.get("display"))


OPERATIONS = {
    ("CodeSystem", "lookup"): lookup,
    ("CodeSystem", "validate-code"): validate_in_system,
    ("ValueSet", "expand"): expand,
    ("ValueSet", "validate-code"): validate_in_value_set,
}
