"""What a handler has at hand: the server's parts, and who is asking."""

import asyncio
import ipaddress
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import urlsplit

from aiohttp.web import Request

from kalooki.log.errors import RequestError
from kalooki.server.backups import Backups
from kalooki.server.http.limits import Limits
from kalooki.server.http.settings import Settings
from kalooki.server.push.sender import Sender
from kalooki.server.sharing.addresses import is_loopback
from kalooki.server.sharing.tunnel import Tunnel
from kalooki.service.service import Service
from kalooki.store.database import Database
from kalooki.store.database_store import DatabaseStore

P = ParamSpec("P")
T = TypeVar("T")

_LONGEST_ADDRESS = 64
_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")


@dataclass(frozen=True)
class ServerContext:
    settings: Settings
    service: Service
    store: DatabaseStore
    limits: Limits
    sender: Sender
    backups: Backups
    tunnel: Tunnel | None = None
    # One future for each request whose body is still arriving. Shutdown waits for them.
    arriving: set[asyncio.Future[None]] = field(default_factory=set)
    # Each is told every request's route, status and seconds.
    timers: list[Callable[[str, int, float], object]] = field(default_factory=list)

    @property
    def public_url(self) -> str | None:
        return self.tunnel.url if self.tunnel else self.settings.public_url

    def is_tunnelled(self, request: Request) -> bool:
        """Decided by the local port that the request came to, which no header can forge."""
        if not self.tunnel:
            return False
        reached = request.get_extra_info("sockname")
        # A closed connection has no port to read, so one from loopback counts as tunnelled.
        return reached[1] == self.tunnel.port if reached else request.remote == "127.0.0.1"

    def address(self, request: Request) -> str:
        """The last address on the way here that is not one of our own proxies."""
        if self.is_tunnelled(request):
            return _visitor(request)
        address = request.remote or ""
        if self._is_proxy(address):
            hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
            while hops and self._is_proxy(address):
                address = _without_port(hops.pop().strip()[:_LONGEST_ADDRESS]) or address
        return address

    def scheme(self, request: Request) -> str:
        tunnelled = self.is_tunnelled(request)
        proxied = tunnelled or self._is_proxy(request.remote or "")
        told = request.headers.get("X-Forwarded-Proto", "https" * tunnelled) if proxied else ""
        return "https" if told.strip().lower() in ("https", "wss") else "http"

    def is_own_origin(self, request: Request) -> bool:
        """Programs send no origin; a browser's must be this server's own, port and all."""
        origin, host = (request.headers.get(name, "").lower() for name in ("Origin", "Host"))
        ours = (host, urlsplit(self.public_url or "").netloc)
        return not origin or origin.partition("://")[2] in filter(None, ours)

    def refuse_other_sites(self, request: Request) -> None:
        """Refuses cross-site requests (CSRF), which a browser sends even to localhost."""
        if request.method not in ("GET", "HEAD") and not self.is_own_origin(request):
            raise RequestError("foreign-page")
        if self.is_tunnelled(request):
            return
        # DNS rebinding: another site can point its own host name at loopback, to pass that check.
        private = is_loopback(self.settings.host) and not self.settings.public_url
        if private and not is_loopback(host_name(request)):
            raise RequestError("foreign-host")
        # Another site's images and scripts send no Origin, and would use up the user's rate limits.
        foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if foreign and request.headers.get("Sec-Fetch-Dest") not in ("document", None):
            raise RequestError("foreign-page")

    def is_from_owner(self, request: Request) -> bool:
        """Whether it comes from the computer that runs `./play`, and through no proxy there."""
        settings = self.settings
        if not settings.personal or settings.public_url or settings.trusted_proxies:
            return False
        if self.is_tunnelled(request) or any(name in request.headers for name in _FORWARDED):
            return False
        return is_loopback(request.remote or "") and is_loopback(host_name(request))

    def _is_proxy(self, address: str) -> bool:
        proxies = self.settings.trusted_proxies
        return bool(proxies) and _is_among(address, proxies)


@dataclass(frozen=True)
class RequestContext:
    """The first argument of a handler that needs HTTP. It may add `headers` to the response."""

    site: ServerContext
    request: Request
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def service(self) -> Service:
        return self.site.service

    @property
    def now(self) -> int:
        return self.service.config.unix_time()

    async def query(
        self, query: Callable[Concatenate[Database, P], T], /, *arguments: P.args, **named: P.kwargs
    ) -> T:
        """Calls a function of `store` away from the event loop."""
        call = partial(query, self.site.store.database, *arguments, **named)
        return await self.service.compute.in_thread(call)


def host_name(request: Request) -> str:
    """The Host header without its port. Browsers always send it, so a missing one is trusted."""
    return _without_port(request.headers.get("Host", "localhost").lower()).removesuffix(".")


def _visitor(request: Request) -> str:
    """A tunnel visitor's IP address. Only each header's last value is Cloudflare's, and trusted."""
    for name in ("CF-Connecting-IP", "X-Forwarded-For"):
        if last := ",".join(request.headers.getall(name, [])).rpartition(",")[2].strip():
            return last[:_LONGEST_ADDRESS]
    return "tunnel"


def _without_port(hop: str) -> str:
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop


@lru_cache(maxsize=1024)
def _is_among(address: str, networks: tuple[str, ...]) -> bool:
    try:
        found = ipaddress.ip_address(address)
    except ValueError:
        return False
    found = getattr(found, "ipv4_mapped", None) or found
    return any(found in ipaddress.ip_network(network) for network in networks)
