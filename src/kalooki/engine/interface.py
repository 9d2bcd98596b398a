"""All that passes between the players and the kernels: a `Question` in, and `Answer`s out.

A set of cards is a mask. Bit 16 * suit + rank stands for a card, ranks being 2 to 14, and a run's
*faces* may also use rank 1, the low ace. A hand is two masks, the cards held at least `once` and
those held `twice`, and a count of jokers.
"""

from typing import Annotated, Literal, TypedDict

from kalooki.engine.limits import LONGEST_TURN, MOST_MELDS, MOST_RIVALS
from kalooki.engine.structs import Float32, Int8, struct

# The engine loads in two parts, since most players need only the first.
Part = Literal["solver", "expert"]
Entry = Literal["best_turn", "best_plan", "every_turn", "eager_move", "expert_moves", "standing"]
# What a WebAssembly entry returns, in place of a count of answers, for a search that did not fit.
NO_ROOM = -1
# The WebAssembly module's custom section that holds its `Layout`, as JSON.
LAYOUT_SECTION = "kalooki.layout"

NO_CARD, JOKER = 0, 64
ONE_RANK = 0x0001_0001_0001_0001
ALL_CARDS = 0x7FFC * ONE_RANK

ANY_MELD, USE_CARD, PLAY_CARD, FREE = range(4)
NEW_RUN, NEW_SET, ADD_HIGH, ADD_LOW, ADD_TO_SET, SWAP_RUN, SWAP_SET = range(7)

MEMBERS, FEATURES, FIRST_LAYER, SECOND_LAYER = 3, 151, 128, 32
MARGIN, CHANCE, OUTPUTS = range(3)
# Points that the expert would give up for a sure win in place of a sure loss of equal margin.
WIN_BONUS = 10.0


class Layout(TypedDict):
    """The WebAssembly module's memory: its constants, a stack that grows down, and the structs."""

    stack: int
    structs: dict[Part, int]
    pages: int


@struct
class PackedRules:
    """The house rules, by their own names."""

    opening: int
    jokers: int
    joker_penalty: int
    kalooki_bonus: int
    low_ace: int
    take: int
    clean_run: int
    jokers_apart: int
    locked_sets: int
    unopened_penalty: int
    kalooki_doubles: int
    winner_bonus: int


@struct
class PackedMeld:
    """A run's faces include its jokers', which `wild` marks.

    A set's faces are its natural cards, and `wild` counts its jokers.
    """

    is_set: int
    faces: int
    wild: int


@struct
class Rival:
    size: int
    opened: int
    quiet: int  # turns since they last laid a card


@struct
class PackedView:
    """What one seat sees. Every policy gets this, and nothing of the deal behind it."""

    rules: PackedRules
    once: int
    twice: int
    jokers: int
    opened: int
    top: int  # of the discard pile
    # The cards with one or two copies not yet seen.
    live: int
    live_twice: int
    live_jokers: int
    turns: int
    stock: int
    thrown: int  # what the next player has discarded
    others: int
    rivals: Annotated[list[Rival], MOST_RIVALS]  # next to move first
    melds: int
    table: Annotated[list[PackedMeld], MOST_MELDS]


@struct
class Question:
    seen: PackedView
    drawing: int  # whether the seat has yet to draw, or to take the top discard
    hurry: int  # the expert asks one member about a handful of candidates
    runners_up: int  # the expert answers with its other candidates too


@struct
class Play:
    """A meld, an addition or a swap. The fields are those of `Search`."""

    faces: int
    wild: int
    core: int
    kind: Int8
    meld: Int8
    lent: Int8
    opens: Int8


@struct
class Answer:
    """A move. Each entry says which of the fields after `plays` it fills."""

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
    opinions: Annotated[list[float], MEMBERS]


@struct
class Weights:
    """Several small networks, learnt apart. Each gives a margin and a chance to win."""

    first: Annotated[list[list[list[Float32]]], MEMBERS, FEATURES, FIRST_LAYER]
    first_bias: Annotated[list[list[Float32]], MEMBERS, FIRST_LAYER]
    second: Annotated[list[list[list[Float32]]], MEMBERS, FIRST_LAYER, SECOND_LAYER]
    second_bias: Annotated[list[list[Float32]], MEMBERS, SECOND_LAYER]
    last: Annotated[list[list[list[Float32]]], MEMBERS, SECOND_LAYER, OUTPUTS]
    last_bias: Annotated[list[list[Float32]], MEMBERS, OUTPUTS]


LAYERS = ("first", "first_bias", "second", "second_bias", "last", "last_bias")
