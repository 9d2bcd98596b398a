"""What putting cards down can mean. The referee tries each meaning; nothing is decided here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kalooki.cards import JOKER, Add, Card, HouseRules, Lay, Meld, Piece, Refusal, Step, Swap
from kalooki.cards.building import additions, fits
from kalooki.cards.reading import readings
from kalooki.rules import Draft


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
    """Each different draft that puts the cards down: as a new meld, or on meld `number`.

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
            # Of drafts with the same meld, the last wins a tie: that one has its ace high.
            key = tuple(sorted(draft.table[(number or 0) - 1].pieces))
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
        for reading in [meld.pieces for meld in readings(pieces, rules)] or [pieces]:
            yield [*steps, Lay(reading)]
        return
    target = table[number - 1] if 1 <= number <= len(table) else None
    grown = additions(target, pieces, rules) if target else []
    lays = [place for place, step in enumerate(steps) if isinstance(step, Lay)]
    swaps = [[*steps, Swap(tuple(cards), number)]] if target and JOKER in target.cards else []
    # A card of the set's rank is probably meant as a swap, so the swap's refusal should be first.
    if target and target.is_set and cards[0].rank == target.pieces[0].rank:
        yield from swaps
        swaps = []
    for meld, declared in grown:
        yield [*steps, Add(declared, number)]
        if number > len(start.table):
            # The meld was laid in this turn. Laying it again with these cards counts them to open.
            place = lays[number - len(start.table) - 1]
            yield [*steps[:place], Lay(meld.pieces), *steps[place + 1 :]]
    if not grown:
        yield [*steps, Add(pieces, number)]
    yield from swaps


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
