"""What a record holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from kalooki.cards import Card, HouseRules
from kalooki.rules import Deal, Result
from kalooki.shuffle import deal_key, seed_key

FORMAT = 1

Mark = Literal["stand-in", "clock"]


@dataclass(frozen=True)
class Seat:
    name: str
    player: str


@dataclass(frozen=True)
class MatchTerms:
    """A fixed number of deals, or a knock-out limit."""

    deals: int | None = None
    limit: int | None = None


@dataclass(frozen=True)
class Sealed:
    """A table's shuffle: the hash published first, the secret behind it and each seat's cut."""

    commitment: str
    secret: bytes
    cuts: tuple[str, ...]

    @property
    def key(self) -> bytes:
        return deal_key(self.secret, self.cuts)


@dataclass(frozen=True)
class Seeded:
    """A shuffle from a seed, as in the arena."""

    seed: int

    @property
    def key(self) -> bytes:
        return seed_key(self.seed)


@dataclass(frozen=True)
class Turn:
    """A whole turn; `mark` says who made it when the seat's owner did not."""

    seat: int
    text: str
    mark: Mark | None = None


@dataclass(frozen=True)
class RecordedDeal:
    shuffle: Sealed | Seeded
    pack: tuple[Card, ...]
    first: int
    turns: tuple[Turn, ...]
    result: Result
    out: tuple[int, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(turn.text for turn in self.turns)


@dataclass(frozen=True)
class Record:
    """Finished deals. Without a `match` they are loose deals, which any seat may start."""

    rules: HouseRules
    seats: tuple[Seat, ...]
    deals: tuple[RecordedDeal, ...]
    match: MatchTerms | None = None

    def start(self, recorded: RecordedDeal) -> Deal:
        """The deal as dealt, before its first turn."""
        return Deal.from_pack(
            recorded.pack,
            key=recorded.shuffle.key,
            players=len(self.seats),
            first=recorded.first,
            rules=self.rules,
            out=recorded.out,
        )

    def positions(self, recorded: RecordedDeal) -> Iterator[Deal]:
        """The deal at its start and after each turn."""
        deal = self.start(recorded)
        yield deal
        for turn in recorded.turns:
            deal = play_turn(deal, turn)
            yield deal


def play_turn(deal: Deal, turn: Turn) -> Deal:
    """Play a whole turn. At the table a draw is a move of its own, so it goes in apart."""
    first, _, rest = turn.text.partition(";")
    if first.strip().lower() != "draw":
        return deal.play(turn.text, turn.seat)
    return deal.play("draw", turn.seat).play(rest, turn.seat)
