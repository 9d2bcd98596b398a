"""Telling a browser who it is. A cookie keeps its token, since Safari clears what scripts store.

The cookie only fetches the token. Everything else takes that in a header.
"""

import re
from contextlib import suppress
from typing import Annotated, TypedDict

from kalooki.log.errors import RequestError
from kalooki.log.names import clean_name
from kalooki.log.tokens import chosen_token_hash, token_hash
from kalooki.people.devices import make_owner, person_id
from kalooki.people.person import DeviceKind
from kalooki.people.tokens import device_token
from kalooki.server.http.access import Access, access_of
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import NEW_PEOPLE
from kalooki.server.http.requests.entering import check_key
from kalooki.server.http.requests.me import Profile, make_person, profile_of
from kalooki.server.http.requests.my_seats import hold_seat
from kalooki.service.callers import SignedIn
from kalooki.service.client import client_owns_server, client_token
from kalooki.service.requests.declaring import Short, Within
from kalooki.store.people.held_seats import delete_held_seats, read_held_seats

# Format 2 set its cookie for this path, and browsers send it only there and below.
_COOKIE, _COOKIE_PATH = "kalooki", "/ui/held_seats"
PATH = f"{_COOKIE_PATH}/sign_in"
_KEPT_SECONDS = 400 * 86_400  # the longest that browsers allow
_OLD_SEATS_AT_ONCE = 25

Secret = Annotated[str, Within(48, 64)]


class Browser(TypedDict):
    """With `more`, some of its seats of format 2 are still to be moved, so it should ask again."""

    token: str | None
    profile: Profile | None
    more: bool
    access: Access
    backup_failed: bool  # said only to the owner


async def sign_in(
    call: RequestContext,
    secret: Secret | None,
    name: Short,
    kind: DeviceKind,
    former: Annotated[list[Short], Within(0, 5)],
    key: Short | None = None,
) -> Browser:
    """The person of the header, or else of the cookie. With a `secret`, there is one in any case.

    `name` is what the browser was called before it was a person. `former` are tokens that it was
    told were unknown, as happens while another database is served at this address. A private
    server makes a person only for a `key`, or for a browser that held seats in format 2.
    """
    cookie = _cookie(call)
    caller = await _first_valid(call, client_token.get(), *former, cookie)
    old_seats: dict[str, str | None] = {}
    if re.fullmatch("[0-9a-f]{64}", cookie):
        # So that a repeat, another tab and another port all come to the same person.
        derived = token_hash(f"device {cookie}")
        caller = caller or await _first_valid(call, device_token(person_id(derived), derived))
        if old_seats := await call.query(read_held_seats, cookie, _OLD_SEATS_AT_ONCE):
            secret = derived
    if secret and not caller:
        chosen_token_hash(secret)
        call.site.limits.spend(NEW_PEOPLE, call.site.address(call.request))
        if not old_seats:
            await check_key(call, key, person_id(secret))
        made = await make_person(call, _usable(name), secret, kind)
        caller = await _first_valid(call, made["token"])
    access = await access_of(call, caller)
    is_failing = access == "owner" and bool(call.site.backups.status()[1])
    answer: Browser = {
        "token": None,
        "profile": None,
        "more": False,
        "access": access,
        "backup_failed": is_failing,
    }
    if not caller:
        # An answer with no person may cross one with a new person, so it leaves the cookie alone.
        return answer
    if client_owns_server.get() and call.site.settings.private:
        # So that their other devices are let in too.
        await call.service.people.change(
            await call.service.people.get(caller.person.id), make_owner
        )
    for table, token in old_seats.items():
        if token is not None:
            await hold_seat(call, caller, table, token)
    if old_seats:
        await call.query(delete_held_seats, cookie, list(old_seats))
    if not (more := len(old_seats) == _OLD_SEATS_AT_ONCE):
        secure = "; Secure" * (call.site.scheme(call.request) == "https")
        terms = f"Path={_COOKIE_PATH}; Max-Age={_KEPT_SECONDS}; HttpOnly; SameSite=Strict{secure}"
        call.headers["Set-Cookie"] = f"{_COOKIE}={client_token.get()}; {terms}"
    return {
        **answer,
        "token": client_token.get(),
        "profile": profile_of(caller.person),
        "more": more,
    }


async def _first_valid(call: RequestContext, *tokens: str | None) -> SignedIn | None:
    """It stays the request's token."""
    for token in tokens:
        client_token.set(token)
        try:
            if caller := await call.service.callers.signed_in():
                return caller
        except RequestError as error:
            if error.code != "bad-token":
                raise
    return None


def _usable(name: str) -> str | None:
    with suppress(RequestError):
        return clean_name(name)
    return None


def _cookie(call: RequestContext) -> str:
    # SameSite does not stop a page on another port of this host. So a custom header is required:
    # another origin needs a CORS preflight to send it, and this server never grants one.
    if "X-Kalooki" not in call.request.headers or not call.site.is_own_origin(call.request):
        raise RequestError("foreign-page")
    return call.request.cookies.get(_COOKIE, "")
