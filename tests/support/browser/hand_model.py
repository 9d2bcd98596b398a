"""What a hand should look like, as if its cards were real ones: twins are different objects."""

from dataclasses import dataclass

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "cdsh"


@dataclass(eq=False)
class Held:
    name: str
    chosen: bool = False
    laid: bool = False  # on the table in this turn; its place in the row is kept

    @property
    def rank(self):
        return RANKS.index(self.name[:-1])

    @property
    def suit(self):
        return SUITS.index(self.name[-1])


class HandModel:
    def __init__(self, names):
        self.row = [Held(name) for name in names]
        self.steps = []  # this turn's, to undo: a card taken, or a list of cards laid
        self.sort("suit")

    @property
    def cards(self):
        return [card for card in self.row if not card.laid]

    def sort(self, by):
        self.sorted_by = by
        if by:
            self.row.sort(key=lambda c: (c.suit, c.rank) if by == "suit" else (c.rank, c.suit))

    def choose(self, cards):
        for card in self.row:
            card.chosen = card in cards

    def gain(self, name, taken=False):
        self.row.append(Held(name))
        if taken:
            self.steps.append(self.row[-1])
        self.sort(self.sorted_by)

    def move(self, moved, beside, after):
        """With nothing `beside` them, the cards go to the end."""
        rest = [card for card in self.row if card not in moved]
        place = rest.index(beside) + after if beside else len(rest)
        self.row, self.sorted_by = [*rest[:place], *moved, *rest[place:]], None

    def lay(self, cards):
        for card in cards:
            card.laid = True
        self.steps.append(cards)
        self.choose([])

    def undo(self):
        step = self.steps.pop()
        if isinstance(step, Held):
            self.row.remove(step)
        else:
            for card in step:
                card.laid = False

    def discard(self, card):
        self.row, self.steps = [other for other in self.cards if other is not card], []
        self.choose([])
