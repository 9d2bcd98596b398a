"""Each request is a typed function of the service and plain JSON values.

`api` holds the public ones. Those marked `@for_page` are the page's, which asks them by name.
"""

from kalooki.service.requests import (
    arranging,
    coaching,
    daily,
    drafting,
    games,
    lesson,
    pad_page,
    playing,
    puzzles,
    seating,
)
from kalooki.service.requests.declaring import PAGE_REQUESTS

__all__ = [
    "PAGE_REQUESTS",
    "arranging",
    "coaching",
    "daily",
    "drafting",
    "games",
    "lesson",
    "pad_page",
    "playing",
    "puzzles",
    "seating",
]
