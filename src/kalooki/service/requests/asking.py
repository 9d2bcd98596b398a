"""How a request is declared."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

Request = Callable[..., Awaitable[Any]]
R = TypeVar("R", bound=Request)

PAGE_REQUESTS: dict[str, Request] = {}


def for_page(request: R) -> R:
    PAGE_REQUESTS[request.__name__] = request
    return request


@dataclass(frozen=True)
class Within:
    """Bounds on a number or a length, which a home checks before the request sees the value."""

    least: int
    most: int


Short = Annotated[str, Within(0, 200)]
