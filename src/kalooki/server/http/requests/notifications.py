"""Subscribing a device to notifications, and what waits for a person."""

from typing import Annotated, Literal, TypedDict

from kalooki.log.errors import RequestError
from kalooki.server.http.context import RequestContext, host_name
from kalooki.server.http.requests.declaring import for_served_page
from kalooki.server.http.requests.me import open_clubs
from kalooki.server.http.responses import language_of
from kalooki.server.push.endpoints import allowed_origin
from kalooki.server.push.quiet_hours import is_zone
from kalooki.service.requests.declaring import Rate, Short, Within
from kalooki.store.people.holdings import awaited_turns
from kalooki.store.people.messages import with_unread
from kalooki.store.push import subscriptions
from kalooki.words import language_named

SUBSCRIBING = Rate(300, 600)

Hour = Annotated[int, Within(0, 23)]


class BrowserKeys(TypedDict):
    p256dh: str
    auth: str


class PushKey(TypedDict):
    """The `applicationServerKey` to subscribe with."""

    key: str


class Unsubscribed(TypedDict):
    status: Literal["off"]


class Waiting(TypedDict):
    """The tables where it is my move and that matters to someone, and the chats with news."""

    turns: list[str]
    unread: list[str]


@for_served_page
async def push_key(call: RequestContext) -> PushKey:
    """The same for everyone, and for as long as the database lasts."""
    await call.service.callers.person()
    return {"key": (await call.site.sender.signer()).public_key}


@for_served_page
@SUBSCRIBING
async def subscribe(
    call: RequestContext,
    endpoint: Annotated[str, Within(1, 4096)],
    keys: BrowserKeys,
    language: Short | None = None,
    zone: Short = "UTC",
    quiet: Annotated[list[Hour], Within(2, 2)] | None = None,
) -> PushKey:
    """The body is a browser's `PushSubscription`, at a push service that this server allows.

    `quiet` has the hours at which notifications stop and start again, in an IANA time `zone`.
    """
    from kalooki.server.push.keys import are_browser_keys

    caller, site = await call.service.callers.person(), call.site
    if not allowed_origin(endpoint, site.settings.push_hosts):
        raise RequestError("bad-subscription", "unknown-push-service")
    if not are_browser_keys(keys["p256dh"], keys["auth"]):
        raise RequestError("bad-subscription")
    if not is_zone(zone):
        raise RequestError("bad-request", cause="zone: not the name of a time zone")
    contact = f"https://{host_name(call.request)[:253]}"
    spoken = language_named(language or "") or language_of(call.request)
    new = subscriptions.Subscription(
        endpoint, keys["p256dh"], keys["auth"], site.public_url or contact, zone, spoken, quiet
    )
    await call.query(subscriptions.subscribe, caller.person.id, caller.device.id, new, call.now)
    site.store.has_news.set()
    return await push_key(call)


@for_served_page
async def unsubscribe(call: RequestContext) -> Unsubscribed:
    """Stops the notifications of the token's device."""
    caller = await call.service.callers.person()
    await call.query(subscriptions.unsubscribe_device, caller.person.id, caller.device.id)
    return {"status": "off"}


@for_served_page
async def waiting_for_me(call: RequestContext) -> Waiting:
    caller = await call.service.callers.person()
    clubs, turns = await open_clubs(call, caller), await call.query(awaited_turns, caller.person.id)
    return {
        "turns": [each.id for each in turns if not each.club or each.club in clubs],
        "unread": await call.query(with_unread, caller.person.id, list(clubs)),
    }
