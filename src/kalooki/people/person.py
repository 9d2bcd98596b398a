"""A person's state."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kalooki.log.ids import derived_id
from kalooki.log.state import Listing, LogState, Summary

FACES = "🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐔🐧🦉🦆🐢🐙🦋🐝🐞🐴🐶🐱🐰🦔"
MOST_DEVICES = 20
MOST_CHANGES_TO_A_PERSON = 2000

DeviceKind = Literal["phone", "tablet", "computer", "program"]


class Device(NamedTuple):
    token: str  # the hash of its secret
    kind: DeviceKind
    added: int
    vouched: bool = False  # it came in on an admin's word, during the running recovery

    @property
    def id(self) -> str:
        return derived_id(self.token)


class DeviceLink(NamedTuple):
    key: str  # its hash
    expires: int
    by: str | None  # the id of the device that made it, or None for the server's owner


class Recovery(NamedTuple):
    """An admin has brought this person back. `recovery.py` has the rules."""

    since: int
    closed_clubs: tuple[str, ...]  # their other clubs, whose admins have not vouched for them


@dataclass(kw_only=True)
class Person(LogState):
    name: str | None  # None for someone who has only played the computer
    face: str
    salt: str  # makes the ids of their deals of the day unguessable
    devices: tuple[Device, ...]
    links: tuple[DeviceLink, ...] = ()
    recovery: Recovery | None = None
    undone_recoveries: tuple[tuple[int, int], ...] = ()  # each one's start and end
    hides_cost: bool = False  # from the other members of their clubs
    owns_server: bool = False
    changes: int = 0

    def summary(self) -> Summary:
        return Summary("waiting")

    def listing(self) -> Listing:
        return Listing(details={"name": self.name, "face": self.face, "hides": self.hides_cost})

    def device(self, hashed: str) -> Device | None:
        return next((device for device in self.devices if device.token == hashed), None)
