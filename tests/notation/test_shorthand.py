"""Cards, melds and turns as players type them, and what is said when they cannot be read."""

import contextlib
import gc
import weakref

import pytest

from kalooki import Position, Refusal, check, parse_card, parse_cards, parse_meld
from kalooki.cards import move_text, spaced
from kalooki.notation import parse_move, parse_step
from tests.support.cases import cases

MELDS = {
    "5h-6h-7h": [
        *("567h", "5 6 7h", "5 6 7 h", "h567", "h 5 6 7", "h5h6h7", "5h 6 7", "♥ 5-6-7", "567♥️"),
        *("kier: 5, 6, 7", "5, 6 i 7 kier", "5 6 7 w kierach", "5serce 6serce 7serce", "567kier"),
        *("five, six and seven of hearts", "5 6 7 in hearts", "piątka szóstka siódemka kier"),
        *("5-7 kier", "5–7♥", "od 5 do 7 kier", "5 to 7 of hearts", "5..7 kier", "7 6 5 czerwień"),
        *("«5h 6h 7h»", "‘5h’ ‘6h’ ‘7h’", "`5h 6h 7h`", "5h | 6h | 7h", "5h\n6h\n7h", "H5 6h 7H"),
        *("sekwens 5 6 7 kier", "run of 5 6 7 hearts", "♥5♥6♥7", "kier 5, kier 6, 7 kier"),
    ],
    "5d-6d-7d": ["D5 D6 D7", "567d", "5 6 7 d", "d 5 6 7", "d567", "5 6 7 dzwonki"],
    "Js-Qs-Ks": ["W D K pik", "pik W D K", "WDK pik", "JQKs", "J Q K ♠", "SJ SQ SK", "Wp Dp Kp"],
    "Jd-Qd-Kd": ["W D K karo", "DJ DQ DK", "JQKd", "walet dama król karo"],
    "10s-Js-Qs-Ks": ["10 W D K pik", "TJQKs", "10JQK♠", "10-K pik"],
    "Qh-Kh-Ah": [
        *("D K A kier", "Q K A of hearts", "A K Q ♥", "QKAh", "♥AKQ", "as król dama kier"),
        *("dama, król, as kier", "kier as król dama", "as, król i dama kier", "DKA kier"),
    ],
    "Qs-Ks-As": ["Q K As", "dama pikowa, król pikowy, as pikowy", "as wino król wino dama wino"],
    "Qc-Qd-Qh": [
        *("Q♥♦♣", "Qhdc", "Q h d c", "D kier, karo i trefl", "damy kier karo trefl", "Dhdc"),
        *("queens of hearts, diamonds and clubs", "trzy damy: kier, karo, trefl", "♥♦♣ Q"),
        *("HQ DQ CQ", "three queens, hearts diamonds clubs", "Dt Dd Dh"),
    ],
    "Ac-Ad-Ah": ["as kier karo trefl", "asy kier karo trefl", "kier as, karo as, trefl as"],
    "Qd-Qh-Joker=Q": ["dama kier karo joker", "dama kier karo z jokerem", "Qh Qd and a joker"],
    "5h-Joker=6h-7h": [
        *("5 joker 7 kier", "5 * 7 ♥", "kier 5 JK 7", "♥5 joker=♥6 ♥7", "5 joker=6 7 kier"),
        *("5h joker as 6h 7h", "5 kier, joker jako 6 kier, 7 kier", "5h, a joker, 7h"),
    ],
    "5h-6h-Joker=7h": ["5 6 joker kier", "5 6 kier joker", "5 6 joker=7 kier"],
    "Joker=4h-5h-6h": ["joker 5 6 kier", "kier joker 5 6", "joker kier 5 6"],
    "5h-6h-Joker=7h-Joker=8h": ["5 6 kier i dwa jokery", "5h 6h + 2 jokers"],
}


