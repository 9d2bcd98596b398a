"""What an operator can set."""

from dataclasses import dataclass

from kalooki.tables.playing import Dealer, fair_dealer
from kalooki.tables.seating import PATIENCE


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    rate_limit: bool = True
    # Only Python code can set these, as the tests do: no flag or route chooses the cards.
    dealer: Dealer = fair_dealer
    patience: float = PATIENCE
    idle_seconds: float = 300
