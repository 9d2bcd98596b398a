"""Making a person, and changing their name and devices. Each function is safe to repeat."""

import secrets

from kalooki.log.errors import RequestError
from kalooki.log.ids import derived_id
from kalooki.log.names import clean_name
from kalooki.log.tokens import token_hash
from kalooki.people import events
from kalooki.people.events import PersonChange
from kalooki.people.person import FACES, MOST_DEVICES, Device, DeviceKind, DeviceLink, Person

LINK_SECONDS = 15 * 60
# A link that one person makes for another waits in a chat until it is read.
SENT_LINK_SECONDS = 24 * 60 * 60


def person_id(first_secret: str) -> str:
    """It follows from the first device's secret, so that a repeated request makes one person."""
    return derived_id(f"person {first_secret}")


def new_person(name: str | None, secret: str, kind: DeviceKind, now: int) -> PersonChange:
    created = events.Created(
        id=person_id(secret),
        name=None if name is None else clean_name(name),
        face=secrets.choice(FACES),
        salt=secrets.token_hex(16),
        token=token_hash(secret),
        device=kind,
        at=now,
    )
    return events.PERSON.begin(created)


def make_owner(change: PersonChange) -> None:
    if not change.state.owns_server:
        change.add(events.MadeOwner())


def describe(change: PersonChange, name: str | None, face: str | None, hides: bool | None) -> None:
    """Whatever is None stays as it is."""
    person = change.state
    if face is not None and face not in list(FACES):
        raise RequestError("bad-request", cause="face: not one of the faces")
    name, face = person.name if name is None else clean_name(name), face or person.face
    hides = person.hides_cost if hides is None else hides
    if (name, face, hides) != (person.name, person.face, person.hides_cost):
        change.add(events.Described(name=name, face=face, hides_cost=hides))


def make_link(change: PersonChange, key: str, by: Device | None, now: int) -> None:
    """`by` is None for the server's owner."""
    if by:
        _check_room(change.state)
    seconds = LINK_SECONDS if by else SENT_LINK_SECONDS
    maker = by.id if by else None
    change.add(events.LinkMade(key=token_hash(key), expires=now + seconds, by=maker))


def open_link(person: Person, key: str, now: int) -> DeviceLink:
    for link in person.links:
        if link.key == token_hash(key) and now < link.expires:
            return link
    raise RequestError("bad-link")


def use_link(change: PersonChange, key: str, hashed: str, kind: DeviceKind, now: int) -> None:
    person = change.state
    if person.device(hashed):
        return
    link = open_link(person, key, now)
    if link.by is None and len(person.devices) >= MOST_DEVICES:
        # Each new address of a tunnel leaves a device behind, which nobody could sign out.
        sign_out(change, person.devices[0].id)
    _check_room(person)
    vouched = any(device.vouched for device in person.devices if device.id == link.by)
    change.add(events.DeviceAdded(token=hashed, device=kind, at=now, key=link.key, vouched=vouched))


def sign_out(change: PersonChange, device: str) -> None:
    if any(each.id == device for each in change.state.devices):
        change.add(events.SignedOut(device=device))


def _check_room(person: Person) -> None:
    if len(person.devices) >= MOST_DEVICES:
        raise RequestError("full", "too-many-devices", most=MOST_DEVICES)
