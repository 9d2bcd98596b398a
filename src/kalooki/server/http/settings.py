"""What an operator can set."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    push_hosts: tuple[str, ...] = ()  # beside the browsers' own, each as `host:port`
    rate_limit: bool = True
    private: bool = False  # only the owner and clubs' members make games
    backups: bool = False
    personal: bool = False  # whoever connects from this computer is the server's owner
    command: str = "kalooki"  # as its operator types it
    request_seconds: float = 30  # for a request's head to arrive, and then for its body
