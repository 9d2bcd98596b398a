"""What members and admins do. Each function checks a request, and adds its events."""

import hmac
from dataclasses import asdict

from kalooki.cards import HouseRules
from kalooki.clubs import events
from kalooki.clubs.club import MOST_MEMBERS, Club
from kalooki.clubs.events import ClubChange
from kalooki.log.errors import RequestError
from kalooki.log.ids import new_id
from kalooki.log.names import clean_name
from kalooki.log.tokens import token_hash
from kalooki.people.devices import SENT_LINK_SECONDS
from kalooki.records import MatchTerms


def new_club(name: str, founder: str) -> ClubChange:
    created = events.Created(
        id=new_id(), name=clean_name(name), invitation=new_id(), person=founder
    )
    return events.CLUB.begin(created)


def check_invitation(club: Club, invitation: str) -> None:
    """A chat program may have changed its letter case."""
    given, own = token_hash(invitation.strip().lower()), token_hash(club.invitation)
    if not (hmac.compare_digest(given, own) and club.members):
        raise RequestError("bad-invitation")


def join(change: ClubChange, person: str, invitation: str) -> None:
    check_invitation(change.state, invitation)
    if person not in change.state.members:
        if len(change.state.members) >= MOST_MEMBERS:
            raise RequestError("full", "too-many-members", most=MOST_MEMBERS)
        change.add(events.Joined(person=person))


def remove(change: ClubChange, by: str, person: str) -> None:
    if by != person:
        change.state.check_admin(by)
    if person in change.state.members:
        change.add(events.Removed(person=person, invitation=new_id()))


def merge(change: ClubChange, old: str, new: str) -> None:
    """Two members turn out to be one. Nobody is shut out, so the invitation stays."""
    if old in change.state.admins:
        make_admin(change, old, new)
    if old in change.state.members:
        change.add(events.Removed(person=old, invitation=change.state.invitation))


def make_admin(change: ClubChange, by: str, person: str) -> None:
    change.state.check_admin(by)
    change.state.check_member(person)
    if person not in change.state.admins:
        change.add(events.AdminMade(person=person))


def replace_invitation(change: ClubChange, by: str) -> None:
    change.state.check_admin(by)
    change.add(events.InvitationReplaced(invitation=new_id()))


def describe(change: ClubChange, by: str, name: str, rules: HouseRules, terms: MatchTerms) -> None:
    club, name = change.state, clean_name(name)
    club.check_admin(by)
    if (name, rules, terms) != (club.name, club.rules, club.terms):
        change.add(events.Described(name=name, rules=rules.to_json(), **asdict(terms)))


def make_recovery_link(change: ClubChange, by: str, person: str, key: str, now: int) -> None:
    change.state.check_admin(by)
    change.state.check_member(person)
    expires = now + SENT_LINK_SECONDS
    change.add(events.RecoveryLinkMade(person=person, key=token_hash(key), expires=expires, by=by))


def person_of_link(club: Club, key: str, now: int, hashed: str | None = None) -> str:
    """Whom a recovery link is for. Once used, it opens only for the device that used it."""
    for person, link in club.recovery_links.items():
        if link.key == token_hash(key) and now < link.expires and link.used_by in (None, hashed):
            return person
    raise RequestError("bad-link")


def use_recovery_link(change: ClubChange, key: str, hashed: str, now: int) -> None:
    person = person_of_link(change.state, key, now, hashed)
    if not change.state.recovery_links[person].used_by:
        change.add(events.BroughtBack(person=person, token=hashed, at=now))
