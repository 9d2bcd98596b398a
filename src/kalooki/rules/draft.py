"""One turn, step by step: rules 7 to 13. This is the only place that says what is legal."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, cast

from kalooki.cards import (
    JOKER,
    Add,
    Card,
    Discard,
    Draw,
    HouseRules,
    Lay,
    Meld,
    Piece,
    Refusal,
    Step,
    Swap,
    Take,
)
from kalooki.cards.building import added, swapped
from kalooki.cards.card import CARDS, RANKS, SUITS
from kalooki.cards.reading import read_meld
from kalooki.notation import parse_step, split_steps
from kalooki.words import Message

_SHOWN_RANKS, _SHOWN_SUITS = (0, *RANKS), ("", *SUITS)  # A joker may leave either unsaid.


def unread_steps(move: str | Sequence[Step | str]) -> Sequence[Step | str]:
    """A move's steps, of which text is left unread until the referee comes to each."""
    return move if isinstance(move, (tuple, list)) else split_steps(cast(str, move))


def read_step(step: Step | str) -> Step:
    """A program may pass anything as a step, or put anything inside one."""
    if isinstance(step, str):
        return parse_step(step)
    if not _is_well_formed(step):
        raise Refusal("bad-notation", "not-step", kind=type(step).__name__)
    return step


def _is_well_formed(step: object) -> bool:
    if isinstance(step, Discard):
        return _is_card(step.card)
    if isinstance(step, (Add, Swap)) and not isinstance(step.number, int):
        return False
    if isinstance(step, (Lay, Add)):
        return _are_all(step.pieces, _is_piece)
    if isinstance(step, Swap):
        return _are_all(step.cards, _is_card)
    return isinstance(step, (Draw, Take))


def _are_all(things: object, fits: Callable[[object], bool]) -> bool:
    return isinstance(things, tuple) and bool(things) and all(map(fits, things))


def _is_card(card: object) -> bool:
    return isinstance(card, Card) and card in CARDS


def _is_piece(piece: object) -> bool:
    return (
        isinstance(piece, Piece)
        and _is_card(piece.card)
        and piece.rank in _SHOWN_RANKS
        and piece.suit in _SHOWN_SUITS
    )


