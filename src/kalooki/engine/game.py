"""A whole deal, hidden cards too. Only the simulator and the review of a finished deal hold one."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.interface import Rival
from kalooki.engine.limits import MOST_CARDS
from kalooki.engine.structs import struct

RUNNING, OUT, KALOOKI, VOID = range(4)


@struct
class Game:
    """A deal. Its rules and table stay in the view through which each player looks at it."""

    random: int
    players: int
    to_move: int
    turns: int
    restocks: int
    ending: int
    # Both piles have their top last.
    stock_size: int
    pile_size: int
    stock: Annotated[list[int], MOST_CARDS]
    pile: Annotated[list[int], MOST_CARDS]
    once: Annotated[list[int], MOST_PLAYERS]
    twice: Annotated[list[int], MOST_PLAYERS]
    jokers: Annotated[list[int], MOST_PLAYERS]
    seats: Annotated[list[Rival], MOST_PLAYERS]
    nobody: Rival
    penalties: Annotated[list[int], MOST_PLAYERS]
    # The cards that are neither on the table nor in the discard pile.
    hidden: int
    hidden_twice: int
    hidden_jokers: int
    # The discards that became the new stock, but for the card first turned up.
    upturned: int  # whether that is still in the pile
    restocked: int
    restocked_twice: int
    restocked_jokers: int
