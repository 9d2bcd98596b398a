"""Remembering a browser's seats by a cookie, since Safari clears what scripts store.

The cookie does one thing: it fetches that browser's tokens. Everything else takes a token.
"""

import re
import secrets
from asyncio import to_thread
from typing import Annotated

from kalooki.server.site import Call
from kalooki.service.requests.asking import Within
from kalooki.service.requests.games import HeldSeat
from kalooki.store.held_seats import remember
from kalooki.tables.problems import Problem

PATH = "/ui/held_seats"
_COOKIE = "kalooki"
_KEPT_SECONDS = 400 * 86_400  # the longest that browsers allow
_WORD = re.compile(r"[\w-]{0,64}", re.ASCII)


async def held_seats(
    call: Call,
    hold: Annotated[list[HeldSeat], Within(0, 100)],
    forget: Annotated[list[str], Within(0, 100)],
) -> list[HeldSeat]:
    """The seats that this browser holds, newest first, after these changes."""
    # To a cookie, another port of this host is the same site. But no other origin can add a
    # header without asking first, and it is never allowed to.
    if "X-Kalooki" not in call.request.headers or not call.site.is_own_origin(call.request):
        raise Problem("foreign-page")
    cookie = call.request.cookies.get(_COOKIE, "")
    if not re.fullmatch("[0-9a-f]{64}", cookie):
        cookie = secrets.token_hex(32)
    tokens = {seat["table"]: seat["token"] for seat in hold}
    sound = {
        t: token for t, token in tokens.items() if _WORD.fullmatch(t) and _WORD.fullmatch(token)
    }
    gone = list(filter(_WORD.fullmatch, forget))
    held = await to_thread(remember, call.site.log.database, cookie, sound, gone)
    secure = "; Secure" * (call.site.scheme(call.request) == "https")
    terms = f"Path={PATH}; Max-Age={_KEPT_SECONDS}; HttpOnly; SameSite=Strict{secure}"
    call.headers["Set-Cookie"] = f"{_COOKIE}={cookie}; {terms}"
    return [{"table": table, "token": token} for table, token in held.items()]


ROUTES = [held_seats]
