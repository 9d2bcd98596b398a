"""How much one address may ask. Every figure is far above what a family behind one router needs."""

import ipaddress
import math
from collections import Counter
from functools import lru_cache
from time import monotonic

from kalooki.log.errors import RequestError
from kalooki.server.compute.time_share import TimeShare
from kalooki.service.requests.declaring import Rate

BODY_KB, DEPTH, HEADERS, HEADER_BYTES = 16, 16, 64, 8190
SOCKETS_AN_ADDRESS, SOCKETS = 100, 30_000
MESSAGES_A_SECOND, MESSAGE_BYTES = 20, 1024
ALL_REQUESTS = Rate(2000, 10)


class _Window:
    """A fixed-window rate limiter. All clients' counts are reset together, by a monotonic clock."""

    def __init__(self, rate: Rate) -> None:
        self._most, self._seconds = rate.most, rate.seconds
        self._counts: dict[str, int] = {}
        self._end = 0.0

    def spend(self, client: str) -> None:
        if (now := monotonic()) >= self._end:
            self._counts, self._end = {}, now + self._seconds
        count = self._counts[client] = self._counts.get(client, 0) + 1
        if count > self._most:
            raise RequestError("too-many", seconds=math.ceil(self._end - now))


class Limits:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        # The server's own process, and the one that makes the computer's moves.
        self.server_time, self.move_time = TimeShare(enabled), TimeShare(enabled)
        self._windows: dict[Rate, _Window] = {}
        self._sockets: Counter[str] = Counter()
        self.all_sockets = 0

    def spend(self, rate: Rate, address: str) -> None:
        if self.enabled:
            if rate not in self._windows:
                self._windows[rate] = _Window(rate)
            self._windows[rate].spend(client_key(address))

    def open_socket(self, address: str) -> bool:
        key = client_key(address)
        if self.all_sockets >= SOCKETS or (
            self.enabled and self._sockets[key] >= SOCKETS_AN_ADDRESS
        ):
            return False
        self._sockets[key] += 1
        self.all_sockets += 1
        return True

    def close_socket(self, address: str) -> None:
        key = client_key(address)
        self.all_sockets -= 1
        self._sockets[key] -= 1
        if not self._sockets[key]:
            del self._sockets[key]


@lru_cache(maxsize=1024)
def client_key(address: str) -> str:
    """IPv6 addresses are counted by their /64, as one household can use any address in it."""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ipaddress.ip_network(f"{address}/64", strict=False))
    except ValueError:
        return address
