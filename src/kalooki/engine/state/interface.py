"""The structs that pass between the players and the kernels: a `Question` in, and `Answer`s out.

A set of cards is a bit mask. Bit 16 * suit + rank stands for a card, with ranks from 2 to 14. A
run's *faces* are the cards that it shows, including those that its jokers stand for, and may also
use rank 1, the low ace. A hand is two masks, the cards held at least `once` and those held `twice`,
and a count of jokers.
"""

from typing import TYPE_CHECKING, Annotated

from kalooki.cards.house_rules import OPTIONS
from kalooki.engine.runtime.structs import Int8, struct
from kalooki.engine.state.limits import LONGEST_TURN, MOST_MELDS, MOST_RIVALS

NO_CARD, JOKER = 0, 64
# Shifted left by a rank, this is the mask of that rank's four cards.
ONE_RANK = 0x0001_0001_0001_0001
ALL_CARDS = 0x7FFC * ONE_RANK

# The values of `PackedRules.take`. In kernels, `take >= PLAY_CARD` means that a take needs no new
# meld.
ANY_MELD, USE_CARD, PLAY_CARD, FREE = map(
    OPTIONS["take"].choices.index, ("any-meld", "use-card", "play-card", "free")
)
# The kinds of play. Kernels rely on this order: new melds, then additions, then swaps.
NEW_RUN, NEW_SET, ADD_HIGH, ADD_LOW, ADD_TO_SET, SWAP_RUN, SWAP_SET = range(7)

# How many of a rival's latest discards, and of the discards that they passed over, are remembered.
RECENT = 3

# The expert values a hand by the mean of this many networks, the *members* of its ensemble.
ENSEMBLE_SIZE = 3
# Their outputs: the expected margin, the chance to win, and then the chances that the seat, and
# that a rival, pays more than each of these thresholds.
PENALTY_THRESHOLDS = (10, 25, 50, 80, 110, 160)
MARGIN, WIN_CHANCE, OWN_PENALTIES = range(3)
RIVAL_PENALTIES = OWN_PENALTIES + len(PENALTY_THRESHOLDS)
OUTPUTS = RIVAL_PENALTIES + len(PENALTY_THRESHOLDS)
# What a win is worth to the expert in itself, in points, on top of the margin.
WIN_BONUS = 10.0


@struct
class PackedRules:
    """One integer for each of the house rules. A choice among words is stored as its index."""

    __annotations__ = dict.fromkeys(OPTIONS, int)

    if TYPE_CHECKING:

        def __getattr__(self, option: str) -> int: ...


@struct
class PackedMeld:
    """A meld on the table.

    In a run, `faces` has every card shown, and `wild` marks those that are jokers. In a set,
    `faces` has the natural cards, and `wild` is the number of jokers.
    """

    is_set: int
    faces: int
    wild: int


@struct
class Rival:
    """What everyone at the table has seen of one player."""

    size: int
    opened: int
    quiet: int  # turns since they last laid a card
    takes: int
    # The cards that they discarded, and the discards that they passed over to draw.
    thrown: int
    passed: int
    # The last RECENT of each of those, one card in a byte, with the newest in the lowest byte.
    throws: int
    passes: int
    # The cards that they took from the discard pile, and have not played since.
    known: int
    known_twice: int
    known_jokers: int


@struct
class PackedView:
    """What one seat sees. A computer player gets only this, and never the hidden cards."""

    rules: PackedRules
    once: int
    twice: int
    jokers: int
    opened: int
    top: int  # the top card of the discard pile
    # The *live* cards: those of which a draw could bring at least one copy, or two copies.
    live: int
    live_twice: int
    live_jokers: int
    # The cards whose place the seat does not know. Until a restock, these are the live cards.
    unseen: int
    unseen_twice: int
    unseen_jokers: int
    turns: int
    stock: int
    restocks: int
    others: int  # the number of rivals
    rivals: Annotated[list[Rival], MOST_RIVALS]  # the next player comes first
    melds: int
    table: Annotated[list[PackedMeld], MOST_MELDS]


@struct
class Question:
    seen: PackedView  # Numba does not allow a field to be called `view`
    drawing: int  # whether the seat has yet to draw, or to take the top discard
    hurry: int  # the expert uses one network, and tries only a few candidates
    runners_up: int  # the expert answers with its other candidates too
    eagerness: float  # the points that it adds to a move's score for each card laid
    stakes: Annotated[list[float], OUTPUTS]  # the weight of each output in a move's score
    left: PackedView  # for `standing`: the view after the move to be valued, unless `drawing`


@struct
class Play:
    """A new meld, an addition or a swap. `solver.search.Search` explains the fields."""

    faces: int
    wild: int
    core: int
    kind: Int8
    meld: Int8
    lent: Int8
    opens: Int8


@struct
class Answer:
    """A move. Each entry point says which of the fields after `plays` it fills in."""

    discard: int
    length: int
    plays: Annotated[list[Play], LONGEST_TURN]  # the last one first
    # The hand before the discard.
    once: int
    twice: int
    jokers: int
    goes_out: int
    penalty: int
    loose: int
    margin: float
    score: float
    risk: float
    member_margins: Annotated[list[float], ENSEMBLE_SIZE]
