"""The solver's answers, as the referee's values."""

from collections.abc import Sequence
from typing import Literal

from kalooki.cards import Card, HouseRules, Meld
from kalooki.cards.card import CARDS
from kalooki.engine import reach
from kalooki.engine.heuristics import best_plan
from kalooki.engine.packing import pack_seat, search_room
from kalooki.engine.plays import NO_DUTY
from kalooki.engine.wording import meld_words, move_text, plays_to, steps_to
from kalooki.notation import parse_meld
from kalooki.players.solution import Solution


def best_turn(
    hand: Sequence[Card], table: Sequence[Meld], opened: bool, rules: HouseRules, taken: Card | None
) -> Solution | None:
    """The exact best move for a hand that already holds this turn's card."""
    search, seat = search_room(), pack_seat(hand, table, opened, rules, taken or 0)
    state = reach.find_best(search, seat, taken is not None)
    if state == reach.ILLEGAL:
        return None
    discard = CARDS[search.discard]
    ending: Literal["out", "kalooki"] | None = None
    if search.goes_out:
        ending = "out" if opened else "kalooki"
    move = move_text(taken is not None, steps_to(search, state, len(table)), discard)
    return Solution(int(search.penalty), move, ending)


def best_melds(hand: Sequence[Card], rules: HouseRules) -> list[Meld]:
    """The melds within a hand that leave the fewest cards loose."""
    search, seat = search_room(), pack_seat(hand, (), True, rules)
    reach.explore(search, seat, True, NO_DUTY)
    plays = plays_to(search, best_plan(search))
    return [parse_meld("-".join(meld_words(play)), rules) for play in plays]
