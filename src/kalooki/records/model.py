"""What a record holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kalooki.cards import Card, HouseRules
from kalooki.rules import Deal, Match, Result
from kalooki.shuffle import deal_key, seed_key

# The format that is written. Format 1 is read too: it has the same lines, and fewer house rules.
FORMAT = 2

Mark = Literal["stand-in", "clock"]


class RecordLimit(NamedTuple):
    """The most deals, and turns in all, that a reader will take."""

    deals: int
    turns: int


@dataclass(frozen=True)
class Participant:
    name: str
    player: str


@dataclass(frozen=True)
class MatchTerms:
    """A fixed number of deals, or a knock-out's limit and re-buys."""

    deals: int | None = None
    limit: int | None = None
    rebuys: int = 0

    def start(self, players: int) -> Match:
        return Match(players, self.deals, self.limit, self.rebuys)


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
class RecordedDeal:
    """`marks` names the turns, from 0, that were made for a person, and by what."""

    shuffle: Sealed | Seeded
    pack: tuple[Card, ...]
    deal: Deal
    marks: Mapping[int, Mark] = field(default_factory=dict)

    @property
    def result(self) -> Result:
        assert self.deal.result
        return self.deal.result

    @property
    def first(self) -> int:
        return self.deal.history[0].seat

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(seat for seat, points in enumerate(self.result.penalties) if points is None)


@dataclass(frozen=True)
class Record:
    """Finished deals. Without a `match` they are loose deals, which any seat may start.

    With `names_spoilt`, its file's encoding lost part of a name, so its checksum was of no use.
    """

    rules: HouseRules
    seats: tuple[Participant, ...]
    recorded: tuple[RecordedDeal, ...]
    match: MatchTerms | None = None
    names_spoilt: bool = False

    @property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(each.deal for each in self.recorded)
