"""What a seat believes about the hidden hands, and so about the stock.

A small network makes the guesses once in each move, for every card and every rival. In the arrays
and masks here, index 0 stands for the joker.
"""

from typing import Annotated

from kalooki.engine.expert.clues import Clues, gather_clues
from kalooki.engine.expert.weights import (
    FACTS,
    GUESS_LAYER,
    GUESSES,
    HOLDS,
    HOLDS_BACK,
    LOOSE,
    THROWS,
    WINS,
    Weights,
)
from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.state.bits import lowest, points_of, rank_points
from kalooki.engine.state.interface import ALL_CARDS, JOKER, PLAY_CARD, PackedView
from kalooki.engine.state.limits import MOST_RIVALS

CARDS_AND_JOKER = ALL_CARDS | 1
# However sure the network is that a rival holds a card, it keeps this chance of being in the stock.
_LEAST_IN_STOCK = 0.02


@struct
class Beliefs:
    guess: Annotated[list[list[list[Float32]]], MOST_RIVALS, GUESSES, JOKER]
    # The chance that the next draw is one particular live copy of the card.
    draw_chance_per_copy: Annotated[list[Float32], JOKER]
    # For each rival: the points in their hand, the chance that their next draw wins, the chance
    # that they could open but have not, and their loose cards as a share of MOST_LOOSE.
    points: Annotated[list[float], MOST_RIVALS]
    threat: Annotated[list[float], MOST_RIVALS]
    holding_back: Annotated[list[float], MOST_RIVALS]
    loose: Annotated[list[float], MOST_RIVALS]
    clues: Clues
    # The hidden layer: the part that comes from the facts, and then the whole of it for each card.
    shared: Annotated[list[Float32], GUESS_LAYER]
    units: Annotated[list[list[Float32]], JOKER, GUESS_LAYER]


@kernel
def copies(once: int, twice: int, jokers: int, place: int) -> int:
    """How many copies of a card these masks hold. Place 0 is the joker."""
    return (once >> place & 1) + (twice >> place & 1) if place else jokers


@kernel
def may_take(view: PackedView) -> bool:
    """Whether the next player holds enough cards to take. A new meld and a discard need four."""
    return view.rivals[0].size >= 3 or view.rules.take >= PLAY_CARD


@kernel
def _logistic(odds: float) -> float:
    """The logistic function, approximated by repeated squaring, since WebAssembly has no `exp`."""
    power = 1 - max(-16.0, min(16.0, odds)) / 256
    for _ in range(8):
        power *= power
    return 1 / (1 + power)


@kernel
def _guess(beliefs: Beliefs, weights: Weights, rival: int) -> None:
    """Run the network on one rival's clues, for every card."""
    clues = beliefs.clues
    for unit in range(GUESS_LAYER):
        beliefs.shared[unit] = weights.clue_bias[unit]
    for fact in range(FACTS):
        for unit in range(GUESS_LAYER):
            beliefs.shared[unit] += clues.facts.values[fact] * weights.clue[fact][unit]
    for card in range(JOKER):
        for unit in range(GUESS_LAYER):
            beliefs.units[card][unit] = beliefs.shared[unit]
    for mark in range(clues.marks):
        cards, row = clues.cards[mark], FACTS + clues.kind[mark]
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            for unit in range(GUESS_LAYER):
                beliefs.units[card][unit] += weights.clue[row][unit]
    for card in range(JOKER):
        for guess in range(GUESSES):
            odds = weights.guess_bias[guess]
            for unit in range(GUESS_LAYER):
                value = beliefs.units[card][unit]
                odds += max(value, value - value) * weights.guess[guess][unit]
            beliefs.guess[rival][guess][card] = odds
    for guess in range(GUESSES):
        for card in range(JOKER):
            beliefs.guess[rival][guess][card] = _logistic(beliefs.guess[rival][guess][card])


@kernel
def _weigh_stock(beliefs: Beliefs, view: PackedView) -> None:
    """A card is less likely to be drawn the more likely it is to be in a rival's hand."""
    total = _LEAST_IN_STOCK
    for card in range(JOKER):
        chance = 1.0
        for rival in range(view.others):
            chance -= beliefs.guess[rival][HOLDS][card]
        beliefs.draw_chance_per_copy[card] = max(_LEAST_IN_STOCK, chance)
        total += beliefs.draw_chance_per_copy[card] * copies(
            view.live, view.live_twice, view.live_jokers, card
        )
    for card in range(JOKER):
        beliefs.draw_chance_per_copy[card] /= total


@kernel
def draw_chance(beliefs: Beliefs, view: PackedView, card: int) -> float:
    return beliefs.draw_chance_per_copy[card] * copies(
        view.live, view.live_twice, view.live_jokers, card
    )


@kernel
def _summarise_rival(beliefs: Beliefs, view: PackedView, place: int) -> None:
    rival, joker_points = view.rivals[place], view.rules.joker_penalty
    points = float(points_of(rival.known) + points_of(rival.known_twice))
    threat = holding_back = loose = 0.0
    for card in range(JOKER):
        if CARDS_AND_JOKER >> card & 1:
            unseen = copies(view.unseen, view.unseen_twice, view.unseen_jokers, card)
            each = rank_points(card & 15) if card else joker_points
            points += beliefs.guess[place][HOLDS][card] * unseen * each
            threat += beliefs.guess[place][WINS][card] * draw_chance(beliefs, view, card)
            holding_back += beliefs.guess[place][HOLDS_BACK][card] / 53
            loose += beliefs.guess[place][LOOSE][card] / 53
    beliefs.points[place] = points + rival.known_jokers * joker_points
    beliefs.threat[place], beliefs.holding_back[place] = threat, holding_back
    beliefs.loose[place] = loose


@kernel
def update_beliefs(beliefs: Beliefs, weights: Weights, view: PackedView) -> None:
    for place in range(view.others):
        gather_clues(beliefs.clues, view, place)
        _guess(beliefs, weights, place)
    _weigh_stock(beliefs, view)
    for place in range(view.others):
        _summarise_rival(beliefs, view, place)


@kernel
def chance_of_drawing(beliefs: Beliefs, view: PackedView, cards: int) -> float:
    chance, cards = 0.0, cards & view.live
    while cards:
        chance += draw_chance(beliefs, view, lowest(cards))
        cards &= cards - 1
    return chance


@kernel
def likely_held(beliefs: Beliefs, view: PackedView, place: int, cards: int) -> float:
    """How many of these cards a rival is thought to hold."""
    held, cards = (
        float(bit_count(cards & view.rivals[place].known)),
        cards & view.unseen & ALL_CARDS,
    )
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        held += beliefs.guess[place][HOLDS][card] * (1 + (view.unseen_twice >> card & 1))
    return held


@kernel
def chance_of_offer(beliefs: Beliefs, view: PackedView, cards: int) -> float:
    """The chance that the previous player's next discard is one of these cards."""
    chance, cards = 0.0, cards & ALL_CARDS
    while cards:
        chance += beliefs.guess[view.others - 1][THROWS][lowest(cards)]
        cards &= cards - 1
    return chance
