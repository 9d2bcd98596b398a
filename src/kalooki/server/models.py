"""The shapes of the public routes' answers."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field

Level = Literal["easy", "normal", "expert"]
Player = Literal["human", "easy", "normal", "expert"]
Status = Literal["waiting", "playing", "finished"]


class Error(BaseModel):
    error: str = Field(description="A stable code.")
    message: str = Field(description="The cause, in the language of `Accept-Language`.")
    words: dict[str, Any] | None = Field(None, description="The page's own form of the message.")
    rule: int | None = Field(None, description="The rule that a refused move breaks.")


class Rules(BaseModel):
    opening: int
    jokers: int
    joker_penalty: int
    kalooki_bonus: int
    low_ace: bool
    take: Literal["any-meld", "use-card", "free"]


class Turn(BaseModel):
    seat: int
    turn: str
    taken: str | None


class View(BaseModel):
    """All that one seat may know of a deal."""

    seat: int | None
    to_move: int
    phase: Literal["draw", "play", "over"]
    hand: list[str]
    table: list[str]
    opened: list[bool]
    hand_sizes: list[int]
    discards: list[str]
    stock_size: int
    restocks: int
    history: list[Turn]
    rules: Rules


class Result(BaseModel):
    winner: int | None
    ending: Literal["out", "kalooki", "void"]
    penalties: list[int | None]


class SeatName(BaseModel):
    name: str | None = Field(description="`null` while the seat waits for a guest.")
    player: Player


class State(BaseModel):
    """A table as one seat, or a spectator, may see it."""

    version: int
    status: Status
    seats: Sequence[SeatName]
    commitment: str
    next_move: int
    view: View | None
    results: list[Result]


class Seating(BaseModel):
    seat: int
    token: str


class NewSeating(Seating):
    table: str


class Health(BaseModel):
    status: Literal["ok"]
