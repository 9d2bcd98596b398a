"""Who takes a new seat or keeps a new pad: the request's person, or else whoever gets a token."""

from dataclasses import dataclass

from kalooki.log.errors import RequestError
from kalooki.log.holders import Holder
from kalooki.log.tokens import new_token
from kalooki.service.callers import SignedIn
from kalooki.service.service import Service
from kalooki.tables.seat import Newcomer


@dataclass(frozen=True)
class Applicant:
    caller: SignedIn | None
    token: str  # for someone who is not signed in
    in_club: bool

    @property
    def holder(self) -> Holder:
        return self.caller.holder if self.caller else Holder.of_token(self.token)

    def named(self, name: str | None) -> Newcomer:
        """In a club, everyone plays under their own name."""
        person = self.caller.person if self.caller else None
        if person and (name is None or self.in_club):
            name = person.name
        if name is None:
            raise RequestError("bad-request", "no-name")
        return Newcomer(self.holder, name, person.face if person else None)

    def token_for(self, place: str) -> str:
        return self.caller.token_for(place) if self.caller else self.token


async def applicant(service: Service, club: str | None = None) -> Applicant:
    caller = await service.callers.signed_in()
    if club is not None:
        await service.callers.admit(club, caller)
    return Applicant(caller, new_token(), club is not None)
