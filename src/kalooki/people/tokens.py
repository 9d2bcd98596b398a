"""The tokens of a person's device: its own, and one for a single table or pad.

Both name the person, so that finding them needs no index, and both die with the device.
"""

import hmac
import re
from typing import NamedTuple

from kalooki.log.tokens import token_hash
from kalooki.people.person import Device, Person

_TOKEN = re.compile(r"(person|seat)-([a-z2-7]{16})-([\w-]{48,64})", re.ASCII)


class PersonToken(NamedTuple):
    kind: str
    person: str
    secret: str

    def device_of(self, person: Person, place: str | None) -> Device | None:
        """`place` is the table or pad at which it is shown, if any."""
        if self.kind == "person":
            return person.device(token_hash(self.secret))
        for device in person.devices if place else ():
            if hmac.compare_digest(_signature(device, place or ""), self.secret):
                return device
        return None


def read_token(token: str) -> PersonToken | None:
    """None for any other token."""
    found = _TOKEN.fullmatch(token)
    return PersonToken(*found.groups()) if found else None


def device_token(person: str, secret: str) -> str:
    return f"person-{person}-{secret}"


def seat_token(person: Person, device: Device, place: str) -> str:
    return f"seat-{person.id}-{_signature(device, place)}"


def _signature(device: Device, place: str) -> str:
    return hmac.digest(device.token.encode(), f"seat {place}".encode(), "sha256").hex()
