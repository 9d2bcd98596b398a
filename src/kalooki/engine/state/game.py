"""A whole deal, with its hidden cards. Only the simulator and the review of a deal use one."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.runtime.structs import struct
from kalooki.engine.state.interface import Rival
from kalooki.engine.state.limits import MOST_CARDS

RUNNING, OUT, KALOOKI, VOID = range(4)


@struct
class Game:
    """One deal. Its rules and the melds on its table are kept in a `PackedView` beside it."""

    random: int  # the state of the random number generator
    players: int
    to_move: int
    turns: int
    restocks: int
    ending: int
    # The top card of the stock, and of the discard pile, is the last one.
    stock_size: int
    pile_size: int
    stock: Annotated[list[int], MOST_CARDS]
    pile: Annotated[list[int], MOST_CARDS]
    once: Annotated[list[int], MOST_PLAYERS]
    twice: Annotated[list[int], MOST_PLAYERS]
    jokers: Annotated[list[int], MOST_PLAYERS]
    seats: Annotated[list[Rival], MOST_PLAYERS]
    nobody: Rival  # always zero: it is copied to clear another `Rival`
    penalties: Annotated[list[int], MOST_PLAYERS]
    # The cards that are neither on the table nor in the discard pile.
    hidden: int
    hidden_twice: int
    hidden_jokers: int
    # The discards that became the new stock. The card first turned up is left out, because no
    # view's history names it.
    upturned: int  # whether that card is still at the bottom of the discard pile
    restocked: int
    restocked_twice: int
    restocked_jokers: int
