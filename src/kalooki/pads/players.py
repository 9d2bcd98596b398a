"""Who is who on a pad. A player is known by a key that is the same on all their pads."""

from collections.abc import Sequence
from itertools import count

from kalooki.log.names import spelling

LONGEST_KEY = 100
# A key is one of these and a person's id or a spelling, or else whatever the page has drawn.
PERSON, NAME = "person:", "name:"


def keys_of(names: Sequence[str], picked: Sequence[str | None]) -> tuple[str, ...]:
    """Whoever was not picked is known by their name, and namesakes by the order that they sit."""
    keys = list(picked)
    for seat, name in enumerate(names):
        numbered = (NAME + spelling(name) + f"#{number}" * (number > 1) for number in count(1))
        keys[seat] = keys[seat] or next(key for key in numbered if key not in keys)
    return tuple(map(str, keys))


def person_of(key: str | None) -> str | None:
    return key.removeprefix(PERSON) if key and key.startswith(PERSON) else None
