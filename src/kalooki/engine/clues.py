"""What a seat has seen of one rival, as the input of the network that guesses at their hand.

*Facts* are numbers about the rival and the deal. A *clue* is a kind of thing that is true of some
cards, such as lying beside a card that the rival threw. No clue names a suit, so all four are
treated alike. Place 0 of a mask stands for the joker.
"""

from typing import Annotated

from kalooki.cards import HAND_SIZE
from kalooki.engine.bits import cards_of, rank_points
from kalooki.engine.compiling import count, kernel
from kalooki.engine.interface import (
    ALL_CARDS,
    CLUES,
    FACTS,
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
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import fitting

_MOST_MARKS = 2 * CLUES


@struct
class Clues:
    """A clue may be marked several times over, and then counts for each."""

    filled: int
    facts: Annotated[list[Float32], FACTS]
    kinds: int
    marks: int
    kind: Annotated[list[int], _MOST_MARKS]
    cards: Annotated[list[int], _MOST_MARKS]


@kernel
def _put(clues: Clues, value: float) -> None:
    clues.facts[clues.filled] = value
    clues.filled += 1


@kernel
def _put_one_of(clues: Clues, place: int, places: int) -> None:
    for each in range(places):
        _put(clues, each == min(place, places - 1))


@kernel
def _also(clues: Clues, cards: int) -> None:
    """Mark the last clue again."""
    clues.kind[clues.marks], clues.cards[clues.marks] = clues.kinds - 1, cards
    clues.marks += 1


@kernel
def _clue(clues: Clues, cards: int) -> None:
    clues.kinds += 1
    _also(clues, cards)


@kernel
def _around(clues: Clues, cards: int) -> None:
    """These cards, those one and two places from them in a run, and those of their rank."""
    _clue(clues, cards)
    for step in range(1, 3):
        _clue(clues, cards << step & ALL_CARDS)
        _also(clues, cards >> step & ALL_CARDS)
    _clue(clues, (cards << 16 | cards >> 48) & ALL_CARDS)
    _also(clues, (cards << 32 | cards >> 32) & ALL_CARDS)
    _also(clues, (cards << 48 | cards >> 16) & ALL_CARDS)


@kernel
def _runs_ruled_out(clues: Clues, possible: int) -> None:
    """For each of a card's three runs, whether it needs a card that is not `possible`."""
    _clue(clues, ALL_CARDS & ~(possible << 1 & possible << 2))
    _also(clues, ALL_CARDS & ~(possible << 1 & possible >> 1))
    _also(clues, ALL_CARDS & ~(possible >> 1 & possible >> 2))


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
    _clue(clues, 1)
    for rank in range(2, 15):
        _clue(clues, ONE_RANK << rank)
    _around(clues, ALL_CARDS & ~view.unseen_twice)
    _around(clues, ALL_CARDS & ~view.unseen)
    _around(clues, rival.thrown)
    _around(clues, _latest(rival.throws, 2))
    _around(clues, rival.passed)
    _around(clues, _latest(rival.passes, 2))
    _around(clues, rival.known)
    _runs_ruled_out(clues, view.unseen | rival.known)
    _runs_ruled_out(clues, (view.unseen & ~rival.thrown) | rival.known)
    _clue(clues, (view.unseen & ~view.live) | (view.unseen_jokers > view.live_jokers))
    _clue(clues, view.unseen_twice & ~view.live_twice)
    fits, swaps = fitting(view), 0
    for meld in range(view.melds):
        swaps |= 0 if view.table[meld].is_set else cards_of(view.table[meld].wild)
    _clue(clues, fits)
    _clue(clues, swaps)
    _clue(clues, (fits << 1 | fits >> 1) & ALL_CARDS)


@kernel
def _put_facts(clues: Clues, view: PackedView, place: int) -> None:
    rival, rules, rounds = view.rivals[place], view.rules, view.turns // (view.others + 1)
    unseen = max(1, count(view.unseen) + count(view.unseen_twice) + view.unseen_jokers)
    clues.filled = 0
    _put_one_of(clues, rival.size - 1, 11)
    _put_one_of(clues, rounds if rounds < 4 else 2 + rounds // 2, 10)
    _put(clues, min(rounds, 25) / 10)
    _put(clues, min(rounds, 25) / 10 * (rival.size == HAND_SIZE))
    _put(clues, min(rival.quiet, 8) / 4 * rival.opened)
    _put(clues, min(rival.takes, 6) / 3)
    _put(clues, min(1.0, rival.size / unseen) * 3)
    _put(clues, (count(rival.known) + rival.known_jokers) / 4)
    _put(clues, rival.known_jokers)
    for newest in range(RECENT):
        card = rival.throws >> 8 * newest & 255
        _put(clues, rank_points(card & 15) / 10)
    _put(clues, place == 0)
    _put(clues, place == view.others - 1)
    _put(clues, (view.others - 1) / 2)
    _put(clues, view.melds / 5)
    _put(clues, view.unseen_jokers / 2)
    _put(clues, view.opened)
    _put(clues, view.restocks)
    _put(clues, (rules.opening - 40) / 30)
    _put(clues, (rules.kalooki_bonus - 25) / 40 + rules.kalooki_doubles)
    _put(clues, rules.take == USE_CARD)
    _put(clues, rules.take == PLAY_CARD)
    _put(clues, rules.take == FREE)
    _put(clues, rules.low_ace)
    _put(clues, rules.clean_run)
    _put(clues, rules.jokers_apart)


@kernel
def gather(clues: Clues, view: PackedView, place: int) -> None:
    _put_facts(clues, view, place)
    _mark_clues(clues, view, view.rivals[place])
