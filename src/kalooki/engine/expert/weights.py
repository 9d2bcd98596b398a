"""The sizes of the expert's networks, and the layout of their weights."""

from typing import Annotated

from kalooki.engine.expert.feature_set import FEATURES
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.state.interface import ENSEMBLE_SIZE, OUTPUTS

# The hidden layers of each network that values a hand.
FIRST_LAYER, SECOND_LAYER = 192, 64

# The network that guesses at a rival's hand: its two kinds of input (see `clues`), and its hidden
# layer.
FACTS, CLUES, GUESS_LAYER = 46, 49, 64
# Its outputs. Four are about a card: the chances that the rival holds an unseen copy of it, would
# go out with it, would take it, and will discard it next. Two are about the rival: the chance that
# they could open but have not, and their number of loose cards as a share of MOST_LOOSE.
HOLDS, WINS, TAKES, THROWS, HOLDS_BACK, LOOSE, GUESSES = range(7)
MOST_LOOSE = 10


@struct
class Weights:
    """The weights of the networks that value a hand, and of the one that guesses at hands."""

    first: Annotated[list[list[list[Float32]]], ENSEMBLE_SIZE, FEATURES, FIRST_LAYER]
    first_bias: Annotated[list[list[Float32]], ENSEMBLE_SIZE, FIRST_LAYER]
    second: Annotated[list[list[list[Float32]]], ENSEMBLE_SIZE, FIRST_LAYER, SECOND_LAYER]
    second_bias: Annotated[list[list[Float32]], ENSEMBLE_SIZE, SECOND_LAYER]
    last: Annotated[list[list[list[Float32]]], ENSEMBLE_SIZE, SECOND_LAYER, OUTPUTS]
    last_bias: Annotated[list[list[Float32]], ENSEMBLE_SIZE, OUTPUTS]
    clue: Annotated[list[list[Float32]], FACTS + CLUES, GUESS_LAYER]
    clue_bias: Annotated[list[Float32], GUESS_LAYER]
    guess: Annotated[list[list[Float32]], GUESSES, GUESS_LAYER]
    guess_bias: Annotated[list[Float32], GUESSES]


LAYERS = tuple(
    name + part for name in ("first", "second", "last", "clue", "guess") for part in ("", "_bias")
)
