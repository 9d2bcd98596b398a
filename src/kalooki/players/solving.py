"""The solver's answers, turned into the referee's steps and melds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from kalooki.cards import (
    DRAW,
    JOKER,
    STANDARD,
    Card,
    Discard,
    HouseRules,
    Meld,
    Move,
    Rules,
    move_text,
)
from kalooki.cards.reading import read_meld
from kalooki.engine.state.interface import Question
from kalooki.players.backend import ask
from kalooki.players.packing import pack_cards, pack_hand
from kalooki.players.unpacking import cards_in, move_of, pieces_of, plays_of, steps_of
from kalooki.rules import Position, View, mover
from kalooki.rules.view import expect_view


@dataclass(frozen=True, slots=True)
class Solution:
    """The fewest penalty points that a legal turn leaves in hand, and such a turn."""

    penalty: int
    turn: str
    ending: Literal["out", "kalooki"] | None
    steps: Move = field(default=(), repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Laying:
    """A legal move without its discard, which may be any card of the `hand` that it leaves."""

    steps: Move
    hand: tuple[Card, ...]


def solve(position: Position | View, source: Literal["draw", "take"] = "draw") -> Solution | None:
    """The legal turn that leaves the fewest points; None where none starts with `take`.

    For a view, that is the rest of the turn, or in phase `draw` a turn that takes.
    """
    if not isinstance(position, Position):
        mover(position)
        return _best_turn(pack_cards(position), ())
    card, taking = position.top(source), source == "take"
    hand, discards = (position.hand, [card]) if taking else ((*position.hand, card), [])
    question = pack_hand(hand, position.table, position.opened, position.rules, discards, taking)
    return _best_turn(question, () if taking else DRAW)


def _best_turn(question: Question, start: Move) -> Solution | None:
    answers = ask("solver", "best_turn", question)
    if not answers:
        return None
    [best], seen = answers, question.seen
    ending: Literal["out", "kalooki"] | None = None
    if best.goes_out:
        ending = "out" if seen.opened else "kalooki"
    steps = start + move_of(best, question)
    return Solution(best.penalty, move_text(steps), ending, steps)


def best_melds(hand: Sequence[Card], rules: Rules = STANDARD) -> list[Meld]:
    """The melds within a hand that leave the fewest cards loose."""
    rules = HouseRules.of(rules)
    [plan] = ask("solver", "best_plan", question := pack_hand(hand, (), True, rules))
    return [read_meld(pieces_of(play), rules) for play in plays_of(plan, question.seen.rules)]


def layings(view: View) -> list[Laying]:
    """One way to reach each hand that the seat to move can discard from.

    In phase `draw`, these are the turns that take the discard.
    """
    mover(view)
    question = pack_cards(view)
    return [
        Laying(
            tuple(steps_of(way, question)),
            tuple(sorted(cards_in(way.once) + cards_in(way.twice) + (JOKER,) * way.jokers)),
        )
        for way in ask("solver", "every_turn", question)
    ]


def legal_moves(view: View) -> list[str]:
    """A move for each different pair of hand left and card discarded, and `draw` if it is due."""
    expect_view(view)
    if view.phase == "over" or view.seat != view.to_move:
        return []
    moves = [move_text(DRAW)] if view.phase == "draw" else []
    for laying in layings(view):
        start = "".join(f"{step}; " for step in laying.steps)
        moves += [f"{start}{Discard(card)}" for card in dict.fromkeys(laying.hand)]
    return moves
