"""Turning the kernels' answers into steps, in an order that the referee accepts."""

from functools import lru_cache

from kalooki.cards import JOKER, Add, Card, Discard, Lay, Move, Piece, Step, Swap, Take
from kalooki.cards.card import CARDS, SUITS, card_of
from kalooki.engine.state.interface import (
    ADD_LOW,
    ADD_TO_SET,
    NEW_RUN,
    NEW_SET,
    SWAP_RUN,
    Answer,
    PackedRules,
    Play,
    Question,
)

Pieces = tuple[Piece, ...]

_TAKE = Take()
_DISCARDS = {number: Discard(card) for number, card in CARDS.items()}


def move_of(answer: Answer, question: Question) -> Move:
    return (*steps_of(answer, question), _DISCARDS[answer.discard])


def steps_of(answer: Answer, question: Question) -> list[Step]:
    """The steps before the discard, in this order: take, opening, swaps, other melds, additions."""
    opening: list[Step] = [_TAKE] if question.drawing else []
    if not answer.length:
        return opening
    seen = question.seen
    rules, melds = seen.rules, seen.melds
    swaps: list[Step] = []
    later: list[Step] = []
    additions: list[Step] = []
    # A meld with a lent joker (see `engine.solver.search`) goes first, so that the joker is back in
    # the hand before another meld needs it.
    for play in sorted(plays_of(answer, rules), key=lambda play: (-play.opens, -play.lent)):
        if play.kind >= SWAP_RUN:
            swaps += [Swap(cards, play.meld + 1) for cards in _swapped(play)]
        elif play.kind > NEW_SET:
            swaps += [Swap((card,), play.meld + 1) for card in cards_in(play.core)]
            additions += [Add((piece,), play.meld + 1) for piece in _added(play)]
        else:
            melds += 1
            pieces, loan, rest = _laid(play, rules)
            (opening if play.opens else later).append(Lay(pieces))
            if loan:
                swap = Swap(tuple(piece.card for piece in loan), melds)
                (swaps if play.opens else later).append(swap)
            additions += [Add((piece,), melds) for piece in rest]
    return opening + swaps + later + additions


def plays_of(answer: Answer, rules: PackedRules) -> list[Play]:
    return _joined(answer.plays[: answer.length][::-1], rules)


def pieces_of(play: Play) -> Pieces:
    """All the pieces of a new meld."""
    if play.kind == NEW_RUN:
        return _pieces(play.faces, play.wild)
    return _pieces(play.faces, 0) + (_set_joker(play.faces),) * play.wild


def cards_in(faces: int) -> tuple[Card, ...]:
    return tuple(piece.card for piece in _pieces(faces, 0))


def _swapped(play: Play) -> list[tuple[Card, ...]]:
    """The cards of each swap. A set of three takes two for its first joker."""
    cards = cards_in(play.faces)
    first = len(cards) + 1 - max(1, play.wild)
    return [cards[:first], *((card,) for card in cards[first:])]


def _added(play: Play) -> Pieces:
    if play.kind == ADD_TO_SET:
        return (_set_joker(play.faces),) if play.wild else _pieces(play.faces, 0)
    return _pieces(play.faces, play.wild)[:: -1 if play.kind == ADD_LOW else 1]


def _laid(play: Play, rules: PackedRules) -> tuple[Pieces, Pieces, Pieces]:
    """A new meld's pieces: laid at first, swapped for a lent joker, and added later."""
    if play.kind == NEW_SET:
        pieces = pieces_of(play)
        if play.lent:
            kept = 2 if rules.locked_sets else 3
            return (*pieces[:kept], _set_joker(play.faces)), pieces[kept:], ()
        return pieces[: play.core], (), pieces[play.core :]
    outside, loan = play.faces & ~play.core, (play.core & -play.core) * play.lent
    under = outside & (play.core & -play.core) - 1
    rest = _pieces(outside & ~under, play.wild) + _pieces(under, play.wild)[::-1]
    return _pieces(play.core, play.wild | loan), _pieces(loan, 0), rest


def _joined(plays: list[Play], rules: PackedRules) -> list[Play]:
    """Join runs that continue each other. The search splits long runs, but people do not."""
    runs = [p for p in plays if p.kind == NEW_RUN and p.core == p.faces and not p.lent]
    for low in runs:
        for high in runs:
            touch = low.faces << 1 & ~low.faces == high.faces & -high.faces
            if touch and low.opens == high.opens and _may_join(low, high, rules):
                whole = Play()
                whole.kind, whole.opens, whole.wild = NEW_RUN, low.opens, low.wild | high.wild
                whole.faces = whole.core = low.faces | high.faces
                return _joined([whole if p is low else p for p in plays if p is not high], rules)
    return plays


def _may_join(low: Play, high: Play, rules: PackedRules) -> bool:
    spoils = rules.clean_run and low.opens and bool(low.wild) != bool(high.wild)
    return not spoils and not (rules.jokers_apart and low.wild << 1 & high.wild)


@lru_cache(maxsize=8192)
def _pieces(faces: int, wild: int) -> Pieces:
    pieces = []
    while faces:
        face = (faces & -faces).bit_length() - 1
        faces &= faces - 1
        card = card_of(face & 15, SUITS[face >> 4])
        pieces.append(Piece(JOKER if wild >> face & 1 else card, card.rank, card.suit))
    return tuple(pieces)


def _set_joker(naturals: int) -> Piece:
    return Piece(JOKER, (naturals.bit_length() - 1) & 15)
