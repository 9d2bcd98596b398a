"""What putting cards down can mean. The referee tries each meaning; nothing is decided here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kalooki.cards import JOKER, Add, Card, HouseRules, Lay, Meld, Piece, Refusal, Step, Swap
from kalooki.cards.building import additions, fits
from kalooki.cards.card import SUITS
from kalooki.cards.reading import readings
from kalooki.rules import Draft
from kalooki.rules.arranging import split_into_melds


@dataclass(frozen=True)
class TurnStart:
    """A seat at the start of its move."""

    hand: Sequence[Card]
    table: Sequence[Meld]
    opened: bool
    drawn: bool
    top: Card
    rules: HouseRules

    def draft(self, steps: Sequence[Step]) -> Draft:
        draft = Draft(
            self.hand, self.table, self.opened, self.rules, discard_top=self.top, drawn=self.drawn
        )
        for step in steps:
            draft.apply(step)
        return draft


def possible_drafts(
    start: TurnStart, steps: Sequence[Step], cards: Sequence[Card], number: int | None
) -> list[Draft]:
    """Each different draft that puts the cards down: as new melds, or on meld `number`.

    Raises the most telling refusal where there is none.
    """
    found: dict[object, Draft] = {}
    refusals = []
    for attempt in _attempts(start, steps, cards, number):
        try:
            draft = start.draft(attempt)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            meld = draft.table[number - 1] if number else draft.table[-1]
            # The same cards may have their ace low or high. High is tried later, and wins a tie.
            key = tuple(sorted(meld.pieces))
            found[key] = min(draft, found.get(key, draft), key=_preference)
    if not found:
        raise min(refusals, key=lambda refusal: refusal.code in ("does-not-fit", "joker-locked"))
    return list(found.values())


def _preference(draft: Draft) -> tuple[bool, int, int]:
    """A sort key: prefers a draft that has opened, then fewer jokers owed, then fewer steps."""
    return not draft.opened, draft.jokers_owed, len(draft.steps)


def _attempts(
    start: TurnStart, steps: Sequence[Step], cards: Sequence[Card], number: int | None
) -> Iterator[list[Step]]:
    pieces, rules = tuple(map(Piece.of, cards)), start.rules
    table = start.draft(steps).table
    if number is None:
        ways = [[meld] for meld in readings(pieces, rules)]
        if not ways and (several := split_into_melds(cards, rules)):
            ways = [several]
        for melds in ways:
            yield [*steps, *(Lay(meld.pieces) for meld in melds)]
        if not ways:
            yield [*steps, Lay(pieces)]
        return
    target = table[number - 1] if 1 <= number <= len(table) else None
    grown = additions(target, pieces, rules) if target else []
    swaps = [[*steps, Swap(tuple(cards), number)]] if target and JOKER in target.cards else []
    # A card of the set's rank is probably meant as a swap, so the swap's refusal should be first.
    if target and target.is_set and cards[0].rank == target.pieces[0].rank:
        yield from swaps
        swaps = []
    for meld, declared in grown:
        yield [*steps, Add(declared, number)]
        if number > len(start.table):
            # The meld was laid in this turn. Laying it again with these cards counts them to open.
            place = _laid_at(start, steps, number)
            yield [*steps[:place], Lay(meld.pieces), *steps[place + 1 :]]
    if not grown:
        yield [*steps, Add(pieces, number)]
    yield from swaps
    if target and target.locked and len(cards) == 1:
        yield from _unlocking(start, steps, cards[0], number)


def _laid_at(start: TurnStart, steps: Sequence[Step], number: int) -> int:
    """The place among the steps of the one that laid a meld of this turn."""
    lays = [place for place, step in enumerate(steps) if isinstance(step, Lay)]
    return lays[number - len(start.table) - 1]


def _unlocking(
    start: TurnStart, steps: Sequence[Step], card: Card, number: int
) -> Iterator[list[Step]]:
    """This turn has filled a set that holds a joker, so this card and that one free it together."""
    for place, step in enumerate(steps):
        if isinstance(step, Add) and step.number == number and step.pieces[0].card != JOKER:
            yield [*steps[:place], *steps[place + 1 :], Swap((step.pieces[0].card, card), number)]
    if number > len(start.table):
        place = _laid_at(start, steps, number)
        if isinstance(laid := steps[place], Lay) and len(laid.pieces) == len(SUITS):
            yield [*steps[:place], Lay((*laid.pieces[:-1], Piece.of(card))), *steps[place + 1 :]]


def accepting(
    start: TurnStart, steps: Sequence[Step], cards: Sequence[Card], numbers: Iterable[int]
) -> list[int]:
    """Those of the melds that would take these cards now; 0 stands for a new meld."""
    found = []
    for number in numbers:
        try:
            possible_drafts(start, steps, cards, number or None)
        except Refusal:
            continue
        found.append(number)
    return found


def fitting(draft: Draft, card: Card) -> list[int]:
    """The melds that the card fits, whether or not this seat may yet put it there."""
    return [number for number, meld in enumerate(draft.table, 1) if fits(card, meld, draft.rules)]
