"""The words of shorthand, such as `5 6 7 kier` or `H5 H6 H7`, as ranks, suits and jokers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kalooki.cards import JOKER
from kalooki.cards.card import ACE, LOW_ACE, SUITS
from kalooki.notation.vocabulary import (
    ALL_JOKERS,
    ALL_RANKS,
    ALL_SUIT_NAMES,
    COUNTS,
    FILLERS,
    PLURAL_JOKERS,
    PLURAL_RANKS,
    STANDS_FOR,
    SUITS_AFTER_W,
    UP_TO,
    any_of,
)
from kalooki.notation.whole_cards import KIER_OR_KARO, SEPARATORS, whole_cards

_LETTERS = {suit: suit for suit in SUITS} | {"p": "s"}
_RANK, _SUIT = "(?:10|[2-9tjqkawd])", "[cdhsp]"
_WORD = re.compile(rf"[a-z0-9]+|[^{SEPARATORS}]")
_SPELT_RANK = any_of(word for word in ALL_RANKS if len(word) > 2)
_BARE_RANK = rf"\b{any_of(ALL_RANKS)}\b"
_ENGLISH_SUIT = re.compile("club|diamond|heart|spade")
# Little words that would otherwise be read as an ace or a jack.
_NO_CARD = re.compile(
    rf"\ba(?= {_SPELT_RANK}\b)|(?:\b(?:and|with|plus) )a(?= joker)|^ ?a(?= joker ?$)"
    rf"|\bw(?= {any_of(SUITS_AFTER_W)}\b)"
)
_JOKER_AS = re.compile(rf"\bjoker as (?:an? |the )?(?={_RANK}|{_SPELT_RANK})")
_DOTS = re.compile(r"(?<=\w) ?\.{2,3} ?(?=\w)")
_ONE_DASH = re.compile(rf"(?<!-)(?<!- )({_BARE_RANK}) ?- ?({_BARE_RANK})(?! ?-)")


class Token(NamedTuple):
    """A rank, a suit or a joker. A joker with a rank stands for that rank."""

    rank: int = 0
    suit: str = ""
    joker: bool = False
    times: int = 0  # the three of `three queens`


class UnclearError(Exception):
    """The words cannot be read as cards. `reason` is the reason to give in the refusal."""

    def __init__(self, reason: str = "unclear") -> None:
        self.reason = reason


def unknown_word(text: str) -> int | None:
    """The index of the first word that has no meaning here, if there is one."""
    known = {*FILLERS, *STANDS_FOR, *UP_TO, *COUNTS}
    known |= {*PLURAL_RANKS, *PLURAL_JOKERS}
    unknown = (w for w in _WORD.finditer(text) if w[0] not in known and not _word_tokens(w[0]))
    return next((word.start() for word in unknown), None)


def dashes_as_ranges(text: str) -> str:
    return _ONE_DASH.sub(r"\1 to \2", text)


def names_a_suit(text: str) -> bool:
    return any(word in ALL_SUIT_NAMES for word in _WORD.findall(text))


def with_suit_letters_named(text: str) -> str:
    """If every card starts with its suit's letter, spell out `d`, so that `DK` is read as `Kd`."""
    cards = [word for word in _WORD.findall(text) if word not in ALL_JOKERS]
    suit_first = all(re.fullmatch(_SUIT + _RANK, card) for card in cards)
    if suit_first and any(card[1] not in "dkt" for card in cards):
        return re.sub(r"\bd([dkt])\b", r"karo \1", text)
    return text


def tokens_of(text: str, d_is_suit: bool) -> list[Token]:
    """A `d` by itself is diamonds or the Polish queen, as the caller says."""
    tokens: list[Token] = []
    link = ""  # a word such as `=` or `to` that is waiting for the rank after it
    for token in _in_context(_meaningful_words(text), d_is_suit):
        if isinstance(token, str):
            if link or not tokens or (token in STANDS_FOR and tokens.pop() != Token(joker=True)):
                raise UnclearError
            link = token
        elif token.rank and link:
            if link in UP_TO:
                tokens += _between(tokens[-1], token)
            tokens.append(token._replace(joker=link in STANDS_FOR))
            link = ""
        else:
            tokens.append(token)
    if link:
        raise UnclearError
    return tokens


def _meaningful_words(text: str) -> list[str]:
    # In Polish, `joker as` is a joker and an ace.
    if _ENGLISH_SUIT.search(text) or not names_a_suit(text):
        text = _JOKER_AS.sub("joker = ", text)
    found = _WORD.findall(_DOTS.sub(" to ", _NO_CARD.sub(" ", text)))
    return [word for word in found if word not in FILLERS]


