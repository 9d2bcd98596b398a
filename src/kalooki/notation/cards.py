"""Reading cards and melds as people type them."""

from contextlib import suppress
from itertools import pairwise

from kalooki.cards import JOKER, STANDARD, Card, HouseRules, Meld, Piece, Refusal, Rules, spaced
from kalooki.cards.card import ACE
from kalooki.cards.reading import read_meld, readings
from kalooki.notation.shorthand import shorthand
from kalooki.notation.text import plain, reader
from kalooki.notation.whole_cards import KIER_OR_KARO, kier_or_karo, whole_cards

Pieces = tuple[Piece, ...]

_QUEEN = ACE - 2

_LENIENT_RULES = HouseRules(low_ace=True)  # the rules under which the most melds are valid


def parse_card(text: str) -> Card:
    """One card, such as `Qh`, `D♥` or `dama kier`."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise Refusal("bad-notation", "one-card", text=text)
    return cards[0]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Any number of cards, in the order written."""
    return tuple(piece.card for piece in parse_pieces(text))


def parse_meld(text: str, rules: Rules = STANDARD) -> Meld:
    """The meld that these cards make. Raises `Refusal` if they make none, or several."""
    return read_meld(meld_pieces(text), HouseRules.of(rules))


@reader
def parse_pieces(text: str) -> Pieces:
    """Cards, with what each joker is said to stand for."""
    return _require_one_reading(_readings(text), text)


@reader
def meld_pieces(text: str) -> Pieces:
    """Read cards that are meant as a meld, so that `W D K pik` is a run, and not `Jd` and `Ks`."""
    found = list(map(_drop_suit_of_ace_joker, _require_cards(_readings(text))))
    melds = list(filter(_is_meld, found))
    if not melds and len(found[0]) <= ACE:
        with suppress(Refusal):
            other = shorthand(text)[0]
            # Shorthand may find one more card, by reading a `d` as a queen. Any more would come
            # from a range that was not meant.
            melds = [other] if _is_meld(other) and len(other) <= len(found[0]) + 1 else []
    return _require_one_reading(melds or found[:1], text)


def added_pieces(text: str) -> Pieces:
    """Read cards that are to be added to one meld, so that `joker as 8h` has no ace of spades."""
    pieces = _require_one_reading(_require_cards(_readings(text)), text)
    ranks, suits = {piece.rank for piece in pieces} - {0}, {piece.suit for piece in pieces} - {""}
    if len(ranks) > 1 and len(suits) > 1 and "joker as " in plain(text):
        with suppress(Refusal):
            return shorthand(text)[0]
    return pieces


def is_one_card(text: str) -> bool:
    try:
        return len(parse_pieces(text)) == 1
    except Refusal:
        return False


def _drop_suit_of_ace_joker(pieces: Pieces) -> Pieces:
    """In a set of aces, `joker=as` is the Polish word for an ace, and not the ace of spades."""
    if any(piece.rank not in (0, ACE) for piece in pieces):
        return pieces
    return tuple(Piece(JOKER, ACE) if p == Piece(JOKER, ACE, "s") else p for p in pieces)


def _is_meld(pieces: Pieces) -> bool:
    return bool(readings(pieces, _LENIENT_RULES))


def _require_cards(found: list[Pieces]) -> list[Pieces]:
    if not found[0]:
        raise Refusal("bad-notation", "no-cards")
    return found


def _readings(text: str) -> list[Pieces]:
    """The ways to read some cards. Whole cards are tried before shorthand, so `W D` is `Jd`."""
    pieces = whole_cards(plain(text))
    if pieces is None:
        return shorthand(text)
    for piece, following in pairwise((*pieces, None)):
        if piece and piece.suit == KIER_OR_KARO:
            # Between a queen and an ace, a `k` is a king, and not a suit.
            if following and {piece.rank, following.rank} == {_QUEEN, ACE}:
                return shorthand(text)
            raise kier_or_karo(text, piece.rank)
    return [pieces]


def _require_one_reading(found: list[Pieces], text: str) -> Pieces:
    if len(found) > 1:
        raise Refusal("ambiguous", "dash", text=text.strip(), readings=list(map(spaced, found)))
    return found[0]
