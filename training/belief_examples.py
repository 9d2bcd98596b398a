"""Examples for the network that guesses at hidden hands: one seat's clues, and the truth."""

from typing import Annotated

from kalooki.engine.expert.beliefs import CARDS_AND_JOKER, copies
from kalooki.engine.expert.clues import Clues, gather_clues
from kalooki.engine.expert.prospects import assess
from kalooki.engine.expert.weights import (
    CLUES,
    FACTS,
    GUESSES,
    HOLDS,
    HOLDS_BACK,
    LOOSE,
    MOST_LOOSE,
    TAKES,
    THROWS,
    WINS,
)
from kalooki.engine.runtime.compiling import bit_count, copy, kernel
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.solver.simulator import fill_view, random_below
from kalooki.engine.state.game import RUNNING
from kalooki.engine.state.interface import JOKER, PackedView
from training.turns import SimulatedTable, takes

MOST_GUESSES = 120_000
_CARDS_PER_TURN, _OFFERS = 8, 3


@struct
class Guesses:
    """Each row is about one rival and one card. A true output counts only where it is `known`."""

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
        guesses.inputs[row][place] = clues.facts.values[place] if place < FACTS else 0
    for mark in range(clues.marks):
        guesses.inputs[row][FACTS + clues.kind[mark]] += clues.cards[mark] >> card & 1
    for guess in range(GUESSES):
        guesses.truth[row][guess] = guesses.known[row][guess] = 0
    return row


@kernel
def _set_truth(guesses: Guesses, row: int, guess: int, truth: float) -> None:
    guesses.truth[row][guess], guesses.known[row][guess] = truth, 1


@kernel
def before_turn(guesses: Guesses, table: SimulatedTable) -> None:
    """Add rows for the mover's clues about one rival and a few random cards."""
    game, expert, view = table.game, table.learner, table.seen
    seen, theirs, prospects = guesses.before, expert.after, expert.prospects
    fill_view(game, view, game.to_move)
    copy(view, seen)
    copy(view, theirs)
    place = random_below(game, seen.others)
    rival, public = (game.to_move + 1 + place) % game.players, seen.rivals[place]
    fill_view(game, theirs, rival)
    assess(expert.inner_search, theirs, prospects)
    gather_clues(guesses.clues, seen, place)
    for _ in range(_CARDS_PER_TURN):
        card = random_below(game, JOKER)
        if not CARDS_AND_JOKER >> card & 1:
            continue
        row = _new_row(guesses, rival, card)
        unseen = copies(seen.unseen, seen.unseen_twice, seen.unseen_jokers, card)
        held = copies(theirs.once, theirs.twice, theirs.jokers, card)
        held -= copies(public.known, public.known_twice, public.known_jokers, card)
        if unseen:
            _set_truth(guesses, row, HOLDS, held / unseen)
        _set_truth(
            guesses, row, WINS, prospects.winning >> card & 1 if card else prospects.joker_wins
        )
        could_open = prospects.meld_points >= theirs.rules.opening
        _set_truth(guesses, row, HOLDS_BACK, could_open and not theirs.opened)
        loose = bit_count(prospects.loose) + bit_count(prospects.loose_twice)
        _set_truth(guesses, row, LOOSE, min(1.0, loose / MOST_LOOSE))


@kernel
def after_turn(guesses: Guesses, table: SimulatedTable, mover: int) -> None:
    """Record which card the mover discarded, and whether the next player would take it.

    The same is then asked of some cards that the mover kept.
    """
    game, view, seen, card = table.game, table.seen, guesses.before, table.choice.discard % JOKER
    for row in range(max(guesses.start, guesses.rows - 8 * _CARDS_PER_TURN), guesses.rows):
        if guesses.rival[row] == mover:
            _set_truth(guesses, row, THROWS, guesses.card[row] == card)
            guesses.rival[row] = -1
    if game.ending != RUNNING:
        return
    # The mover chose the discard after seeing this turn's card, so update the unseen cards.
    fill_view(game, view, mover)
    seen.unseen, seen.unseen_twice = view.unseen, view.unseen_twice
    seen.live, seen.live_twice = view.live, view.live_twice
    seen.unseen_jokers, seen.live_jokers = view.unseen_jokers, view.live_jokers
    gather_clues(guesses.clues, seen, 0)
    kept = view.once | (view.jokers > 0)
    for _ in range(_OFFERS):
        fill_view(game, view, game.to_move)
        view.top = card or JOKER
        _set_truth(guesses, _new_row(guesses, -1, card), TAKES, takes(table))
        card = random_below(game, JOKER)
        while not kept >> card & 1:
            card = random_below(game, JOKER)
