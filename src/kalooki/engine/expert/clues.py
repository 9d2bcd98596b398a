"""What a seat has seen of one rival, as the input of the network that guesses at their hand.

*Facts* are numbers about the rival and the deal. A *clue* is a property that some cards have, such
as being next to a card that the rival discarded. No clue names a suit, so all four are treated
alike. Bit 0 of a mask stands for the joker.
"""

from typing import Annotated

from kalooki.cards import HAND_SIZE
from kalooki.engine.expert.feature_list import FeatureList, put, put_one_hot
from kalooki.engine.expert.weights import CLUES
from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.state.bits import cards_of, rank_points
from kalooki.engine.state.interface import (
    ALL_CARDS,
    FREE,
    JOKER,
    NO_CARD,
    ONE_RANK,
    PLAY_CARD,
    RECENT,
    USE_CARD,
    PackedView,
    Rival,
)
from kalooki.engine.state.view import fitting

_MOST_MARKS = 2 * CLUES


@struct
class Clues:
    """The facts, and a list of *marks*: each gives a kind of clue, and the cards that have it.

    A clue may have several marks. Its value for a card is the number of them that include the card.
    """

    facts: FeatureList
    kinds: int
    marks: int
    kind: Annotated[list[int], _MOST_MARKS]
    cards: Annotated[list[int], _MOST_MARKS]


@kernel
def _add_mark(clues: Clues, cards: int) -> None:
    """Add another mark to the latest clue."""
    clues.kind[clues.marks], clues.cards[clues.marks] = clues.kinds - 1, cards
    clues.marks += 1


@kernel
def _add_clue(clues: Clues, cards: int) -> None:
    clues.kinds += 1
    _add_mark(clues, cards)


@kernel
def _add_clues_around(clues: Clues, cards: int) -> None:
    """Four clues: these cards, those one and two places away in a suit, and their ranks."""
    _add_clue(clues, cards)
    for step in range(1, 3):
        _add_clue(clues, cards << step & ALL_CARDS)
        _add_mark(clues, cards >> step & ALL_CARDS)
    _add_clue(clues, (cards << 16 | cards >> 48) & ALL_CARDS)
    _add_mark(clues, (cards << 32 | cards >> 32) & ALL_CARDS)
    _add_mark(clues, (cards << 48 | cards >> 16) & ALL_CARDS)


@kernel
def _runs_ruled_out(clues: Clues, possible: int) -> None:
    """One clue: how many of a card's three shortest runs need a card that is not `possible`."""
    _add_clue(clues, ALL_CARDS & ~(possible << 1 & possible << 2))
    _add_mark(clues, ALL_CARDS & ~(possible << 1 & possible >> 1))
    _add_mark(clues, ALL_CARDS & ~(possible >> 1 & possible >> 2))


@kernel
def _latest(cards: int, how_many: int) -> int:
    """The newest of a rival's `throws` or `passes`, as a mask."""
    mask = 0
    for place in range(how_many):
        card = cards >> 8 * place & 255
        mask |= 1 << card if NO_CARD < card < JOKER else 0
    return mask


@kernel
def _mark_clues(clues: Clues, view: PackedView, rival: Rival) -> None:
    clues.kinds = clues.marks = 0
    _add_clue(clues, 1)
    for rank in range(2, 15):
        _add_clue(clues, ONE_RANK << rank)
    _add_clues_around(clues, ALL_CARDS & ~view.unseen_twice)
    _add_clues_around(clues, ALL_CARDS & ~view.unseen)
    _add_clues_around(clues, rival.thrown)
    _add_clues_around(clues, _latest(rival.throws, 2))
    _add_clues_around(clues, rival.passed)
    _add_clues_around(clues, _latest(rival.passes, 2))
    _add_clues_around(clues, rival.known)
    _runs_ruled_out(clues, view.unseen | rival.known)
    _runs_ruled_out(clues, (view.unseen & ~rival.thrown) | rival.known)
    _add_clue(clues, (view.unseen & ~view.live) | (view.unseen_jokers > view.live_jokers))
    _add_clue(clues, view.unseen_twice & ~view.live_twice)
    fits, swaps = fitting(view), 0
    for meld in range(view.melds):
        swaps |= 0 if view.table[meld].is_set else cards_of(view.table[meld].wild)
    _add_clue(clues, fits)
    _add_clue(clues, swaps)
    _add_clue(clues, (fits << 1 | fits >> 1) & ALL_CARDS)


@kernel
def _put_facts(facts: FeatureList, view: PackedView, place: int) -> None:
    rival, rules, rounds = view.rivals[place], view.rules, view.turns // (view.others + 1)
    unseen = max(1, bit_count(view.unseen) + bit_count(view.unseen_twice) + view.unseen_jokers)
    facts.filled = 0
    put_one_hot(facts, rival.size - 1, 11)
    put_one_hot(facts, rounds if rounds < 4 else 2 + rounds // 2, 10)
    put(facts, min(rounds, 25) / 10)
    put(facts, min(rounds, 25) / 10 * (rival.size == HAND_SIZE))
    put(facts, min(rival.quiet, 8) / 4 * rival.opened)
    put(facts, min(rival.takes, 6) / 3)
    put(facts, min(1.0, rival.size / unseen) * 3)
    put(facts, (bit_count(rival.known) + rival.known_jokers) / 4)
    put(facts, rival.known_jokers)
    for newest in range(RECENT):
        card = rival.throws >> 8 * newest & 255
        put(facts, rank_points(card & 15) / 10)
    put(facts, place == 0)
    put(facts, place == view.others - 1)
    put(facts, (view.others - 1) / 2)
    put(facts, view.melds / 5)
    put(facts, view.unseen_jokers / 2)
    put(facts, view.opened)
    put(facts, view.restocks)
    put(facts, (rules.opening - 40) / 30)
    put(facts, (rules.kalooki_bonus - 25) / 40 + rules.kalooki_doubles)
    put(facts, rules.take == USE_CARD)
    put(facts, rules.take == PLAY_CARD)
    put(facts, rules.take == FREE)
    put(facts, rules.low_ace)
    put(facts, rules.clean_run)
    put(facts, rules.jokers_apart)


@kernel
def gather_clues(clues: Clues, view: PackedView, place: int) -> None:
    _put_facts(clues.facts, view, place)
    _mark_clues(clues, view, view.rivals[place])
