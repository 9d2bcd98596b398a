"""The requests that only a server can answer, since they need HTTP or its database.

Those marked `@for_served_page` are the page's. The docstrings of the public ones describe the API.
"""

from kalooki.server.http.requests import (
    chat,
    clubs,
    cookie,
    devices,
    links,
    me,
    my_data,
    my_seats,
    notifications,
    owner,
    standings,
)
from kalooki.server.http.requests.declaring import SERVED_PAGE_REQUESTS

__all__ = [
    "SERVED_PAGE_REQUESTS",
    "chat",
    "clubs",
    "cookie",
    "devices",
    "links",
    "me",
    "my_data",
    "my_seats",
    "notifications",
    "owner",
    "standings",
]
