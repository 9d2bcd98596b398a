"""A deal: the cards, whose turn it is, and how it ends. Rules 1, 2 and 14 to 16."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from kalooki.cards import (
    DRAW,
    HAND_SIZE,
    MOST_PLAYERS,
    MOST_TURNS,
    STANDARD,
    Card,
    Draw,
    HouseRules,
    Meld,
    Move,
    Refusal,
    Rules,
    Step,
    full_pack,
    moves_of,
)
from kalooki.rules.draft import Draft, read_step, unread_steps
from kalooki.rules.history import PastTurn
from kalooki.rules.match_score import MatchScore
from kalooki.rules.result import Result, result_of_void, result_of_win, result_shown
from kalooki.rules.sampling import sampled_cards
from kalooki.rules.unchecked import replace_unchecked, unchecked
from kalooki.rules.view import Phase, View
from kalooki.shuffle import first_seat, new_secret, seed_key, shuffled, shuffled_pack

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, repr=False)
class Deal:
    """The whole state of a deal, hidden cards too. Immutable: `play` returns a new one."""

    rules: HouseRules
    hands: tuple[tuple[Card, ...], ...]
    opened: tuple[bool, ...]
    discards: tuple[Card, ...]
    stock: tuple[Card, ...]  # top first
    to_move: int
    key: bytes = field(repr=False)
    phase: Phase = "draw"
    table: tuple[Meld, ...] = ()
    history: tuple[PastTurn, ...] = ()
    restocks: int = 0
    match: MatchScore | None = None
    result: Result | None = None
    start: "Deal | None" = field(default=None, compare=False)  # None until a move is made

    @staticmethod
    def shuffled(
        players: int = 2,
        *,
        seed: int | None = None,
        rules: Rules = STANDARD,
        first: int | None = None,
    ) -> "Deal":
        """A new deal. A seed gives the same cards for good; without `first`, a lot is drawn."""
        rules = HouseRules.of(rules)
        key = new_secret() if seed is None else seed_key(seed)
        if players not in range(2, MOST_PLAYERS + 1):
            raise Refusal("bad-position", "players")
        first = first_seat(key, players) if first is None else first
        pack = shuffled_pack(key, rules.jokers)
        return Deal.from_pack(pack, key=key, players=players, first=first, rules=rules)

    @staticmethod
    def from_pack(
        pack: Sequence[Card],
        *,
        key: bytes,
        players: int,
        first: int,
        rules: Rules = STANDARD,
        out: Collection[int] = (),
        match: MatchScore | None = None,
    ) -> "Deal":
        """Thirteen cards in a row to each seat not `out`, one turned up, and the rest the stock."""
        rules = HouseRules.of(rules)
        seats = [seat for seat in range(players) if seat not in out]
        if not 2 <= len(seats) <= players <= MOST_PLAYERS or first not in seats:
            raise Refusal("bad-position", "players")
        if Counter(pack) != Counter(whole := full_pack(rules.jokers)):
            raise Refusal("bad-position", "pack", count=len(whole))
        hands: list[tuple[Card, ...]] = [()] * players
        for place, seat in enumerate(seats):
            hands[seat] = tuple(sorted(pack[place * HAND_SIZE : (place + 1) * HAND_SIZE]))
        upturned, *stock = pack[len(seats) * HAND_SIZE :]
        return Deal(
            rules=rules,
            hands=tuple(hands),
            opened=(False,) * players,
            discards=(upturned,),
            stock=tuple(stock),
            to_move=first,
            key=key,
            match=match,
        )

    @staticmethod
    def sample(view: View, seed: int | None = None) -> "Deal":
        """A deal in which the view's seat has this very view; what it cannot see is dealt anew.

        A card that a player was seen to take, and has not played since, stays in that hand.
        """
        key = new_secret() if seed is None else seed_key(seed)
        hands, stock = sampled_cards(view, key)
        return Deal(
            rules=view.rules,
            hands=hands,
            opened=view.opened,
            discards=view.discards,
            stock=stock,
            to_move=view.to_move,
            key=key,
            phase=view.phase,
            table=view.table,
            history=view.history,
            restocks=view.restocks,
            match=view.match,
            result=result_shown(view, hands) if view.phase == "over" else None,
        )

    def __repr__(self) -> str:
        return f"<Deal after {len(self.history)} turns: seat {self.to_move}, {self.phase}>"

    def view(self, seat: int | None) -> View:
        """What a seat may know; for None, what a spectator may."""
        if seat is not None and seat not in range(len(self.hands)):
            raise Refusal("bad-position", "seat", text=repr(seat))
        fields = {
            "seat": seat,
            "to_move": self.to_move,
            "phase": self.phase,
            "hand": () if seat is None else self.hands[seat],
            "table": self.table,
            "opened": self.opened,
            "hand_sizes": tuple(map(len, self.hands)),
            "discards": self.discards,
            "stock_size": len(self.stock),
            "restocks": self.restocks,
            "history": self.history,
            "rules": self.rules,
            "match": self.match,
        }
        return unchecked(View, fields)

    @property
    def last_move(self) -> Move:
        """The move that led here, in canonical form."""
        return DRAW if self.phase == "play" else moves_of(self.history[-1].steps)[-1]

    def play(self, move: str | Sequence[Step], seat: int | None = None) -> "Deal":
        """The deal after a move of the player to move, or of `seat`. Raises `Refusal`."""
        self._check_turn(seat)
        steps = unread_steps(move)
        if self.phase == "play" or not _starts_with_draw(steps):
            return self._after_steps(steps)
        if len(steps) > 1:
            raise Refusal("out-of-order", "draw-alone")
        return self._after_draw()

    def play_turn(self, turn: str | Sequence[Step], seat: int | None = None) -> "Deal":
        """The deal after a whole turn, its draw included, or after the rest of one."""
        self._check_turn(seat)
        steps = unread_steps(turn)
        if self.phase == "draw" and _starts_with_draw(steps):
            return self._after_draw()._after_steps(steps[1:])
        return self._after_steps(steps)

    def replay(self) -> Iterator["Deal"]:
        """This deal at its start, and after each move so far."""
        yield (deal := self.start or self)
        for past in self.history[len(deal.history) :]:
            for move in moves_of(past.steps)[deal.phase == "play" :]:
                yield (deal := deal.play(move))
        if deal.phase != self.phase:
            yield self

    def _check_turn(self, seat: int | None) -> None:
        if self.phase == "over":
            raise Refusal("not-your-turn", "over")
        if seat not in (None, self.to_move):
            raise Refusal("not-your-turn")

    def _after_draw(self) -> "Deal":
        hand = tuple(sorted((*self.hands[self.to_move], self.stock[0])))
        hands = _with(self.hands, self.to_move, hand)
        return replace_unchecked(
            self, hands=hands, stock=self.stock[1:], phase="play", start=self.start or self
        )

    def _after_steps(self, steps: Sequence[Step | str]) -> "Deal":
        draft = Draft(
            self.hands[self.to_move],
            self.table,
            self.opened[self.to_move],
            self.rules,
            discard_top=self.discards[-1],
            drawn=self.phase == "play",
        )
        return self._after(draft.play(steps).finish())

    def _after(self, draft: Draft) -> "Deal":
        assert draft.discarded is not None
        seat = self.to_move
        steps = (*draft.steps,) if draft.taken else (*DRAW, *draft.steps)
        deal = replace_unchecked(
            self,
            hands=_with(self.hands, seat, tuple(sorted(draft.hand))),
            opened=_with(self.opened, seat, draft.opened),
            table=tuple(draft.table),
            discards=(*(self.discards[:-1] if draft.taken else self.discards), draft.discarded),
            history=(*self.history, PastTurn(seat, steps, draft.taken)),
            to_move=seat if draft.ending else self._next_seat(),
            phase="draw",
            start=self.start or self,
        )
        if draft.ending:
            result = result_of_win(deal.hands, seat, draft.ending, self.rules)
            return replace_unchecked(deal, phase="over", result=result)
        if len(deal.history) >= MOST_TURNS or (not deal.stock and deal.restocks):
            return replace_unchecked(deal, phase="over", result=result_of_void(deal.hands))
        if not deal.stock:
            stock = shuffled(deal.discards[:-1], self.key, "restock")
            return replace_unchecked(deal, stock=stock, discards=deal.discards[-1:], restocks=1)
        return deal

    def _next_seat(self) -> int:
        seat = (self.to_move + 1) % len(self.hands)
        while not self.hands[seat]:
            seat = (seat + 1) % len(self.hands)
        return seat


def _starts_with_draw(steps: Sequence[Step | str]) -> bool:
    return bool(steps) and isinstance(read_step(steps[0]), Draw)


def _with(things: tuple[T, ...], place: int, thing: T) -> tuple[T, ...]:
    copy = [*things]
    copy[place] = thing
    return tuple(copy)
