"""Habits that a person can follow, good and bad. Each changes one thing in how `normal` plays."""

from collections.abc import Callable

from kalooki.cards import DRAW, JOKER, Add, Card, Discard, Move, Swap
from kalooki.coach.danger import percent_risks
from kalooki.coach.outcome import fewest_cards
from kalooki.players import choose
from kalooki.players.counting import loose_cards
from kalooki.players.solving import layings
from kalooki.rules import View, start_draft
from kalooki.rules.unchecked import replace_unchecked

SHORT = 3  # cards in a rival's hand

Cards = tuple[Card, ...]


def normal(view: View) -> Move:
    return choose(view, "normal")


def takes_only_to_go_out(view: View) -> Move:
    move = normal(view)
    return DRAW if view.phase == "draw" and _is_open_to_habit(view, move) else move


def opens_when_a_rival_is_short(view: View) -> Move:
    return normal(view) if fewest_cards(view) <= SHORT else opens_only_to_go_out(view)


def opens_only_to_go_out(view: View) -> Move:
    move = normal(view)
    if view.opened[view.to_move] or not _is_open_to_habit(view, move):
        return move
    return DRAW if view.phase == "draw" else move[-1:]


def throws_the_highest(view: View) -> Move:
    return _throwing(view, lambda loose, _: max(loose, key=lambda card: card.rank))


def throws_high_when_a_rival_is_short(view: View) -> Move:
    return throws_the_highest(view) if fewest_cards(view) <= SHORT else normal(view)


def keeps_both_copies(view: View) -> Move:
    def pick(loose: Cards, usual: Card) -> Card:
        singles = [card for card in loose if loose.count(card) == 1]
        if loose.count(usual) < 2 or not singles:
            return usual
        return min(singles, key=lambda card: (_mates(card, loose), -card.rank))

    return _throwing(view, pick)


def throws_the_least_risky(view: View) -> Move:
    def pick(loose: Cards, usual: Card) -> Card:
        spare = (card for card in loose if loose.count(card) == 2 or not _mates(card, loose))
        return min([usual, *spare], key=percent_risks(view).__getitem__)

    return _throwing(view, pick)


def forgets_the_discards(view: View) -> Move:
    return normal(replace_unchecked(view, discards=view.discards[-1:], history=(), restocks=0))


def never_reclaims(view: View) -> Move:
    """Not even to go out."""
    return _avoiding(view, normal(view), Swap)


def adds_only_to_go_out(view: View) -> Move:
    move = normal(view)
    return _avoiding(view, move, Add) if _is_open_to_habit(view, move) else move


def _is_open_to_habit(view: View, move: Move) -> bool:
    """Neither a draw nor a win."""
    return move != DRAW and not start_draft(view).play(move).ending


def _mates(card: Card, hand: Cards) -> int:
    """The other cards of its rank, or within two of it in its suit."""
    return sum(card.rank == other.rank or abs(card - other) <= 2 for other in set(hand) - {card})


def _throwing(view: View, pick: Callable[[Cards, Card], Card]) -> Move:
    """`pick` is given the loose cards, and the one that `normal` would throw."""
    move = normal(view)
    if not _is_open_to_habit(view, move):
        return move
    draft = start_draft(view).play(move)
    assert draft.discarded
    loose = loose_cards([*draft.hand, draft.discarded], draft.table, view.rules)
    return (*move[:-1], Discard(pick(loose, draft.discarded))) if loose else move


def _avoiding(view: View, move: Move, kind: type) -> Move:
    """Lay as much as can be laid without such a step, but for jokers, and throw as usual."""
    if not any(isinstance(step, kind) for step in move):
        return move
    ways = [way for way in layings(view) if not any(isinstance(s, kind) for s in way.steps)]
    if not ways:
        return DRAW
    way = min(ways, key=lambda way: (len(way.hand) > 1, len(way.hand) - 2 * way.hand.count(JOKER)))
    usual = start_draft(view).play(move).discarded
    return (*way.steps, Discard(usual if usual in way.hand else way.hand[0]))
