"""The keys with which someone becomes a person on a private server."""

from contextlib import suppress

from kalooki.clubs import membership
from kalooki.clubs.club import Club
from kalooki.clubs.events import CLUB
from kalooki.log.errors import RequestError
from kalooki.server.http.context import RequestContext
from kalooki.service.client import client_owns_server
from kalooki.service.rematches import newest_id
from kalooki.service.requests.declaring import GUESSES
from kalooki.store.listings import open_logs
from kalooki.store.people import owner_links


async def check_key(call: RequestContext, key: str | None, person: str) -> Club | None:
    """Returns the club, if it is a club's invitation. `person` is who is about to be made."""
    if not call.site.settings.private or client_owns_server.get():
        return None
    if not key:
        raise RequestError("private")
    with suppress(RequestError):
        if not (await call.service.tables.get(await newest_id(call.service, key))).table.club:
            return None
    call.site.limits.spend(GUESSES, call.site.address(call.request))
    if await call.query(owner_links.is_open, key, call.now, person):
        return None
    # Only the family makes clubs here, so they are few.
    for club in await call.query(open_logs, CLUB.name):
        with suppress(RequestError):
            membership.check_invitation(found := (await call.service.clubs.get(club)).latest, key)
            return found
    raise RequestError("private", "bad-key")
