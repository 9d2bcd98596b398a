"""A club's events, and what each does. They are stored for good: see `log/events.py`."""

from typing import Any

from kalooki.cards import HouseRules
from kalooki.clubs.club import MOST_CHANGES_TO_A_CLUB, Club, RecoveryLink, ReturnNotice
from kalooki.log.change import Change
from kalooki.log.errors import RequestError, damaged
from kalooki.log.events import Event, FirstEvent
from kalooki.log.kinds import LogKind
from kalooki.records import MatchTerms

ClubChange = Change[Club]


class Created(FirstEvent[Club]):
    name: str
    invitation: str
    person: str

    def create(self) -> Club:
        return Club(
            id=self.id,
            name=self.name,
            invitation=self.invitation,
            members=(self.person,),
            admins=frozenset([self.person]),
        )


class ClubEvent(Event[Club]):
    def check_limits(self, state: Club) -> None:
        if state.version >= MOST_CHANGES_TO_A_CLUB:
            raise RequestError("too-often", "too-many-changes", most=MOST_CHANGES_TO_A_CLUB)


CLUB = LogKind("club", Created, ClubEvent, not_found="no-such-club")


class Joined(ClubEvent, stored_as="joined"):
    person: str

    def apply(self, state: Club) -> None:
        state.members += (self.person,)


class Removed(ClubEvent, stored_as="removed"):
    """If that was the last admin, the longest-standing member becomes one."""

    person: str
    invitation: str

    def check_limits(self, state: Club) -> None:
        """Anyone can always leave. Joining is limited, so this is too."""

    def apply(self, state: Club) -> None:
        gone, links = self.person, state.recovery_links.items()
        state.members = tuple(person for person in state.members if person != gone)
        state.admins = state.admins - {gone} or frozenset(state.members[:1])
        state.recovery_links = {who: link for who, link in links if gone not in (who, link.by)}
        state.invitation = self.invitation


class AdminMade(ClubEvent, stored_as="admin-made"):
    person: str

    def apply(self, state: Club) -> None:
        state.admins |= {self.person}


class InvitationReplaced(ClubEvent, stored_as="invitation-replaced"):
    invitation: str

    def apply(self, state: Club) -> None:
        state.invitation = self.invitation


class Described(ClubEvent, stored_as="described"):
    """Its name, and its usual game."""

    name: str
    rules: Any
    deals: int | None
    limit: int | None
    rebuys: int

    def apply(self, state: Club) -> None:
        state.name, state.rules = self.name, HouseRules.from_json(self.rules)
        state.terms = MatchTerms(self.deals, self.limit, self.rebuys)
        state.terms.start(2)  # This refuses terms that no match can have.


class RecoveryLinkMade(ClubEvent, stored_as="recovery-link-made"):
    person: str
    key: str
    expires: int
    by: str

    def apply(self, state: Club) -> None:
        link = RecoveryLink(self.key, self.expires, self.by)
        state.recovery_links = {**state.recovery_links, self.person: link}


class BroughtBack(ClubEvent, stored_as="brought-back"):
    person: str
    token: str  # the hash of the new device's secret
    at: int

    def apply(self, state: Club) -> None:
        if not (link := state.recovery_links.get(self.person)):
            raise damaged()
        used = link._replace(used_by=self.token)
        state.recovery_links = {**state.recovery_links, self.person: used}
        earlier = (each for each in state.returns if each[:2] != (self.person, link.by))
        state.returns = (*earlier, ReturnNotice(self.person, link.by, self.at))
