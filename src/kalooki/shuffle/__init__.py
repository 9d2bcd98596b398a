"""The keyed shuffle and its commitment. Stored games depend on it: never change its output."""

import hashlib
import hmac
import secrets
import struct
from collections.abc import Iterator, Sequence
from itertools import count

from kalooki.cards import Card, full_pack


def new_secret() -> bytes:
    return secrets.token_bytes(32)


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def deal_key(secret: bytes, cuts: Sequence[str]) -> bytes:
    """The key of a deal's shuffle.

    Each cut is prefixed by its length, so that lists cannot collide.
    """
    encoded = [cut.encode() for cut in cuts]
    return hmac.digest(secret, b"".join(b"%d:%b" % (len(cut), cut) for cut in encoded), "sha256")


def seed_key(seed: int) -> bytes:
    return hashlib.sha256(f"kalooki seed {seed}".encode()).digest()


def shuffled_pack(key: bytes, jokers: int) -> tuple[Card, ...]:
    return shuffled(full_pack(jokers), key, "pack")


def first_seat(key: bytes, seats: int) -> int:
    return below(seats, _stream(key, "first"))


def shuffled(cards: Sequence[Card], key: bytes, purpose: str) -> tuple[Card, ...]:
    """Fisher-Yates, from the last place down."""
    order = list(cards)
    numbers = _stream(key, purpose)
    for place in range(len(order) - 1, 0, -1):
        other = below(place + 1, numbers)
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def below(bound: int, numbers: Iterator[int]) -> int:
    """A uniform number below the bound, by rejection sampling, which avoids modulo bias."""
    limit = 2**32 - 2**32 % bound
    while (number := next(numbers)) >= limit:
        pass
    return number % bound


def _stream(key: bytes, purpose: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{purpose} {block}".encode(), "sha256"))
