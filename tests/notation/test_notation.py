import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kalooki import HouseRules, Position, Refusal, check, parse_card, parse_cards, parse_meld
from kalooki.cards import Piece, spaced
from kalooki.cards.card import CARDS, card_of
from kalooki.cards.reading import readings
from kalooki.notation import parse_step

WORDS = "draw take meld add swap discard to in 1 2 10 q k d as a h s joker jk = - ; , ♥ kier of 🃏"
TYPED = st.text() | st.lists(st.sampled_from([*WORDS.split(), " ", " ", " "])).map("".join)
POSITION = Position.from_json(
    {"hand": ["Qh", "Joker", "10h", "2s"], "table": ["5h-Joker=6h-7h"], "opened": True}
    | {"stock_top": "Kh", "discard_top": "As"}
)


@settings(max_examples=1500)
@given(TYPED)
def test_any_text_gives_a_value_or_a_refusal(text):
    for read in (parse_cards, parse_meld, parse_step, lambda t: check(POSITION, f"draw; {t}")):
        try:
            result = read(text)
        except Refusal as refusal:
            result = refusal.message("pl") + refusal.message("en")
            assert result.isprintable()
        assert result is not None


@given(st.lists(st.sampled_from(list(CARDS.values()))), st.sampled_from(["", " ", ", ", "–"]))
def test_cards_round_trip(cards, between):
    text = between.join(map(str, cards))
    assert list(parse_cards(text)) == list(parse_cards(text.upper())) == cards


@pytest.mark.parametrize("face", [str(card) for card in CARDS.values() if str(card) != "Joker"])
def test_a_joker_keeps_the_card_that_it_stands_for(face):
    assert str(parse_step(f"add Joker={face} to 1")) == f"add Joker={face} to 1"


@given(
    st.integers(1, 12),
    st.integers(3, 14),
    st.sets(st.integers(1, 14), max_size=4),
    st.sampled_from("cdhs"),
)
def test_runs_round_trip(low, length, wild, suit):
    ranks = range(low, min(15, low + length))
    cards = [parse_card("Joker") if rank in wild else card_of(rank, suit) for rank in ranks]
    for meld in readings([Piece.of(card) for card in cards], HouseRules(low_ace=True)):
        assert parse_meld(str(meld), HouseRules(low_ace=True)) == meld
        assert str(parse_step(f"meld {meld}")) == f"meld {meld}"


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("as", "As"),
        ("as ks qs", "As Ks Qs"),
        ("as kier as", "Ah As"),
        ("AS KARO, as-trefl", "Ad Ac"),
        ("ashqh", None),
        ("4dkddd", "4d Kd Qd"),
        ("asas", "As As"),
        ("jkier jk", "Jh Joker"),
        ("dziesiątka pik, dwójka trefl", "10s 2c"),
        ("the ace of spades and ten of hearts", "As 10h"),
        ("\ufeffQ ♡\u200b ＫＨ", "Qh Kh"),
        ("DŻOKER dzoker 🃏", "Joker Joker Joker"),
        ("kro\u0301l trefl", "Kc"),
        ("10 h, 2 d", "10h 2d"),
        ("1h", None),
        ("²h", "2h"),
    ],
)
def test_cards_as_typed(typed, cards):
    found = None
    with contextlib.suppress(Refusal):
        found = spaced(parse_cards(typed))
    assert found == cards


@pytest.mark.parametrize(
    ("typed", "step"),
    [
        ("  DRAW ", "draw"),
        ("Weź ze stosu", "take"),
        ("dołóż 8 kier do 2", "add 8h to 2"),
        ("add 9h,8h to meld #2", "add 9h 8h to 2"),
        ("wymień D♦ D♠ w 3", "swap Qd Qs in 3"),
        ("odrzuć damę pik.", "discard Qs"),
        ("meld 9h joker = 9 Joker=9", "meld 9h-Joker=9-Joker=9"),
        ("meld Joker=Q Dh Dc", "meld Joker=Q-Qh-Qc"),
        ("meld Joker=Q-Qd-Qs", "meld Joker=Q-Qd-Qs"),
        ("meld joker=as kier, król kier, dama kier", "meld Joker=Ah-Kh-Qh"),
        ("meld Qs-Ks-Joker=As", "meld Qs-Ks-Joker=As"),
        ("wyłóż as kier, as pik, joker=as", "meld Ah-As-Joker=A"),
        ("wyłóż Ah As joker jako as", "meld Ah-As-Joker=A"),
    ],
)
def test_steps_as_typed(typed, step):
    assert str(parse_step(typed)) == step


def test_long_text_is_refused_unread():
    assert len(parse_cards("2c" * 2048)) == 2048
    for text in ("2c" * 2049, "♥" * 1400):
        with pytest.raises(Refusal, match="4 KB"):
            parse_cards(text)


def test_an_ambiguity_lists_its_readings():
    with pytest.raises(Refusal, match="Joker=4h-5h-6h or 5h-6h-Joker=7h"):
        parse_meld("5h Joker 6h")
    with pytest.raises(Refusal, match="write Qh or Qd"):
        parse_card("Qk")
