"""A seat, and what is remembered of those who sit there."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kalooki.log.holders import Holder
from kalooki.players import Level

Player = Literal["human", Level]


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    name: str | None = None
    face: str | None = None
    token: str | None = None  # its hash
    people: tuple[str, ...] = ()  # whose it is: one person, unless browsers shared its token
    cut: str | None = None  # for the coming deal; None until the seat is ready
    hints: bool = False
    stand_in: bool = False
    left: bool = False
    claim: Holder | None = None  # who asks to have the seat instead
    agreed_by: int | None = None  # the one seat that has agreed to that claim so far
    single_approval: bool = False  # gained with one approval, so the approver may be its holder
    relinked: int = 0
    since: int = 0  # the table's version before its holder got it

    @property
    def is_person(self) -> bool:
        """Whether a person, rather than the computer, is expected to act."""
        return self.player == "human" and not self.stand_in

    @property
    def is_taken(self) -> bool:
        """By a human."""
        return self.player == "human" and self.name is not None

    @property
    def person(self) -> str | None:
        return self.people[0] if self.people else None

    @property
    def holder(self) -> Holder | None:
        if self.people:
            return Holder(person=self.person)
        return Holder(self.token) if self.token else None


class Newcomer(NamedTuple):
    """Someone who is about to take a seat."""

    holder: Holder
    name: str
    face: str | None = None


class Tally(NamedTuple):
    """The matches that these seats played before a rematch."""

    matches: int
    wins: tuple[int, ...]
    totals: tuple[int, ...]


class FormerPlayer(NamedTuple):
    """Someone who played in earlier matches here, and has their tally again if they return."""

    holder: Holder
    name: str
    wins: int
    total: int
