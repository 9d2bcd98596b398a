"""The shapes of requests. Unknown keys are ignored; types are never coerced."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from kalooki.server.models import Level, Player

_NAME = "1 to 24 characters in any script, with no control characters."

Sign = Literal["nudge", "hello", "well-played", "wow", "oops", "thanks"]
Short = Annotated[str, Field(max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(Body):
    name: str = Field(description=_NAME, examples=["Ala"])
    seats: list[Player] = Field(
        min_length=2,
        max_length=4,
        description="The first is the creator's, and human.",
        examples=[["human", "normal"]],
    )
    rules: Any = Field(None, description="An object of house rules.", examples=[{"opening": 51}])
    deals: int | None = Field(None, ge=1, le=100, description="A match of so many deals.")
    limit: int | None = Field(None, ge=1, le=10_000, description="A knock-out, past this total.")
    clock: int | None = Field(None, ge=1, le=3600, description="Seconds for a turn.")


class Guest(Body):
    name: str = Field(description=_NAME, examples=["Bartek"])


class Ready(Body):
    cut: str = Field(max_length=64, description="Printable text that is mixed into the shuffle.")
    commitment: str | None = Field(None, description="The commitment that this cut answers.")


class Move(Body):
    number: int = Field(description="The state's `next_move`.")
    move: str = Field(examples=["draw"])


# The rest are the page's own.


class DoMove(Move):
    do: Literal["move"]


class DoReady(Ready):
    do: Literal["ready"]


class Vacate(Body):
    do: Literal["vacate"]
    seat: int
    player: Player


class AllowHints(Body):
    do: Literal["hints"]
    seat: int
    allowed: bool


class Vote(Body):
    do: Literal["vote"]
    seat: int


class Simple(Body):
    do: Literal["leave", "return", "rematch"]


class Signal(Body):
    do: Literal["signal"]
    sign: Sign


Change = DoMove | DoReady | Vacate | AllowHints | Vote | Simple


class Act(Body):
    action: Change | Signal = Field(discriminator="do")


class Relink(Body):
    seat: int


class Code(Body):
    code: Short


class MyGame(Body):
    table: str
    token: str


class MyGames(Body):
    games: list[MyGame] = Field(max_length=30)


class DraftQuestion(Body):
    """With `put`, the cards go `onto` a meld or make a new one; without, they are only chosen."""

    hand: list[Short] = Field(max_length=14)
    table: list[Short] = Field(max_length=36)
    opened: bool
    drawn: bool
    top: Short
    rules: Any
    steps: list[Short] = Field(max_length=24)
    cards: list[Short] = Field(max_length=14)
    put: bool
    onto: int | None


class TryMeld(Body):
    text: Short


class Lesson(Body):
    moves: list[Short] = Field(max_length=10)


class TryAgain(Body):
    name: str
    seat: int
    turns: int
    level: Level
