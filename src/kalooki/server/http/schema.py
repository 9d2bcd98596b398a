"""The routes as an OpenAPI document, made from the requests' signatures."""

import inspect
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec

from kalooki.cards.house_rules import OPTIONS, Option
from kalooki.server.http.responses import Error
from kalooki.server.http.routes import PAGE_ROUTES, PUBLIC_ROUTES, Route
from kalooki.service.answers import ErrorJson

_REFERENCE = "#/components/schemas/{name}"
_EXAMPLES = {
    "create_table": {"name": "Ala", "seats": ["human", "normal"], "rules": {"opening": 51}},
    "take_seat": {"name": "Bartek"},
    "create_person": {"name": "Ala"},
    "create_club": {"name": "Sunday cards"},
    "write_at_table": {"text": "Well played!"},
    "write_in_club": {"text": "Who plays tonight?"},
    "make_move": {"number": 0, "move": "draw"},
    "create_pad": {"names": ["Ala", "Ola"], "limit": 150},
    "put_deal": {"winner": 0, "ending": "out", "hands": [None, "Ah Joker"]},
}


def public_schema() -> dict[str, Any]:
    return _document(PUBLIC_ROUTES, [])


def whole_schema() -> dict[str, Any]:
    """With the page's own routes: its types are generated from this."""
    return _document(PUBLIC_ROUTES + PAGE_ROUTES, [ErrorJson])


def _document(routes: Sequence[Route], more: Sequence[type]) -> dict[str, Any]:
    kinds = [Error, *more]
    kinds += [route.arguments.answer for route in routes]
    kinds += [route.arguments.shape for route in routes if route.has_body]
    found, components = msgspec.json.schema_components(kinds, ref_template=_REFERENCE)
    schemas = dict(zip(kinds, found, strict=True))
    rules = {name: _option(option) for name, option in OPTIONS.items()}
    components["HouseRules"] = {"type": "object", "properties": rules, "required": list(rules)}
    components["ViewJson"]["properties"]["rules"] = {"$ref": _REFERENCE.format(name="HouseRules")}
    paths: dict[str, dict[str, Any]] = {route.path: {} for route in routes}
    for route in routes:
        paths[route.path][route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "kalooki", "version": version("kalooki")},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {
                name: {"type": "http", "scheme": "bearer"} for name in ("seat", "person")
            },
        },
    }


def _option(option: Option) -> dict[str, Any]:
    if isinstance(option.default, bool):
        return {"type": "boolean"}
    if option.choices:
        return {"type": "string", "enum": list(option.choices)}
    return {"type": "integer", "minimum": option.least, "maximum": option.most}


def _operation(route: Route, schemas: dict[Any, Any]) -> dict[str, Any]:
    def content(kind: object) -> dict[str, Any]:
        return {"text/plain" if kind is str else "application/json": {"schema": schemas[kind]}}

    error = {"description": "An error", "content": content(Error)}
    success = {"description": "The answer", "content": content(route.arguments.answer)}
    operation: dict[str, Any] = {
        "operationId": route.request.__name__ + "_ui" * route.path.startswith("/ui/"),
        "description": inspect.getdoc(route.request) or "",
        "responses": {str(route.status): success, "4XX": error, "503": error},
    }
    for name, kind in route.in_path.items():
        part = {"name": name, "in": "path", "required": True, "schema": msgspec.json.schema(kind)}
        operation.setdefault("parameters", []).append(part)
    if route.has_body:
        body = content(route.arguments.shape)
        if example := _EXAMPLES.get(route.request.__name__):
            body["application/json"]["example"] = example
        operation["requestBody"] = {"required": True, "content": body}
    if route.needs_person:
        operation["security"] = [{"person": []}]
    elif route.path.startswith(("/api/tables", "/api/pads")):
        # Spectators may look, and do nothing else.
        anyone: list[object] = [{}] * (route.method == "GET" or not route.bearer)
        operation["security"] = [*[{"seat": []}] * route.bearer, {"person": []}, *anyone]
    return operation
