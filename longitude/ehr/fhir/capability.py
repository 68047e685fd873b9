"""The CapabilityStatement, made from the tables that the routes themselves use."""

from __future__ import annotations

from typing import Any

from longitude.access.parameters import PARAMETERS, Parameter
from longitude.ehr.fhir.terminology import OPERATIONS
from longitude.version import __version__


def _parameter(name: str, parameter: Parameter) -> dict[str, str]:
    own = {} if parameter.standard else {"documentation": f"On this server, it searches {parameter.paths[0]}."}
    return {"name": name, "type": parameter.type, **own}


def _resource(kind: str) -> dict[str, Any]:
    parameters = PARAMETERS.get(kind, {})
    operations = [name for owner, name in (*OPERATIONS, ("Patient", "everything")) if owner == kind]
    fields = {
        "interaction": [{"code": "read"}, {"code": "search-type"}] if parameters else [],
        "searchInclude": [f"{kind}:{name}" for name, each in parameters.items() if each.type == "reference"],
        "searchParam": [_parameter(*each) for each in parameters.items()],
        "operation": [
            {"name": name, "definition": f"http://hl7.org/fhir/OperationDefinition/{kind}-{name}"}
            for name in operations
        ],
    }
    return {"type": kind} | {name: value for name, value in fields.items() if value}


def capability(base: str) -> dict[str, Any]:
    kinds = dict.fromkeys([*PARAMETERS, *(owner for owner, _ in OPERATIONS)])
    return {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": "2024-12-31",
        "kind": "instance",
        "software": {"name": "Longitude", "version": __version__},
        "implementation": {"description": "Synthetic patients, read-only", "url": base},
        "fhirVersion": "4.0.1",
        "format": ["json"],
        "rest": [
            {
                "mode": "server",
                "security": {"description": "A bearer token for each role, which decides what can be seen."},
                "resource": [_resource(kind) for kind in kinds],
            }
        ],
    }
