"""All that passes between the players and the kernels: a `Question` in, and `Answer`s out.

A set of cards is a mask. Bit 16 * suit + rank stands for a card, ranks being 2 to 14, and a run's
*faces* may also use rank 1, the low ace. A hand is two masks, the cards held at least `once` and
those held `twice`, and a count of jokers.
"""

from typing import Annotated, Literal, TypedDict

from kalooki.engine.limits import LONGEST_TURN, MOST_MELDS, MOST_RIVALS
from kalooki.engine.structs import Float32, Int8, struct

# The engine loads in parts: most players need only the first, and only a review needs the last.
Part = Literal["solver", "expert", "luck"]
# The struct that each part works in, by its name in the part's module of entries.
STRUCTS: dict[Part, str] = {"solver": "Workspace", "expert": "Expert", "luck": "Hindsight"}
Entry = Literal[
    "best_turn", "best_plan", "every_turn", "eager_move", "expert_moves", "standing", "risks"
]
# What a WebAssembly entry returns, in place of a count of answers, for a search that did not fit.
NO_ROOM = -1
# The WebAssembly module's custom section that holds its `Layout`, as JSON.
LAYOUT_SECTION = "kalooki.layout"

NO_CARD, JOKER = 0, 64
ONE_RANK = 0x0001_0001_0001_0001
ALL_CARDS = 0x7FFC * ONE_RANK

ANY_MELD, USE_CARD, PLAY_CARD, FREE = range(4)
NEW_RUN, NEW_SET, ADD_HIGH, ADD_LOW, ADD_TO_SET, SWAP_RUN, SWAP_SET = range(7)

RECENT = 3

# The network that guesses at a rival's hand. For each card, the chances that they hold an unseen
# copy, would go out with it, would take it, and will throw it next. And of the rival: the chance
# that they hold back, and their loose cards as a share of MOST_LOOSE.
FACTS, CLUES, GUESS_LAYER = 46, 49, 64
HOLDS, WINS, TAKES, THROWS, HOLDS_BACK, LOOSE, GUESSES = range(7)
MOST_LOOSE = 10

# The network that judges a hand. It gives the margin, the chance to win, and the chances that the
# seat, and then that a rival, pays more than each of the sums.
MEMBERS, FEATURES, FIRST_LAYER, SECOND_LAYER = 3, 259, 192, 64
SUMS = (10, 25, 50, 80, 110, 160)
MARGIN, CHANCE, OWN_SUMS = range(3)
RIVAL_SUMS = OWN_SUMS + len(SUMS)
OUTPUTS = RIVAL_SUMS + len(SUMS)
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
    """What the whole table has seen of a player."""

    size: int
    opened: int
    quiet: int  # turns since they last laid a card
    takes: int
    # The cards that they discarded, and the discards that they passed over to draw.
    thrown: int
    passed: int
    # The RECENT last of those, a byte each, the newest lowest.
    throws: int
    passes: int
    # What they took, and have not played since.
    known: int
    known_twice: int
    known_jokers: int


@struct
class PackedView:
    """What one seat sees. Every policy gets this, and nothing of the deal behind it."""

    rules: PackedRules
    once: int
    twice: int
    jokers: int
    opened: int
    top: int  # of the discard pile
    # The cards with one or two copies that a draw could bring.
    live: int
    live_twice: int
    live_jokers: int
    # Those and, after a restock, the cards that must be in some hand.
    unseen: int
    unseen_twice: int
    unseen_jokers: int
    turns: int
    stock: int
    restocks: int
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
    eagerness: float  # what it adds to a move's score for each card laid
    stakes: Annotated[list[float], OUTPUTS]  # what each of its outputs adds
    left: PackedView  # as a move to be judged leaves the seat, unless it is `drawing`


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
    risk: float
    opinions: Annotated[list[float], MEMBERS]


@struct
class Weights:
    """Several small networks that judge a hand, and one that guesses at the hidden ones."""

    first: Annotated[list[list[list[Float32]]], MEMBERS, FEATURES, FIRST_LAYER]
    first_bias: Annotated[list[list[Float32]], MEMBERS, FIRST_LAYER]
    second: Annotated[list[list[list[Float32]]], MEMBERS, FIRST_LAYER, SECOND_LAYER]
    second_bias: Annotated[list[list[Float32]], MEMBERS, SECOND_LAYER]
    last: Annotated[list[list[list[Float32]]], MEMBERS, SECOND_LAYER, OUTPUTS]
    last_bias: Annotated[list[list[Float32]], MEMBERS, OUTPUTS]
    clue: Annotated[list[list[Float32]], FACTS + CLUES, GUESS_LAYER]
    clue_bias: Annotated[list[Float32], GUESS_LAYER]
    guess: Annotated[list[list[Float32]], GUESSES, GUESS_LAYER]
    guess_bias: Annotated[list[Float32], GUESSES]


LAYERS = tuple(
    name + part for name in ("first", "second", "last", "clue", "guess") for part in ("", "_bias")
)
