"""Reading cards that share a suit or a rank, or have the suit first: `5 6 7 kier`, `♥5 ♥6 ♥7`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from kalooki.cards import JOKER, Piece, Refusal
from kalooki.cards.card import card_of
from kalooki.notation.text import plain, typed_word
from kalooki.notation.tokens import (
    Token,
    UnclearError,
    dashes_as_ranges,
    names_a_suit,
    tokens_of,
    unknown_word,
    with_suit_letters_named,
)
from kalooki.notation.vocabulary import RANKS
from kalooki.notation.whole_cards import KIER_OR_KARO, kier_or_karo

# The limit on letters and digits. Two whole packs, with their suits spelt out, need fewer.
_MOST_CHARACTERS = 1000
_JACK, _KING = RANKS["j"], RANKS["k"]


def shorthand(typed: str) -> list[tuple[Piece, ...]]:
    """The text's readings: two if a dash may be a separator or a range, as in `5-7 kier`."""
    text = plain(typed)
    if len(re.findall("[a-z0-9]", text)) > _MOST_CHARACTERS:
        raise Refusal("bad-notation", "unclear", text=typed.strip())
    if (at := unknown_word(text)) is not None:
        raise Refusal("bad-notation", "card", text=typed_word(typed, at))
    text = with_suit_letters_named(text)
    try:
        found = [tuple(_phrases(text, ";, ", whole=True))]
    except UnclearError as unclear:
        raise Refusal("bad-notation", unclear.reason, text=typed.strip()) from None
    for piece in found[0]:
        if piece.suit == KIER_OR_KARO:
            raise kier_or_karo(typed, piece.rank)
    if (spanned := dashes_as_ranges(text)) != text:
        with suppress(UnclearError):
            found.append(tuple(_phrases(spanned, ";, ", whole=True)))
    return list(dict.fromkeys(found))


def _phrases(text: str, separators: str, whole: bool = False) -> list[Piece]:
    """Split at each separator in turn, if every part then reads as cards: `kier 5 6, dama pik`."""
    if not separators or (separators == " " and names_a_suit(text)):
        return _phrase(text, whole)
    parts = text.split(separators[0])
    if len(parts) > 1 and "as" in map(str.strip, parts):
        return _phrase(text, whole)  # the meaning of a lone `as` depends on the words around it
    if len(parts) == 1:
        return _phrases(text, separators[1:], whole)
    with suppress(UnclearError):
        return [piece for part in parts for piece in _phrases(part, separators[1:])]
    return _phrase(text, whole)


def _phrase(text: str, whole: bool) -> list[Piece]:
    if not names_a_suit(text):
        with suppress(UnclearError):
            return _pieces(tokens_of(text, d_is_suit=True), whole)
    return _pieces(tokens_of(text, d_is_suit=False), whole)


def _pieces(tokens: list[Token], whole: bool) -> list[Piece]:
    suits = [token for token in tokens if token.suit]
    ranks = [token.rank for token in tokens if token.rank]
    if whole and len(suits) == 1 and len(set(ranks)) == len(ranks):
        return _group(tokens)  # the one suit applies to every rank, as in `5h 6 7`
    if whole and not suits and len(ranks) > 1 and tokens[-1].rank == _KING and ranks[-2] < _JACK:
        return _group([*tokens[:-1], Token(suit=KIER_OR_KARO)])  # `5 6 7 k`
    return [piece for group in _groups(tokens) for piece in _group(group)]


def _groups(tokens: list[Token]) -> Iterator[list[Token]]:
    """Split into groups of ranks and then suits; or of suits and then ranks, if a suit is first."""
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
        raise UnclearError("no-suit")
    if suits and not any(token.rank for token in tokens):
        raise UnclearError("no-rank")
    shared_rank = len(suits) > 1
    if shared_rank and (len(naturals) != 1 or len(set(suits)) < len(suits)):
        raise UnclearError
    # A count must match the number of suits. With one suit it must be two, as in `two queens of
    # hearts`, since the packs have no third copy.
    if any(token.times not in (0, len(suits) if shared_rank else 2) for token in naturals):
        raise UnclearError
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
