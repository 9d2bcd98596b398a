"""A subscription's address comes from a user, so only known push services are posted to."""

import re
from collections.abc import Collection

from kalooki.server.sharing.addresses import is_loopback

# Those of Chrome and its relatives, Firefox, Safari and Edge.
_KNOWN = re.compile(
    r"fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com)"
)
_HOST = r"[a-z0-9.-]+|\[[0-9a-f:]+\]"
# Far stricter than a URL, so that no parser can find another host in it.
_ENDPOINT = re.compile(
    rf"(?P<origin>(?P<scheme>https?)://(?P<host>{_HOST})(:(?P<port>[0-9]{{1,5}}))?)/[!-\[\]-~]*"
)


def is_host_and_port(text: str) -> bool:
    return bool(re.fullmatch(rf"({_HOST}):[1-9][0-9]{{0,4}}", text))


def allowed_origin(endpoint: str, further: Collection[str]) -> str | None:
    """None if it may not be posted to. `further` services are each a `host:port`."""
    if not (parts := _ENDPOINT.fullmatch(endpoint)):
        return None
    host, secure = parts["host"], parts["scheme"] == "https"
    port = int(parts["port"] or (443 if secure else 80))
    if f"{host}:{port}" in further:
        allowed = secure or is_loopback(host.strip("[]"))
    else:
        allowed = secure and port == 443 and bool(_KNOWN.fullmatch(host))
    return parts["origin"] if allowed else None
