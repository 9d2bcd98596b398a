"""A request's arguments, checked against its function's signature."""

import inspect
from collections.abc import Collection
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

import msgspec

from kalooki.log.errors import RequestError
from kalooki.server.http.limits import BODY_KB
from kalooki.service.requests.declaring import Request, Within
from kalooki.words import quoted


class Arguments:
    """Unknown keys are ignored, and types are never coerced."""

    def __init__(self, request: Request, given_apart: Collection[str] = ()) -> None:
        hints = get_type_hints(request, include_extras=True)
        _context, *parameters = inspect.signature(request).parameters.values()
        fields: list[Any] = [
            (each.name, _checked(hints[each.name]), each.default)[
                : 2 + (each.default != each.empty)
            ]
            for each in parameters
            if each.name not in given_apart
        ]
        name = request.__name__.title().replace("_", "") + "Body"
        self.shape: type[msgspec.Struct] = msgspec.defstruct(name, fields)
        self.answer = hints["return"]
        # Only an argument that is declared to be long, such as a file, widens the usual limit.
        longest = [get_args(hint)[1].most for hint in hints.values() if _is_long_text(hint)]
        self.kilobytes = BODY_KB + sum(longest) // 1024

    def read(self, body: object) -> dict[str, Any]:
        try:
            return msgspec.structs.asdict(msgspec.convert(body, self.shape))
        except (msgspec.ValidationError, UnicodeError) as error:
            raise RequestError("bad-request", cause=quoted(error, 120)) from None


def _is_long_text(hint: Any) -> bool:
    return (
        get_origin(hint) is Annotated and get_args(hint)[0] is str and get_args(hint)[1].most > 1024
    )


def _checked(hint: Any) -> Any:
    """The same type, with its bounds in msgspec's terms."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated and isinstance(bounds := parts[1], Within):
        names = ("ge", "le") if parts[0] is int else ("min_length", "max_length")
        limits: Any = dict(zip(names, (bounds.least, bounds.most), strict=True))
        return Annotated[_checked(parts[0]), msgspec.Meta(**limits)]
    return origin[tuple(map(_checked, parts))] if origin in (list, Union) else hint
