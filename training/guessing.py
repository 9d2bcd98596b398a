"""Examples for the network that guesses at hidden hands: one seat's clues, and the truth."""

from typing import Annotated

from kalooki.engine.beliefs import EVERY_PLACE, copies
from kalooki.engine.clues import Clues, gather
from kalooki.engine.compiling import copy, kernel
from kalooki.engine.game import Game
from kalooki.engine.interface import (
    CLUES,
    FACTS,
    GUESSES,
    HOLDS,
    HOLDS_BACK,
    JOKER,
    TAKES,
    THROWS,
    WINS,
    PackedView,
)
from kalooki.engine.judging import Expert
from kalooki.engine.prospects import assess
from kalooki.engine.simulator import look, random_below
from kalooki.engine.structs import Float32, struct

MOST_GUESSES = 120_000
_CARDS_A_LOOK = 8


@struct
class Guesses:
    """A row is about one rival and one card. A truth counts only where it is `known`."""

    wanted: int
    rows: int
    start: int  # the deal's first row
    offer: int  # the row about the last discard, or -1
    takes: int  # how often the player who is offered it had taken before
    before: PackedView  # the mover's view as the turn began
    clues: Clues
    rival: Annotated[list[int], MOST_GUESSES]
    card: Annotated[list[int], MOST_GUESSES]
    inputs: Annotated[list[list[Float32]], MOST_GUESSES, FACTS + CLUES]
    truth: Annotated[list[list[Float32]], MOST_GUESSES, GUESSES]
    known: Annotated[list[list[Float32]], MOST_GUESSES, GUESSES]


@kernel
def _new_row(guesses: Guesses, rival: int, card: int) -> int:
    row, clues = guesses.rows, guesses.clues
    guesses.rows += 1
    guesses.rival[row], guesses.card[row] = rival, card
    for place in range(FACTS + CLUES):
        guesses.inputs[row][place] = clues.facts[place] if place < FACTS else 0
    for mark in range(clues.marks):
        guesses.inputs[row][FACTS + clues.kind[mark]] += clues.cards[mark] >> card & 1
    for guess in range(GUESSES):
        guesses.truth[row][guess] = guesses.known[row][guess] = 0
    return row


@kernel
def _tell(guesses: Guesses, row: int, guess: int, truth: float) -> None:
    guesses.truth[row][guess], guesses.known[row][guess] = truth, 1


@kernel
def before_turn(guesses: Guesses, game: Game, expert: Expert, view: PackedView) -> None:
    """The mover looks at one rival, and guesses about a few cards."""
    seen, theirs, found = guesses.before, expert.after, expert.found
    look(game, view, game.to_move)
    copy(view, seen)
    copy(view, theirs)
    place = random_below(game, seen.others)
    rival, public = (game.to_move + 1 + place) % game.players, seen.rivals[place]
    look(game, theirs, rival)
    assess(expert.inner, theirs, found)
    gather(guesses.clues, seen, place)
    for _ in range(_CARDS_A_LOOK):
        card = random_below(game, JOKER)
        if not EVERY_PLACE >> card & 1:
            continue
        row = _new_row(guesses, rival, card)
        unseen = copies(seen.unseen, seen.unseen_twice, seen.unseen_jokers, card)
        held = copies(theirs.once, theirs.twice, theirs.jokers, card)
        held -= copies(public.known, public.known_twice, public.known_jokers, card)
        if unseen:
            _tell(guesses, row, HOLDS, held / unseen)
        _tell(guesses, row, WINS, found.winning >> card & 1 if card else found.joker_wins)
        could_open = found.meld_points >= theirs.rules.opening
        _tell(guesses, row, HOLDS_BACK, could_open and not theirs.opened)


@kernel
def after_turn(guesses: Guesses, game: Game, mover: int, discard: int) -> None:
    """Settle the guesses about what the mover would do, and guess who wants the discard."""
    if guesses.offer >= 0:
        took = game.seats[mover].takes > guesses.takes
        _tell(guesses, guesses.offer, TAKES, took)
    for row in range(max(guesses.start, guesses.rows - 8 * _CARDS_A_LOOK), guesses.rows):
        if guesses.rival[row] == mover:
            _tell(guesses, row, THROWS, guesses.card[row] == discard % JOKER)
            guesses.rival[row] = -1
    gather(guesses.clues, guesses.before, 0)
    guesses.offer = _new_row(guesses, -1, discard % JOKER)
    guesses.takes = guesses.before.rivals[0].takes
