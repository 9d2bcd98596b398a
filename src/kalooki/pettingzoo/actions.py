"""A move, chosen one card at a time from a fixed list of actions."""

from collections import Counter

from kalooki.cards import DRAW, Card, Discard, Move
from kalooki.cards.card import CARDS
from kalooki.players.solving import layings
from kalooki.rules import View

# A card's number, in actions and observations: 2c to Ac, then diamonds, hearts, spades, the joker.
ORDER = tuple(sorted(CARDS.values()))
NUMBERS = {card: number for number, card in enumerate(ORDER)}

DRAW_CARD, TAKE_CARD, FIRST_LAY = range(3)
FIRST_DISCARD = FIRST_LAY + len(ORDER)
ACTIONS = FIRST_DISCARD + len(ORDER)


class MoveBuilder:
    """A move in progress. It allows only actions that can still lead to a legal move."""

    def __init__(self, view: View) -> None:
        self.taken: Card | None = None
        self.chosen: Counter[Card] = Counter()
        self._offered = view.discards[-1] if view.phase == "draw" else None
        self._hand = Counter((*view.hand, self._offered) if self._offered else view.hand)
        # The layings that agree with the actions so far, each with the cards that it has yet to
        # lay.
        self._ways = [(way, self._hand - Counter(way.hand)) for way in layings(view)]

    def allowed(self) -> set[int]:
        if self._offered and not self.taken:
            return {DRAW_CARD, TAKE_CARD} if self._ways else {DRAW_CARD}
        actions = {FIRST_LAY + NUMBERS[card] for _, to_lay in self._ways for card in to_lay}
        if any(not to_lay for _, to_lay in self._ways):
            actions |= {FIRST_DISCARD + NUMBERS[card] for card in self._hand - self.chosen}
        return actions

    def act(self, action: int) -> Move | None:
        """Apply an action. Returns the move if that completes it, and otherwise None."""
        if action not in self.allowed():
            raise ValueError(f"the action_mask does not allow action {action!r}")
        if action == DRAW_CARD:
            return DRAW
        if action >= FIRST_DISCARD:
            way = next(way for way, to_lay in self._ways if not to_lay)
            return (*way.steps, Discard(ORDER[action - FIRST_DISCARD]))
        if action == TAKE_CARD:
            self.taken = self._offered
        else:
            laid = Counter([ORDER[action - FIRST_LAY]])
            self.chosen += laid
            self._ways = [(way, to_lay - laid) for way, to_lay in self._ways if laid <= to_lay]
        return None
