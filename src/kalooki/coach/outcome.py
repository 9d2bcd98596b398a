"""What a move would leave, as facts that a player could count for themselves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations

from kalooki.cards import DRAW, JOKER, Add, Card, Discard, Lay, Meld, Move, Piece, Refusal, Swap
from kalooki.cards.building import fits
from kalooki.cards.reading import readings
from kalooki.players import best_melds, expert
from kalooki.players.counting import can_lay_and_go_out, live_cards, loose_cards
from kalooki.rules import View, start_draft

NEARLY_OUT = 4  # a rival with at most this many cards is close to going out


def without(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    """The cards in their order, without one copy of each card in `gone`."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return left


def fewest_cards(view: View) -> int:
    """The size of the shortest other hand."""
    return min(size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat)


def _may_share_a_meld(one: Card, other: Card) -> bool:
    """A quick test that rules out most pairs, so that the referee is asked far less often."""
    return JOKER in (one, other) or one.rank == other.rank or one.suit == other.suit


class Outcome:
    """The result of a legal move by the view's seat. A draw leaves the hand and table unchanged."""

    def __init__(self, view: View, move: Move) -> None:
        draft = start_draft(view)
        if move != DRAW:
            draft.play(move).finish()
        self.view, self.draws = view, move == DRAW
        self.move = move if self.draws else tuple(draft.steps)
        self.hand, self.table, self.opened = sorted(draft.hand), tuple(draft.table), draft.opened
        self.taken, self.thrown, self.wins = draft.taken, draft.discarded, bool(draft.ending)
        self.opens = draft.opened and not draft.was_opened

    @cached_property
    def laid(self) -> list[Card]:
        """The cards laid, in order. A joker that is reclaimed and laid again is left out."""
        cards: list[Card] = []
        for step in self.move:
            if isinstance(step, Lay | Add):
                cards += [piece.card for piece in step.pieces]
            elif isinstance(step, Swap):
                cards += step.cards
        return without(cards, [JOKER] * len(self.swaps))

    def throwing(self, card: Card | None) -> "Outcome | None":
        """The same move with this card as its discard, if the card is still held."""
        if card is None or card not in self.hand:
            return None
        return self.changed_to((*self.move[:-1], Discard(card)))

    def changed_to(self, move: Move) -> "Outcome | None":
        try:
            return Outcome(self.view, move)
        except Refusal:
            return None

    @cached_property
    def value(self) -> float:
        return expert.value_of(self.view, self.move).margin

    @cached_property
    def live(self) -> Counter[Card]:
        """The natural cards that a draw could bring. Jokers help any hand, so they are omitted."""
        return Counter({card: n for card, n in live_cards(self.view).items() if card != JOKER})

    def copies(self, cards: Iterable[Card]) -> int:
        return sum(self.live[card] for card in cards)

    @property
    def points(self) -> int:
        return self.view.rules.penalty(self.hand)

    @cached_property
    def melds(self) -> list[Meld]:
        """The melds that are still in the hand."""
        return best_melds(self.hand, self.view.rules)

    @cached_property
    def unmelded(self) -> list[Card]:
        """The cards outside those melds. Unlike `loose`, they may fit the table."""
        return without(self.hand, (card for meld in self.melds for card in meld.cards))

    @property
    def built(self) -> list[Meld]:
        """The table's melds that this move lays or changes."""
        before = self.view.table
        return [meld for n, meld in enumerate(self.table) if before[n : n + 1] != (meld,)]

    @property
    def swaps(self) -> list[Swap]:
        return [step for step in self.move if isinstance(step, Swap)]

    @cached_property
    def loose(self) -> tuple[Card, ...]:
        return self._loose(self.hand)

    def _loose(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        return loose_cards(hand, self.table, self.view.rules)

    def place_for(self, card: Card) -> Meld | None:
        """A meld on the table that takes this card."""
        return next((meld for meld in self.table if fits(card, meld, self.view.rules)), None)

    def would_meld(self, card: Card) -> bool:
        """Whether one more card would have a place in a meld, in the hand or on the table."""
        return len(self._loose([*self.hand, card])) <= len(self.loose)

    @cached_property
    def _loose_after(self) -> dict[Card, int]:
        return {card: len(self._loose([*self.hand, card])) for card in sorted(self.live)}

    @property
    def helpful(self) -> list[Card]:
        """The live cards that would have a place in a meld."""
        return [card for card, loose in self._loose_after.items() if loose <= len(self.loose)]

    def partners(self, card: Card) -> list[Card]:
        """The live cards that make a new meld with this card and one more that is in no meld."""
        pairs = [(card, other) for other in without(self.unmelded, [card])]
        return [live for live in sorted(self.live) if self._completes(pairs, live)]

    @property
    def outs(self) -> list[Card]:
        """The live cards that make a new meld with two cards that are in no meld."""
        pairs = list(combinations(self.unmelded, 2))
        return [live for live in sorted(self.live) if self._completes(pairs, live)]

    def _completes(self, pairs: Iterable[tuple[Card, Card]], card: Card) -> bool:
        return any(
            readings([*map(Piece.of, (one, other, card))], self.view.rules)
            for one, other in pairs
            if _may_share_a_meld(one, card) and _may_share_a_meld(other, card)
        )

    @cached_property
    def _next_turn(self) -> dict[Card, tuple[bool, bool]]:
        state = self.table, self.opened, self.view.rules
        return {card: can_lay_and_go_out([*self.hand, card], *state) for card in sorted(self.live)}

    @property
    def ways_to_lay(self) -> list[Card]:
        """The live cards after which the next turn could open, or lay more."""
        return [card for card, (lays, _) in self._next_turn.items() if lays]

    @property
    def ways_out(self) -> list[Card]:
        """The live cards that would end the deal in the next turn."""
        return [card for card, (_, out) in self._next_turn.items() if out]
