"""Who is asking, and whether they may see what belongs to a club."""

from collections.abc import Callable
from dataclasses import dataclass

from kalooki.log.errors import RequestError
from kalooki.log.holders import Holder
from kalooki.people import recovery
from kalooki.people.person import Device, Person
from kalooki.people.tokens import PersonToken, read_token, seat_token
from kalooki.service.cached_log import CachedLog
from kalooki.service.client import client_token
from kalooki.service.club_cache import CachedClub, ClubCache
from kalooki.service.log_cache import LogCache
from kalooki.service.ports import ServiceConfig
from kalooki.tables.table import Table

# In place of a token, the page says this for the person whose token is in its header.
MINE = "mine"
# After a token, on a device that is passed round, the page says whose turn it is: "TOKEN.2".
_SEAT_MARK = "."


@dataclass(frozen=True)
class Caller:
    """Someone who has shown a token, which is not yet known to open anything."""

    holder: Holder
    acts_for: str  # on a device that is passed round, a seat's number

    def seat_at(self, table: Table) -> int | None:
        if (seat := self._own_seat(table)) is None or not self.acts_for:
            return seat
        people = [str(number) for number, each in enumerate(table.seats) if each.is_taken]
        if not (table.one_device and seat == 0 and self.acts_for in people):
            raise RequestError("bad-token")
        return int(self.acts_for)

    def _own_seat(self, table: Table) -> int | None:
        if (seat := table.seat_held_by(self.holder)) is None:
            raise RequestError("bad-token")
        return seat


@dataclass(frozen=True)
class SignedIn(Caller):
    """A person, on one of their devices. Where they have no seat, they watch."""

    person: Person
    device: Device

    def token_for(self, place: str) -> str:
        return seat_token(self.person, self.device, place)

    def may_enter(self, club: str) -> bool:
        """Whether this device may, given that the person is a member."""
        recovering = self.person.recovery if self.device.vouched else None
        return not (recovering and club in recovering.closed_clubs)

    def _own_seat(self, table: Table) -> int | None:
        running = table.status == "playing"
        if running and not recovery.may_see_hand(self.person, self.device, table.dealt or 0):
            return None
        return table.seat_held_by(self.holder)


class Callers:
    def __init__(
        self, people: LogCache[Person, CachedLog[Person]], clubs: ClubCache, config: ServiceConfig
    ) -> None:
        self._people, self._clubs, self._config = people, clubs, config
        # Each is called for every request of a person's.
        self.listeners: list[Callable[[SignedIn], object]] = []

    async def at(self, place: str, club: str | None, token: str | None) -> Caller | None:
        """Who is at a table or a pad. With no `token`, that is whoever is signed in, if anyone."""
        caller: Caller | None
        if token is None:
            caller = await self.signed_in(place)
        else:
            token, _, acts_for = token.partition(_SEAT_MARK)
            token = (client_token.get() or "") if token == MINE else token
            if found := read_token(token):
                caller = await self._identify(found, place, acts_for)
            else:
                caller = Caller(Holder.of_token(token), acts_for)
        if club:
            await self.admit(club, caller)
        return caller

    async def signed_in(self, place: str | None = None) -> SignedIn | None:
        """The request's person. A token for one table or pad counts only at that `place`."""
        found = read_token(client_token.get() or "")
        if not found or (found.kind == "seat" and not place):
            return None
        return await self._identify(found, place, "")

    async def person(self) -> SignedIn:
        if not (caller := await self.signed_in()):
            raise RequestError("no-token")
        return caller

    async def device(self, person: str, device: str) -> SignedIn:
        """As if that device were asking. This is not a use of it."""
        found = (await self._people.get(person)).latest
        if not (own := next((each for each in found.devices if each.id == device), None)):
            raise RequestError("bad-token", "signed-out")
        return SignedIn(Holder(person=person), "", found, own)

    async def member(self, club: str) -> tuple[SignedIn, CachedClub]:
        caller = await self.person()
        return caller, await self.admit(club, caller)

    async def admit(self, club: str, caller: Caller | None) -> CachedClub:
        if not isinstance(caller, SignedIn):
            raise RequestError("no-token", "members-only")
        cached = await self._clubs.get(club)
        if caller.person.id not in cached.latest.members:
            raise RequestError("members-only")
        if not caller.may_enter(club):
            raise RequestError("members-only", "club-closed")
        return cached

    def note_request(self, caller: Caller | None) -> None:
        if isinstance(caller, SignedIn):
            for listener in self.listeners:
                listener(caller)

    async def _identify(self, token: PersonToken, place: str | None, acts_for: str) -> SignedIn:
        refusal = RequestError("bad-token", "signed-out" if token.kind == "person" else "")
        try:
            cached = await self._people.get(token.person)
        except RequestError as error:
            raise refusal if error.code == self._people.kind.not_found else error from None
        if cached.latest.recovery and (used := token.device_of(cached.latest, place)):
            now = self._config.unix_time()
            await self._people.change(cached, lambda c: recovery.note_use(c, used.token, now))
        if not (device := token.device_of(cached.latest, place)):
            raise refusal
        caller = SignedIn(Holder(person=token.person), acts_for, cached.latest, device)
        self.note_request(caller)
        return caller
