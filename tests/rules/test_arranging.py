"""A hand's groups, against trying every way to cut it up."""

import random
from functools import cache
from itertools import combinations

import pytest

from kalooki import HouseRules
from kalooki.cards import JOKER, Lay, Piece, full_pack, spaced
from kalooki.cards.reading import readings
from kalooki.notation import parse_card
from kalooki.rules import Draft
from kalooki.rules.arranging import (
    melds_within,
    opens,
    pairs_within,
    split_into_melds,
    split_off_meld,
)

RULES = [HouseRules.of(each) for each in ({}, "remik-51", {"low_ace": True, "jokers_apart": True})]


def cards(text):
    return [parse_card(word) for word in text.split()]


@cache
def every_way(hand, rules):
    """Each as the cards that it lays, its points, and whether it has a run without a joker."""
    if not hand:
        return {(0, 0, False)}
    found = set(every_way(hand[1:], rules))
    for size in range(2, len(hand)) if hand[0] != JOKER else ():
        for others in set(combinations(hand[1:], size)):
            rest = list(hand[1:])
            for card in others:
                rest.remove(card)
            for meld in readings(tuple(map(Piece.of, (hand[0], *others))), rules):
                found |= {
                    (laid + size + 1, points + meld.points, clean or meld.is_clean_run)
                    for laid, points, clean in every_way(tuple(rest), rules)
                }
    return found


@pytest.mark.parametrize("rules", RULES)
def test_it_opens_whenever_the_hand_can_and_the_referee_agrees(rules):
    source, opened = random.Random(1), 0
    pack = [
        c
        for c in full_pack(4)
        if c == JOKER or (c.suit in "hsd" and c.rank in (2, 3, 11, 12, 13, 14))
    ]
    for _ in range(200):
        hand = tuple(sorted(source.sample(pack, source.randint(7, 9))))
        ways, melds = every_way(hand, rules), melds_within(hand, rules, opened=False, keep=1)
        draft = Draft(hand, [], False, rules, drawn=True).play([Lay(m.pieces) for m in melds])
        can_open = any(
            laid < len(hand) and points >= rules.opening and (clean or not rules.clean_run)
            for laid, points, clean in ways
        )
        assert draft.opened == opens(melds, rules) == can_open, spaced(hand)
        assert bool(split_into_melds(hand, rules)) == any(way[0] == len(hand) for way in ways)
        opened += can_open
    assert opened > 3


@pytest.mark.parametrize(
    ("hand", "options", "melds"),
    [
        ("Kc Kd Kh Joker 2c 7d", {"opened": True}, "Kc-Kd-Kh"),
        ("Ac Ad Ah Joker 2c 7d", {"opened": False}, "Ac-Ad-Ah-Joker=A"),
        ("Kc Kd Kh Joker 2c", {"opened": True, "keep": 1}, "Kc-Kd-Kh-Joker=K"),
        ("2h 3h 4h 5h 6h 7h 8h Kd", {"opened": True}, "2h-3h-4h-5h-6h-7h-8h"),
        ("5h 6h 7h 8h", {"opened": True, "keep": 1}, "6h-7h-8h"),
        ("5h 6h 7h 8h", {"opened": True, "keep": 1, "using": parse_card("5h")}, "5h-6h-7h"),
    ],
)
def test_which_melds_it_prefers(hand, options, melds):
    assert " ".join(map(str, melds_within(cards(hand), RULES[0], **options))) == melds


def test_each_card_is_in_one_pair_at_most():
    pairs = pairs_within(cards("9c 9d 9d Jd 5s 6s 2h Joker"), RULES[0])
    assert [spaced(pair) for pair in pairs] == ["9c 9d", "5s 6s", "9d Jd"]


@pytest.mark.parametrize(
    "parts", ["6s | Jc Qc Joker Ac", "2c 2d 2h | 9s | 5d 6d 7d 8d", "2c 9s 2d 2h", "Kc Kd Kh"]
)
def test_a_card_beside_a_meld_does_not_spoil_it(parts):
    found = split_off_meld(tuple(cards(parts.replace("|", ""))), RULES[0])
    assert found == [tuple(cards(part)) for part in parts.split("|")]
