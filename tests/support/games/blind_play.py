"""A player who makes any legal play until none is left. It asks the referee, not the solver."""

from itertools import combinations

from kalooki.cards import JOKER, Add, Lay, Piece, Refusal, Swap
from kalooki.cards.card import RANKS
from kalooki.cards.reading import readings
from kalooki.rules import Draft, start_draft


def goes_out_blindly(view, rng):
    draft = start_draft(view)
    while further := _after_one_play(draft, rng):
        draft = further
    return len(draft.hand) == 1 and not draft.jokers_owed


def _after_one_play(draft, rng):
    plays = list(_plays(draft))
    rng.shuffle(plays)
    for play in plays:
        copy = Draft(draft.hand, draft.table, True, draft.rules, drawn=True)
        copy.jokers_owed = draft.jokers_owed
        try:
            return copy.play([play])
        except Refusal:
            continue
    return None


def _plays(draft):
    def some(count):
        return sorted(set(combinations(sorted(draft.hand), count)))

    for cards in some(3):
        yield from (Lay(meld.pieces) for meld in readings([*map(Piece.of, cards)], draft.rules))
    for number, meld in enumerate(draft.table, 1):
        pieces = [Piece.of(card) for (card,) in some(1) if card != JOKER]
        if JOKER in draft.hand and meld.is_set:
            pieces.append(Piece(JOKER, meld.pieces[0].rank))
        elif JOKER in draft.hand:
            ends = (meld.low - 1, meld.low + len(meld))
            pieces += [Piece(JOKER, rank, meld.pieces[0].suit) for rank in ends if rank in RANKS]
        yield from (Add((piece,), number) for piece in pieces)
        if JOKER in meld.cards:
            yield from (Swap(cards, number) for cards in some(1) + some(2))
