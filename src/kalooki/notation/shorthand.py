"""Reading cards that share a suit or a rank, or have the suit first: `5 6 7 kier`, `♥5 ♥6 ♥7`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from kalooki.cards import JOKER, Piece, Refusal
from kalooki.cards.card import card_of
from kalooki.notation.text import plain, typed_word
from kalooki.notation.tokens import (
    Token,
    Unclear,
    dashes_as_ranges,
    names_a_suit,
    tokens_of,
    unknown_word,
    with_suit_letters_named,
)
from kalooki.notation.vocabulary import RANKS
from kalooki.notation.whole_cards import KIER_OR_KARO, kier_or_karo

# Letters and digits. Two whole packs with their suits spelt out take fewer.
_MOST_SIGNS = 1000
_JACK, _KING = RANKS["j"], RANKS["k"]


def shorthand(typed: str) -> list[tuple[Piece, ...]]:
    """The readings of the text: two where a dash may part cards or span them, as in `5-7 kier`."""
    text = plain(typed)
    if len(re.findall("[a-z0-9]", text)) > _MOST_SIGNS:
        raise Refusal("bad-notation", "unclear", text=typed.strip())
    if (at := unknown_word(text)) is not None:
        raise Refusal("bad-notation", "card", text=typed_word(typed, at))
    text = with_suit_letters_named(text)
    try:
        found = [tuple(_phrases(text, ";, ", whole=True))]
    except Unclear as unclear:
        raise Refusal("bad-notation", unclear.reason, text=typed.strip()) from None
    for piece in found[0]:
        if piece.suit == KIER_OR_KARO:
            raise kier_or_karo(typed, piece.rank)
    if (spanned := dashes_as_ranges(text)) != text:
        with suppress(Unclear):
            found.append(tuple(_phrases(spanned, ";, ", whole=True)))
    return list(dict.fromkeys(found))


def _phrases(text: str, separators: str, whole: bool = False) -> list[Piece]:
    """Parts that make cards by themselves are read so: `kier 5 6, dama pik, karo 7`."""
    if not separators or (separators == " " and names_a_suit(text)):
        return _phrase(text, whole)
    parts = text.split(separators[0])
    if len(parts) > 1 and "as" in map(str.strip, parts):
        return _phrase(text, whole)  # only its neighbours can say what an `as` is
    if len(parts) == 1:
        return _phrases(text, separators[1:], whole)
    with suppress(Unclear):
        return [piece for part in parts for piece in _phrases(part, separators[1:])]
    return _phrase(text, whole)


def _phrase(text: str, whole: bool) -> list[Piece]:
    if not names_a_suit(text):
        with suppress(Unclear):
            return _pieces(tokens_of(text, d_is_suit=True), whole)
    return _pieces(tokens_of(text, d_is_suit=False), whole)


def _pieces(tokens: list[Token], whole: bool) -> list[Piece]:
    suits = [token for token in tokens if token.suit]
    ranks = [token.rank for token in tokens if token.rank]
    if whole and len(suits) == 1 and len(set(ranks)) == len(ranks):
        return _group(tokens)  # wherever it stands, as in `5h 6 7`
    if whole and not suits and len(ranks) > 1 and tokens[-1].rank == _KING and ranks[-2] < _JACK:
        return _group([*tokens[:-1], Token(suit=KIER_OR_KARO)])  # `5 6 7 k`
    return [piece for group in _groups(tokens) for piece in _group(group)]


def _groups(tokens: list[Token]) -> Iterator[list[Token]]:
    """Ranks with the suits after them; or, if a suit comes first, suits with their ranks."""
    suit_first = next((bool(token.suit) for token in tokens if token.suit or token.rank), False)
    start, complete = 0, False
    for place, token in enumerate(tokens):
        if not (token.suit or token.rank):
            continue
        if bool(token.suit) != suit_first:
            complete = True
        elif complete:
            yield tokens[start:place]
            start, complete = place, False
    yield tokens[start:]


def _group(tokens: Sequence[Token]) -> list[Piece]:
    """One suit for some ranks, or one rank for some suits, with jokers where they were written."""
    suits = [token.suit for token in tokens if token.suit]
    naturals = [token for token in tokens if token.rank and not token.joker]
    if naturals and not suits:
        raise Unclear("no-suit")
    if suits and not any(token.rank for token in tokens):
        raise Unclear("no-rank")
    shared_rank = len(suits) > 1
    if shared_rank and (len(naturals) != 1 or len(set(suits)) < len(suits)):
        raise Unclear
    # `two queens of hearts` are twins, but two packs hold no third.
    if any(token.times not in (0, len(suits) if shared_rank else 2) for token in naturals):
        raise Unclear
    pieces = []
    for token in tokens:
        if token.joker:
            suit = suits[0] if token.rank and len(suits) == 1 else ""
            pieces.append(Piece(JOKER, token.rank, suit))
        elif shared_rank and token.suit:
            pieces.append(_natural(naturals[0].rank, token.suit))
        elif token.rank and not shared_rank:
            pieces += [_natural(token.rank, suits[0])] * (token.times or 1)
    return pieces


def _natural(rank: int, suit: str) -> Piece:
    return Piece(card_of(rank, "h" if suit == KIER_OR_KARO else suit), rank, suit)