def _in_context(found: list[str], d_is_suit: bool) -> Iterator[Token | str]:
    """Each word's tokens, as its neighbours decide them. Linking words are yielded as text."""
    named = [place for place, word in enumerate(found) if word in ALL_SUIT_NAMES]
    suit_first = next((w in ALL_SUIT_NAMES for w in found if w not in ALL_JOKERS), False)
    spelt_out = not any(len(w) < 4 and w not in ALL_RANKS and whole_cards(w) for w in found)
    padded = ["", *found, ""]
    for place, (before, word, after) in enumerate(zip(padded, found, padded[2:], strict=False)):
        has_suit = (before if suit_first else after) in ALL_SUIT_NAMES
        if word in STANDS_FOR or word in UP_TO:
            yield word
        elif word in COUNTS and (after in PLURAL_RANKS or after in PLURAL_JOKERS):
            continue
        elif word in PLURAL_JOKERS and before in COUNTS:
            yield from [Token(joker=True)] * COUNTS[before]
        elif word in PLURAL_RANKS:
            yield Token(PLURAL_RANKS[word], times=COUNTS.get(before, 0))
        elif word == "d" and d_is_suit:
            yield Token(suit="d")
        elif word == "as" and after in _LETTERS and after != "d":
            raise UnclearError  # it could be the ace of the suit that follows, or the ace of spades
        elif word == "as":
            # `as` is the Polish ace if a suit's name applies to it, as in `as król dama kier`.
            # Otherwise it is the ace of spades.
            reached = has_suit or (named and spelt_out and (suit_first or named[-1] > place))
            yield from [Token(ACE)] if reached else [Token(ACE), Token(suit="s")]
        elif tokens := (has_suit and word != "jk" and _rank_letters(word)) or _word_tokens(word):
            yield from tokens
        else:
            raise UnclearError


def _between(first: Token, last: Token) -> list[Token]:
    """The ranks inside a range such as `5 to 9`. A first ace is low if the range ends below 8."""
    if not first.rank or first.joker:
        raise UnclearError
    start = LOW_ACE if first.rank == ACE and last.rank < 8 else first.rank
    step = 1 if start < last.rank else -1
    return [Token(rank) for rank in range(start + step, last.rank, step)]


def _word_tokens(word: str) -> list[Token]:
    if word in ALL_RANKS:
        return [Token(ALL_RANKS[word])]
    if suit := ALL_SUIT_NAMES.get(word) or _LETTERS.get(word):
        return [Token(suit=suit)]
    if word in ALL_JOKERS:
        return [Token(joker=True)]
    return _one_rank(word) or _whole(word) or _letters(word) or _parts(word)


def _one_rank(word: str) -> list[Token]:
    """`Qhdc`, its suits alone, or a card with a Polish suit's letter: `Dp`, `Dt`."""
    found = re.fullmatch(f"({_RANK})(t)|({_RANK})?({_SUIT}+)", word)
    if not found:
        return []
    rank, letters = found[1] or found[3] or "", found[2] or found[4]
    suits = [Token(suit=_LETTERS.get(letter, "c")) for letter in letters]
    return _rank_letters(rank) + suits if len(set(suits)) == len(suits) else []


def _whole(word: str) -> list[Token]:
    pieces = whole_cards(word) or ()
    # In `QKAh` the `k` is a king, although in `Qk` alone it would be a suit.
    if len(pieces) > 1 and any(piece.suit == KIER_OR_KARO for piece in pieces):
        return []
    pairs = ((Token(p.rank, joker=p.card == JOKER), Token(suit=p.suit)) for p in pieces)
    return [token for pair in pairs for token in pair if token != Token()]


def _letters(word: str) -> list[Token]:
    """`567h`, `h5h6h7`, `h567`, or ranks alone."""
    if word[-1] in _LETTERS and (ranks := _rank_letters(word[:-1])):
        return [*ranks, Token(suit=_LETTERS[word[-1]])]
    if re.fullmatch(f"(?:{_SUIT}{_RANK})+", word):
        pairs = re.findall(f"({_SUIT})({_RANK})", word)
        return [t for s, r in pairs for t in (Token(suit=_LETTERS[s]), Token(ALL_RANKS[r]))]
    if word[0] in _LETTERS and word[:2] != "dk" and (ranks := _rank_letters(word[1:])):
        return [Token(suit=_LETTERS[word[0]]), *ranks]
    if found := re.fullmatch("k(10|[2-9])", word):
        return [Token(suit=KIER_OR_KARO), Token(ALL_RANKS[found[1]])]
    return _rank_letters(word)


def _rank_letters(word: str) -> list[Token]:
    """Ranks with nothing between them. They must rise or fall, or any word would be cards."""
    ranks = [ALL_RANKS[letter] for letter in re.findall(_RANK, word)]
    if not re.fullmatch(f"{_RANK}+", word) or len(set(ranks)) < len(ranks):
        return []
    # An ace may be anywhere, so that `KA2h` is read as cards, and then refused as a run round the
    # ace.
    rest = [rank for rank in ranks if rank != ACE and (rank != ACE - 1 or "ka2" not in word)]
    return [Token(rank) for rank in ranks] if sorted(rest) in (rest, rest[::-1]) else []


def _parts(word: str) -> list[Token]:
    """Digits that touch a name: `5serce`, `kier567`."""
    parts = re.findall("[0-9]+|[a-z]+", word)
    if len(parts) < 2 or not all(part.isdigit() or part in ALL_SUIT_NAMES for part in parts):
        return []
    found = [_word_tokens(part) for part in parts]
    return [token for tokens in found for token in tokens] if all(found) else []
