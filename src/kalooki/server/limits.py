"""How much one address may ask. Every figure is far above what a family behind one router needs."""

import ipaddress
import math
import time
from collections import Counter

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from kalooki.tables.problems import Problem

BODY_KB, RECORD_KB, DEPTH, BODY_SECONDS = 16, 512, 16, 20
SOCKETS_AN_ADDRESS, SOCKETS_A_TABLE, SOCKETS = 100, 200, 20_000
MESSAGES_A_SECOND = 20
RATES: dict[str, RateLimitItem] = {
    "requests": parse("2000 per 10 seconds"),
    "new tables": parse("120 per 10 minutes"),
    "guesses at a code": parse("30 per 10 minutes"),
    "reactions": parse("60 per minute"),
    "hints": parse("300 per minute"),
}


class Limits:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

    def spend(self, kind: str, address: str) -> None:
        key = _household(address)
        if self.enabled and not self._limiter.hit(RATES[kind], kind, key):
            reset = self._limiter.get_window_stats(RATES[kind], kind, key).reset_time
            raise Problem("too-many", kind=kind, seconds=max(1, math.ceil(reset - time.time())))

    def open_socket(self, address: str) -> bool:
        key = _household(address)
        if self._all_sockets >= SOCKETS or (
            self.enabled and self._sockets[key] >= SOCKETS_AN_ADDRESS
        ):
            return False
        self._sockets[key] += 1
        self._all_sockets += 1
        return True

    def close_socket(self, address: str) -> None:
        key = _household(address)
        self._all_sockets -= 1
        self._sockets[key] -= 1
        if not self._sockets[key]:
            del self._sockets[key]


def _household(address: str) -> str:
    """One home has a whole IPv6 /64 to choose from."""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ipaddress.ip_network(f"{address}/64", strict=False))
    except ValueError:
        return address