@pytest.mark.parametrize(
    ("typed", "meld"),
    [(case["text"], case["expect"]) for case in cases("typed.jsonl")]
    + [(typed, meld) for meld, ways in MELDS.items() for typed in ways],
)
def test_a_meld_alone_and_in_a_turn(typed, meld):
    assert str(parse_meld(typed)) == meld
    position = Position(
        hand=parse_meld(meld).cards, opened=True, stock_top=parse_card("2c"), discard_top=None
    )
    assert (
        check(position, f"draw; meld {typed}; discard 2c").turn == f"draw; meld {meld}; discard 2c"
    )


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("♥5", "5h"),
        ("pik dama", "Qs"),
        ("a queen of hearts", "Qh"),
        ("5 6 7 kier, dama pik trefl, joker", "5h 6h 7h Qs Qc Joker"),
        ("5 6 7 kier 9 10 pik", "5h 6h 7h 9s 10s"),
        ("kier 5 6, dama pik, karo 7", "5h 6h Qs 7d"),
        ("kier: 5, 6; pik: D, as", "5h 6h Qs As"),
        ("♠AK5 ♥T92 ♦Q", "As Ks 5s 10h 9h 2h Qd"),
        ("Qd As 5 6 7 kier", "Qd As 5h 6h 7h"),
        ("5 6 7 kier Qd as", "5h 6h 7h Qd As"),
        ("567h Qcs 2d", "5h 6h 7h Qc Qs 2d"),
        ("dwie damy kier", "Qh Qh"),
        ("two queen of hearts", "2h Qh"),
        # Whole cards keep their reading, though shorthand would have another.
        ("W D K pik", "Jd Ks"),
        ("queens kings", "Qs Ks"),
        ("joker as 8h", "Joker As 8h"),
    ],
)
def test_a_hand(typed, cards):
    assert spaced(parse_cards(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("dobieram kartę", "draw"),
        ("Draw a card from the stock.", "draw"),
        ("weź z talii", "draw"),
        ("„draw”", "draw"),
        ("dobierz ze stosu", "take"),
        ("take the discard", "take"),
        ("draw from the discard pile", "take"),
        ("pick up", "take"),
        ("dołóż 8 9 kier do układu nr 2", "add 8h 9h to 2"),
        ("dokładam ♥8 do drugiego", "add 8h to 2"),
        ("dołóż do 2: ósemkę kier", "add 8h to 2"),
        ("lay off 8h on the 2nd meld", "add 8h to 2"),
        ("add 8h → 2", "add 8h to 2"),
        ("add 8h 2", "add 8h to 2"),
        ("add joker as 8h to 2", "add Joker=8h to 2"),
        ("add joker as a queen to 3", "add Joker=Q to 3"),
        ("dołóż jokera jako 8 kier do 2", "add Joker=8h to 2"),
        ("swap 6h for the joker in 1", "swap 6h in 1"),
        ("wymień jokera na damę karo i pik w 3", "swap Qd Qs in 3"),
        ("wyrzucam ♣4!", "discard 4c"),
        ("throw away the 4 of clubs", "discard 4c"),
        ("take, meld 5,6,7 kier, discard 4c", "take; meld 5h-6h-7h; discard 4c"),
        ("weź, wyłóż 5 6 7♥ i odrzuć 4♣", "take; meld 5h-6h-7h; discard 4c"),
        ("take discard, add 8h to meld 2 and then discard 4c", "take; add 8h to 2; discard 4c"),
        ("I draw. I discard 4c.", "draw; discard 4c"),
        ("“take; discard 4c;”", "take; discard 4c"),
    ],
)
def test_a_move(typed, move):
    assert move_text(parse_move(typed)) == move


