"""Remembering a browser's seats and belongings by a cookie, since Safari clears what scripts store.

The cookie only fetches those. Everything else takes a token.
"""

import re
import secrets
from asyncio import to_thread
from typing import Annotated, TypedDict

from kalooki.log.errors import RequestError
from kalooki.server.http.context import RequestContext
from kalooki.service.requests.declaring import Rate, Request, Within
from kalooki.service.requests.games import HeldSeat
from kalooki.store.belongings import read_belongings, save_belongings
from kalooki.store.held_seats import update_held_seats

PATH = "/ui/held_seats"
_COOKIE = "kalooki"
_KEPT_SECONDS = 400 * 86_400  # the longest that browsers allow
_WORD = re.compile(r"[\w-]{0,64}", re.ASCII)
LONGEST_BELONGINGS = 128 * 1024
# Cookies can be made up, and the room for browsers is shared by all.
NEW_BROWSERS = Rate(100, 86_400)


class Belongings(TypedDict):
    text: str | None


async def held_seats(
    call: RequestContext,
    hold: Annotated[list[HeldSeat], Within(0, 100)],
    forget: Annotated[list[str], Within(0, 100)],
) -> list[HeldSeat]:
    """The seats that this browser holds, newest first, after these changes."""
    if not (cookie := _cookie(call)):
        # Nothing is stored for a client that may never send the cookie back. The page asks again.
        cookie, hold, forget = secrets.token_hex(32), [], []
    tokens = {seat["table"]: seat["token"] for seat in hold}
    sound = {
        t: token for t, token in tokens.items() if _WORD.fullmatch(t) and _WORD.fullmatch(token)
    }
    gone = list(filter(_WORD.fullmatch, forget))
    held = await to_thread(update_held_seats, call.site.store.database, cookie, sound, gone)
    secure = "; Secure" * (call.site.scheme(call.request) == "https")
    terms = f"Path={PATH}; Max-Age={_KEPT_SECONDS}; HttpOnly; SameSite=Strict{secure}"
    call.headers["Set-Cookie"] = f"{_COOKIE}={cookie}; {terms}"
    return [{"table": table, "token": token} for table, token in held.items()]


async def belongings(call: RequestContext) -> Belongings:
    """What this browser last asked to have kept."""
    if not (cookie := _cookie(call)):
        return {"text": None}
    return {"text": await to_thread(read_belongings, call.site.store.database, cookie)}


@Rate(200, 600)
async def keep_belongings(
    call: RequestContext, text: Annotated[str, Within(0, LONGEST_BELONGINGS)]
) -> dict[str, str]:
    """Replaces what is kept for this browser."""
    if not (cookie := _cookie(call)):
        raise RequestError("bad-request", "no-cookie")
    site = call.site
    if await to_thread(read_belongings, site.store.database, cookie) is None:
        site.limits.spend(NEW_BROWSERS, site.address(call.request))
    await to_thread(save_belongings, site.store.database, cookie, text)
    return {}


def _cookie(call: RequestContext) -> str | None:
    # SameSite does not stop a page on another port of this host. So a custom header is required:
    # another origin needs a CORS preflight to send it, and this server never grants one.
    if "X-Kalooki" not in call.request.headers or not call.site.is_own_origin(call.request):
        raise RequestError("foreign-page")
    cookie = call.request.cookies.get(_COOKIE, "")
    return cookie if re.fullmatch("[0-9a-f]{64}", cookie) else None


# Browsers send the cookie only to `PATH` and below it.
ROUTES: dict[str, Request] = {
    PATH: held_seats,
    f"{PATH}/belongings": belongings,
    f"{PATH}/keep_belongings": keep_belongings,
}
