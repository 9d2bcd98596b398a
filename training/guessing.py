"""Examples for the network that guesses at hidden hands: one seat's clues, and the truth."""

from typing import Annotated

from kalooki.engine.beliefs import EVERY_PLACE, copies
from kalooki.engine.clues import Clues, gather
from kalooki.engine.compiling import copy, count, kernel
from kalooki.engine.game import RUNNING
from kalooki.engine.interface import (
    CLUES,
    FACTS,
    GUESSES,
    HOLDS,
    HOLDS_BACK,
    JOKER,
    LOOSE,
    MOST_LOOSE,
    TAKES,
    THROWS,
    WINS,
    PackedView,
)
from kalooki.engine.prospects import assess
from kalooki.engine.simulator import look, random_below
from kalooki.engine.structs import Float32, struct
from training.turns import Table, takes

MOST_GUESSES = 120_000
_CARDS_A_LOOK, _OFFERS = 8, 3


@struct
class Guesses:
    """A row is about one rival and one card. A truth counts only where it is `known`."""

    wanted: int
    rows: int
    start: int  # the deal's first row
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
def before_turn(guesses: Guesses, at: Table) -> None:
    """The mover looks at one rival, and guesses about a few cards."""
    game, expert, view = at.game, at.learner, at.seen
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
        loose = count(found.loose) + count(found.loose_twice)
        _tell(guesses, row, LOOSE, min(1.0, loose / MOST_LOOSE))


@kernel
def after_turn(guesses: Guesses, at: Table, mover: int) -> None:
    """Settle the guesses about the discard. Then offer it, and cards that were kept, in turn."""
    game, view, seen, card = at.game, at.seen, guesses.before, at.choice.discard % JOKER
    for row in range(max(guesses.start, guesses.rows - 8 * _CARDS_A_LOOK), guesses.rows):
        if guesses.rival[row] == mover:
            _tell(guesses, row, THROWS, guesses.card[row] == card)
            guesses.rival[row] = -1
    if game.ending != RUNNING:
        return
    # A discard is chosen with this turn's card in hand.
    look(game, view, mover)
    seen.unseen, seen.unseen_twice = view.unseen, view.unseen_twice
    seen.live, seen.live_twice = view.live, view.live_twice
    seen.unseen_jokers, seen.live_jokers = view.unseen_jokers, view.live_jokers
    gather(guesses.clues, seen, 0)
    kept = view.once | (view.jokers > 0)
    for _ in range(_OFFERS):
        look(game, view, game.to_move)
        view.top = card or JOKER
        _tell(guesses, _new_row(guesses, -1, card), TAKES, takes(at))
        card = random_below(game, JOKER)
        while not kept >> card & 1:
            card = random_below(game, JOKER)
