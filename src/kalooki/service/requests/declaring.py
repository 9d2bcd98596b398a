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


@dataclass(frozen=True, eq=False)
class Rate:
    """A decorator: one address may make `most` requests of this rate in so many `seconds`."""

    most: int
    seconds: int

    def __call__(self, request: R) -> R:
        vars(request)["rate"] = self
        return request


def rate_of(request: Request) -> Rate | None:
    """None for a request that counts only toward the limit on all requests."""
    return getattr(request, "rate", None)


# Each limit is far above what a family needs, even when all its phones share one IP address.
NEW_TABLES = Rate(120, 600)
GUESSES = Rate(30, 600)
HINTS = Rate(300, 60)


@dataclass(frozen=True)
class Within:
    """Bounds on a number or a length. The server and the pocket app check them before the call."""

    least: int
    most: int


Short = Annotated[str, Within(0, 200)]
