"""A person's events, and what each does. They are stored for good: see `log/events.py`."""

from kalooki.log.change import Change
from kalooki.log.errors import RequestError, damaged
from kalooki.log.events import Event, FirstEvent
from kalooki.log.kinds import LogKind
from kalooki.people.person import (
    MOST_CHANGES_TO_A_PERSON,
    Device,
    DeviceKind,
    DeviceLink,
    Person,
    Recovery,
)

PersonChange = Change[Person]


class Created(FirstEvent[Person]):
    name: str | None
    face: str
    salt: str
    token: str  # the hash of the first device's secret
    device: DeviceKind
    at: int

    def create(self) -> Person:
        devices = (Device(self.token, self.device, self.at),)
        return Person(id=self.id, name=self.name, face=self.face, salt=self.salt, devices=devices)


class PersonEvent(Event[Person]):
    pass


PERSON = LogKind("person", Created, PersonEvent, not_found="no-such-person")


class CountedEvent(PersonEvent):
    """One that a person could repeat for ever. Signing out is not counted, so it always works."""

    def check_limits(self, state: Person) -> None:
        if state.changes >= MOST_CHANGES_TO_A_PERSON:
            raise RequestError("too-often", "too-many-changes", most=MOST_CHANGES_TO_A_PERSON)

    def apply(self, state: Person) -> None:
        state.changes += 1


class Described(CountedEvent, stored_as="described"):
    name: str | None
    face: str
    hides_cost: bool = False

    def apply(self, state: Person) -> None:
        super().apply(state)
        state.name, state.face, state.hides_cost = self.name, self.face, self.hides_cost


class LinkMade(CountedEvent, stored_as="link-made"):
    """It replaces the last link of the same maker."""

    key: str
    expires: int
    by: str | None

    def apply(self, state: Person) -> None:
        super().apply(state)
        others = (link for link in state.links if link.by != self.by)
        state.links = (*others, DeviceLink(self.key, self.expires, self.by))


class DeviceAdded(PersonEvent, stored_as="device-added"):
    token: str
    device: DeviceKind
    at: int
    key: str | None = None  # the link that it used up
    vouched: bool = False

    def apply(self, state: Person) -> None:
        state.devices += (Device(self.token, self.device, self.at, self.vouched),)
        state.links = tuple(link for link in state.links if link.key != self.key)


class SignedOut(PersonEvent, stored_as="signed-out"):
    device: str  # its id

    def apply(self, state: Person) -> None:
        state.devices = tuple(device for device in state.devices if device.id != self.device)
        state.links = tuple(link for link in state.links if link.by != self.device)


class Recovering(PersonEvent, stored_as="recovering"):
    since: int
    closed_clubs: list[str]

    def apply(self, state: Person) -> None:
        state.recovery = Recovery(self.since, tuple(self.closed_clubs))


class RecoveryUndone(PersonEvent, stored_as="recovery-undone"):
    at: int

    def apply(self, state: Person) -> None:
        if not state.recovery:
            raise damaged()
        state.undone_recoveries += ((state.recovery.since, self.at),)
        state.recovery = None


class Recovered(PersonEvent, stored_as="recovered"):
    def apply(self, state: Person) -> None:
        state.devices = tuple(device._replace(vouched=False) for device in state.devices)
        state.recovery = None


class MadeOwner(PersonEvent, stored_as="made-owner"):
    def apply(self, state: Person) -> None:
        state.owns_server = True
