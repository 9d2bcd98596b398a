"""Where the server listens, and where guests can reach it, found without contacting anything."""

import ipaddress
import re
import socket
import sys
from urllib.parse import urlsplit

import ifaddr

from kalooki.log.errors import RequestError

EVERYWHERE = ("0.0.0.0", "::")
# How the names of containers', virtual machines' and VPNs' interfaces start.
_VIRTUAL = (
    "docker", "podman", "lxc", "lxd", "br-", "bridge", "veth", "virbr", "vmnet", "vnic", "vbox",
    "tun", "utun", "tap", "wg", "tail", "zt",
)  # fmt: skip
_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
# Only Linux refuses a port on one address while another server has it on all, or the reverse.
_OVERLAPS = sys.platform != "linux"


def listen_on(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if _OVERLAPS and port and (host in EVERYWHERE or is_loopback(host)):
        for overlapping in ("0.0.0.0", "127.0.0.1"):
            with socket.socket() as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
                probe.bind((overlapping, port))
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    # Accepted sockets inherit this; without it a small answer can be held back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one most like a home network's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name or "vmware" in name
        for ip in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (ip.is_loopback or ip.is_link_local):
                found.append(
                    (virtual, not ip.is_private, not str(ip).startswith("192.168."), str(ip))
                )
    return [entry[-1] for entry in sorted(found)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def guest_address(scheme: str, asked_for: str, lan_port: int | None) -> tuple[str, bool]:
    """The start of an invitation, and whether another device can reach it.

    `asked_for` is the request's host. `lan_port` is set if the server listens on the home network.
    """
    if not _HOST.fullmatch(asked_for):
        raise RequestError("bad-request", "bad-host")
    try:
        host = urlsplit(f"//{asked_for}").hostname or "localhost"
    except ValueError:
        host = "localhost"
    if not is_loopback(host) and host not in EVERYWHERE:
        return f"{scheme}://{asked_for}", True
    if lan_port and (addresses := lan_addresses()):
        return url_of(addresses[0], lan_port), True
    return f"{scheme}://{asked_for}", False