@pytest.mark.parametrize(
    ("read", "typed", "why", "said"),
    [
        (parse_cards, "5h ♥X5 7h", "bad-notation.card", "'♥X5'"),
        (parse_cards, "Dama Żołądek", "bad-notation.card", "'Żołądek'"),
        (parse_cards, "11h", "bad-notation.card", "'11h'"),
        (parse_cards, "♥", "bad-notation.no-rank", "'♥'"),
        (parse_cards, "5 6 7", "bad-notation.no-suit", "'5 6 7'"),
        (parse_cards, "5h 6h 7", "bad-notation.no-suit", "'5h 6h 7'"),
        (parse_cards, "three queens", "bad-notation.no-suit", "'three queens'"),
        (parse_cards, "Trzy damy kier pik", "bad-notation.unclear", "'Trzy damy kier pik'"),
        (parse_cards, "5 6 ♥ ♠", "bad-notation.unclear", "'5 6 ♥ ♠'"),
        (parse_cards, "as h", "bad-notation.unclear", "'as h'"),
        (parse_cards, "5-7 kier", "ambiguous.dash", "5h 7h or 5h 6h 7h"),
        (parse_cards, "DK", "ambiguous.suit", "'DK'"),
        (parse_cards, "5 6 7 k", "ambiguous.suit", "5h or 5d"),
        (parse_cards, "K5 K6 K7", "ambiguous.suit", "5h or 5d"),
        (parse_cards, "Qk Ah", "ambiguous.suit", "Qh or Qd"),
        (parse_cards, "9 k, 9 pik, 9 trefl", "ambiguous.suit", "9h or 9d"),
        (parse_cards, "5k 6 7 kier", "ambiguous.suit", "5h or 5d"),
        (parse_step, "Odrzuć 4♣ 5♣️", "bad-notation.one-card", "'4♣ 5♣️'"),
        (parse_step, "Dołóż Ósemkę Kiex do 2", "bad-notation.card", "'Kiex'"),
        (parse_step, "Dołóż 8♥", "bad-notation.number", "'Dołóż 8♥'"),
        (parse_step, "Weź 7♦", "bad-notation.source", "'Weź 7♦'"),
        (parse_move, "weź, Wyłóż 5 6 7, odrzuć 4c", "bad-notation.no-suit", "'5 6 7'"),
    ],
)
def test_a_refusal_quotes_what_was_typed(read, typed, why, said):
    with pytest.raises(Refusal) as refused:
        read(typed)
    assert refused.value.words.key == f"refusals.{why}"
    assert said in str(refused.value)


@pytest.mark.parametrize("low_ace", [False, True])
@pytest.mark.parametrize(
    "typed", ["Kh Ah 2h", "K-A-2 kier", "KA2h", "2 Joker K ♥", "Q K A 2 3 pik"]
)
def test_no_run_goes_round_the_ace(typed, low_ace):
    with pytest.raises(Refusal, match="the ace ends a run") as refused:
        parse_meld(typed, {"low_ace": low_ace})
    assert (refused.value.code, refused.value.rule) == ("not-a-meld", 5)


@pytest.mark.parametrize(
    ("meld", "card", "low_ace", "said"),
    [
        ("Qh Kh Ah", "2h", False, "the ace ends a run"),
        ("Ah 2h 3h", "Kh", True, "the ace ends a run"),
        ("2h 3h 4h", "Ah", False, "the ace is high only"),
        ("Qh Kh Ah", "3h", False, "fit Qh-Kh-Ah$"),
    ],
)
def test_nor_is_one_built_round_it(meld, card, low_ace, said):
    position = {"hand": [card], "table": [meld], "opened": True, "rules": {"low_ace": low_ace}}
    position = Position.from_json(position | {"stock_top": "2c", "discard_top": "2c"})
    with pytest.raises(Refusal, match=said) as refused:
        check(position, f"draw; add {card} to 1; discard 2c")
    assert refused.value.code == "does-not-fit"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("meld x" + "," * 4080, "card"),
        ("meld x" + "," * 4080 + "y", "card"),
        ("meld x" + ". " * 2040 + "y", "card"),
        ("meld x" + "\u0301\u0323" * 1000, "card"),
        ("meld " + "5 " * 2040, "unclear"),
        ("add " + "to " * 1360, "number"),
        ("meld x" + "," * 4091, "too-long"),
        ("draw" + " " * 1_000_000, "too-long"),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("read", [parse_step, parse_move])
def test_long_nonsense_gets_a_short_refusal(read, typed, why):
    with pytest.raises(Refusal) as refused:
        read(typed)
    assert refused.value.reason == why
    assert len(str(refused.value)) < 200


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (parse_step, "meld " + "2c" * 2000),
        (parse_step, "draw" + " " * 4000),
        (parse_step, "meld x"),
        (parse_cards, "2c" * 2000),
        (parse_meld, "2c 3c 4c" + "," * 4000),
    ],
    ids=range(5),
)
def test_no_cache_keeps_long_or_unreadable_text(read, typed):
    text = type("Watched", (str,), {})(typed)
    kept = weakref.ref(text)
    with contextlib.suppress(Refusal):
        read(text)
    del text
    gc.collect()
    assert kept() is None


def test_a_refusal_does_not_repeat_two_thousand_cards():
    with pytest.raises(Refusal) as refused:
        parse_meld("2c" * 2000)
    assert len(str(refused.value)) < 200
