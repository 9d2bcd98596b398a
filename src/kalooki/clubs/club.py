"""A club's state. It names people only by their ids, so erasing one leaves it as it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kalooki.cards import STANDARD, HouseRules
from kalooki.log.errors import RequestError
from kalooki.log.state import Listing, LogState, Summary
from kalooki.records import MatchTerms

MOST_MEMBERS = 500
MOST_CLUBS = 50  # for each person
MOST_CHANGES_TO_A_CLUB = 20_000


class RecoveryLink(NamedTuple):
    key: str  # its hash
    expires: int
    by: str
    used_by: str | None = None  # the hash of a device's secret, so that it can try again


class ReturnNotice(NamedTuple):
    person: str
    by: str
    at: int


@dataclass(kw_only=True)
class Club(LogState):
    name: str
    invitation: str  # not a hash, since admins show it again and again
    members: tuple[str, ...]  # the longest-standing first
    admins: frozenset[str]
    rules: HouseRules = STANDARD
    terms: MatchTerms = field(default_factory=MatchTerms)
    recovery_links: Mapping[str, RecoveryLink] = field(default_factory=dict)  # by person
    returns: tuple[ReturnNotice, ...] = ()

    def summary(self) -> Summary:
        return Summary("waiting" if self.members else "finished")

    def listing(self) -> Listing:
        people = tuple((person, 0) for person in self.members)
        return Listing(people, {"name": self.name}, self.begun, not self.members)

    def check_admin(self, person: str) -> None:
        if person not in self.admins:
            raise RequestError("admin-only")

    def check_member(self, person: str) -> None:
        if person not in self.members:
            raise RequestError("no-such-person", "no-such-member")