class Draft:
    """A scratch copy of what a turn can change. After a refusal it is to be thrown away.

    Without a `stock_top` the draft cannot see the stock, and refuses to draw.
    """

    def __init__(
        self,
        hand: Iterable[Card],
        table: Iterable[Meld],
        opened: bool,
        rules: HouseRules,
        *,
        discard_top: Card | None = None,
        stock_top: Card | None = None,
        drawn: bool = False,
    ) -> None:
        self.hand, self.table, self.rules = list(hand), list(table), rules
        self.opened = self.was_opened = opened
        self.started = drawn
        self.steps: list[Step] = []  # in canonical form
        self.taken: Card | None = None
        self.discarded: Card | None = None
        self.laid_points = 0
        self.jokers_owed = 0
        self.needs_run = rules.clean_run and not opened
        self.needs_meld = False  # the `take` house rule has not been met yet
        self._discard_top, self._stock_top = discard_top, stock_top

    @property
    def ending(self) -> Literal["out", "kalooki"] | None:
        if self.hand:
            return None
        return "out" if self.was_opened else "kalooki"

    def play(self, steps: str | Sequence[Step | str]) -> "Draft":
        """Text is read a step at a time, since the first faulty step decides the refusal."""
        for step in unread_steps(steps):
            self.apply(read_step(step))
        return self

    def finish(self) -> "Draft":
        if self.discarded is None:
            raise Refusal("out-of-order", "end" if self.started else "start")
        return self

    def apply(self, step: Step) -> None:
        if self.discarded is not None:
            raise Refusal("out-of-order", "after")
        if isinstance(step, (Draw, Take)):
            self._start(step)
        elif not self.started:
            raise Refusal("out-of-order", "start")
        elif isinstance(step, Discard):
            self._discard(step)
        elif isinstance(step, Lay):
            self._lay(step)
        elif isinstance(step, Add):
            self._add(step)
        else:
            self._swap(step)

    def debt(self) -> Refusal | None:
        """Why the turn cannot end yet: a short opening, an unmet take rule or an unused joker."""
        if self.laid_points and not self.opened:
            if self.laid_points >= self.rules.opening:
                return Refusal("opening-needs-run")
            return Refusal("opening-too-low", "and-run" * self.needs_run, **self._points())
        if self.needs_meld:
            reason = "" if self.rules.take == "any-meld" else self.rules.take
            return Refusal("take-needs-meld", reason, card=str(self.taken))
        return Refusal("joker-unused") if self.jokers_owed else None

    def opening_lacks(self) -> Message | None:
        """What a seat that has not opened has still to lay."""
        if self.opened:
            return None
        points = max(0, self.rules.opening - self.laid_points)
        lacking = "both" if points and self.needs_run else "points" if points else "run"
        return Message(f"rules.lacks.{lacking}", points=points)

    def _points(self) -> dict[str, int]:
        return {"points": self.laid_points, "needed": self.rules.opening}

    def _start(self, step: Draw | Take) -> None:
        if self.started:
            raise Refusal("out-of-order", "again")
        card = self._stock_top if isinstance(step, Draw) else self._discard_top
        if card is None:
            raise Refusal("out-of-order", "draw-alone")
        if isinstance(step, Take):
            self.taken, self.needs_meld = card, self.rules.take != "free"
        self.hand.append(card)
        self.started = True
        self.steps.append(step)

    def _lay(self, step: Lay) -> None:
        meld = read_meld(step.pieces, self.rules)
        cards = meld.cards
        self._put_down(cards)
        self.table.append(meld)
        self.laid_points += meld.points
        self.needs_run = self.needs_run and not meld.is_clean_run
        self.opened = self.opened or (self.laid_points >= self.rules.opening and not self.needs_run)
        if self.rules.take == "any-meld" or self.taken in cards:
            self.needs_meld = False
        self.steps.append(Lay(meld.pieces))

    def _add(self, step: Add) -> None:
        grown, pieces = added(self._meld(step.number), step.pieces, self.rules)
        self._put_down([piece.card for piece in pieces])
        self.table[step.number - 1] = grown
        self.steps += [Add((piece,), step.number) for piece in pieces]

    def _swap(self, step: Swap) -> None:
        freed = swapped(self._meld(step.number), step.cards, self.rules)
        self._remove(step.cards)
        self._note_played(step.cards)
        self.hand.append(JOKER)
        self.jokers_owed += 1
        self.table[step.number - 1] = freed
        self.steps.append(Swap(tuple(sorted(step.cards)), step.number))

    def _discard(self, step: Discard) -> None:
        self._remove([step.card])
        if debt := self.debt():
            raise debt
        self.discarded = step.card
        self.steps.append(step)

    def _meld(self, number: int) -> Meld:
        if not self.opened:
            raise Refusal("not-opened", "run" * self.needs_run, **self._points())
        if not 1 <= number <= len(self.table):
            raise Refusal("no-such-meld", number=number, count=len(self.table))
        return self.table[number - 1]

    def _put_down(self, cards: Sequence[Card]) -> None:
        self._remove(cards)
        if not self.hand:
            raise Refusal("nothing-to-discard")
        self.jokers_owed = max(0, self.jokers_owed - cards.count(JOKER))
        self._note_played(cards)

    def _note_played(self, cards: Sequence[Card]) -> None:
        if self.rules.take == "play-card" and self.taken in cards:
            self.needs_meld = False

    def _remove(self, cards: Sequence[Card]) -> None:
        for place, card in enumerate(cards):
            if card not in self.hand:
                reason = "more" if card in cards[:place] else ""
                raise Refusal("card-not-held", reason, card=str(card))
            self.hand.remove(card)
