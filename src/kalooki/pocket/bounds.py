"""The bounds in a request's signature. Types need no check: only the app's own page can ask."""

from collections.abc import Mapping
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from kalooki.log.errors import RequestError
from kalooki.service.requests.declaring import Request, Within


def check_bounds(request: Request, arguments: Mapping[str, Any]) -> None:
    for name, value in arguments.items():
        if not _fits(value, _hints(request).get(name)):
            raise RequestError("bad-request", cause=name)


@cache
def _hints(request: Request) -> dict[str, Any]:
    return get_type_hints(request, include_extras=True)


def _fits(value: Any, hint: Any) -> bool:
    if value is None:
        return True
    if isinstance(hint, Within):
        return hint.least <= (value if isinstance(value, int) else len(value)) <= hint.most
    values = value if get_origin(hint) is list else [value]
    return all(_fits(each, part) for part in get_args(hint) for each in values)
