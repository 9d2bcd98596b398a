"""A pad scores as a table does, reads hands as they are typed, and refuses what cannot be."""

import csv
import io
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kalooki import HouseRules, choose_move
from kalooki.cards import HAND_SIZE, spaced
from kalooki.cards.card import RANK_NAMES
from kalooki.pads import entering, keeping
from kalooki.pads.hands import RANK_CARDS, penalty, read_hand
from kalooki.pads.spreadsheet import as_csv
from kalooki.records import MatchTerms
from kalooki.service.pad_states import pad_state
from kalooki.service.states import public_state
from kalooki.tables import creating, events, playing
from tests.support.games.deals import random_rules
from tests.support.games.pads import NAMES, Written, refusal
from tests.support.server.memory import guest

STANDARD = HouseRules()


def as_called_out(hand, rules, rng):
    """Any of the ways to give these cards."""
    ways = [spaced(hand), " ".join(RANK_NAMES[card.rank] or "Joker" for card in hand)]
    unopened = rules.unopened_penalty and len(hand) == HAND_SIZE
    return rng.choice([*ways, "unopened" if unopened else rules.penalty(hand)])


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_a_pad_given_a_played_matchs_final_hands_has_its_score(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng), rng.randint(2, 5)
    terms = {"deals": rng.randint(1, 4)}
    if rng.random() < 0.7:
        # With a winner's bonus, totals might never reach a limit.
        rules = HouseRules.of(rules.to_json() | {"winner_bonus": min(rules.winner_bonus, 3)})
        terms = {"limit": rng.randint(1, 120), "rebuys": rng.randint(0, 2)}
    seats = ["human", *["normal"] * (players - 1)]
    change = creating.new_match(guest(), seats, rules, MatchTerms(**terms))
    table, written = change.state, Written(NAMES[:players], rules, **terms)
    while table.status != "finished":
        assert written.pad.status == table.status
        change.add(events.Ready(seat=0, cut="cut"))
        playing.deal_if_ready(change, playing.fair_dealer)
        while not (deal := table.deal).result:
            move = choose_move(deal.view(deal.to_move), "normal")
            playing.send_move(change, deal.to_move, table.next_move, move)
        hands = [as_called_out(hand, rules, rng) if hand else None for hand in deal.hands]
        written.put(hands, ending=deal.result.ending, winner=deal.result.winner)
        ours, theirs = pad_state(written.pad), public_state(table)
        assert (list(ours["results"]), ours["score"]) == (theirs["results"], theirs["score"])
    assert written.pad.status == "finished"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Ah Joker", "Ah Joker"),
        ("\ufeff AH,\u00a0jk\r\n", "Ah Joker"),
        ("as kier, dżoker", "Ah Joker"),
        ("A♥️ 🃏", "Ah Joker"),
        ("5 6 7 kier", "5h 6h 7h"),
        ("Joker=6h Th", "Joker 10h"),
        ("5 6 7 d", "5d 6d 7d"),
        ("A K 5", "A K 5"),
        ("a+k+5", "A K 5"),
        ("A Joker", "A Joker"),
        ("A joker 2", "A Joker 2"),
        ("5, K", "5 K"),
        ("K D W", "K Q J"),
        ("k d w", "K Q J"),
        ("a joker", "Joker"),
        ("as as as", "As As As"),
        ("król, dama i dwie piątki", "K Q 5 5"),
        ("three aces and two jokers", "A A A Joker Joker"),
        (" ２３ ", 23),
        ("23 pkt", 23),
        ("23pkt.", 23),
        ("45 punktów", 45),
        ("Points: 23", 23),
        ("56 pt", 56),
        ("23.", 23),
        ("10p", "10s"),
        ("3*10", 30),
        ("3 * 10", 30),
        ("2x10 + 3×5", 35),
        ("10+15+8", 33),
        ("11+10", 21),
        ("10 ＋ 5 +", 15),
        ("11 10 15", 36),
        ("10+5 = 15", 15),
        ("2 + 3 pkt", 5),
        ("20+3 punktów", 23),
        ("A+15", 26),
        ("2xK", 20),
        ("+".join(["10"] * 9), 90),
        ("5h * 7h", "5h Joker 7h"),
        ("K * Q", "K Joker Q"),
        ("5 *", "5 Joker"),
        ("Unopened ", "unopened"),
    ],
)
def test_a_hand_is_read_as_people_type_it(typed, read):
    assert read_hand(typed, HouseRules(unopened_penalty=100)) == read


def test_whatever_the_keypad_sends_costs_its_sum():
    rng, keys = random.Random(1), list(RANK_CARDS)
    short = [ranks for size in (1, 2, 3) for ranks in product(keys, repeat=size)]
    for ranks in short + [rng.choices(keys, k=rng.randint(4, HAND_SIZE)) for _ in range(500)]:
        cost = penalty(read_hand(" ".join(ranks), STANDARD), "out", STANDARD).total
        assert cost == STANDARD.penalty(map(RANK_CARDS.get, ranks)), ranks


@pytest.mark.parametrize(
    ("hands", "more", "cause"),
    [
        ([None, 1, 5], {}, "Ola: a hand is worth 2 to 148 points, not 1"),
        ([None, 5, 149], {}, "Ela: a hand is worth 2 to 148 points, not 149"),
        ([None, "-5", 5], {}, "Ola: a hand is worth 2 to 148 points, not -5"),
        ([None, True, 5], {}, "Ola: a hand is a whole number"),
        ([None, 5.0, 5], {}, "Ola: a hand is a whole number"),
        ([None, "12.5", 5], {}, "Ola: a hand is a whole number"),
        ([None, "2,5", 5], {}, "Ola: “2,5” may be a fraction or two cards"),
        ([None, "23p", 5], {}, "Ola: “23p” can be read in two ways: write 23 or 2s 3s"),
        ([None, "3*K", 5], {}, "Ola: “3*K” can be read in two ways: write 30 or 3 Joker K"),
        ([None, "5 * 7 9", 5], {}, "Ola: “5 * 7 9” can be read in two ways: write 44 or 5 Joker"),
        ([None, "10+5=16", 5], {}, "Ola: “10+5=16” can be read in two ways: write 15 or 16"),
        ([None, "99*99", 5], {}, "Ola: a hand is worth 2 to 148 points, not 9801"),
        ([None, " ", 5], {}, "Ola: a loser holds 1 to 13 cards, not 0"),
        ([None, "2 3 " * 7, 5], {}, "Ola: a loser holds 1 to 13 cards, not 14"),
        ([None, "banana", 5], {}, "Ola: cannot read 'banana'"),
        ([None, "5-7", 5], {}, "Ola: a card in '5-7' has no suit"),
        ([None, "a king", 5], {}, "Ola: a card in 'a king' has no suit"),
        ([None, "A K D", 5], {}, "Ola: D may be a queen or diamonds: write A K Q or Ad Kd"),
        ([None, "unopened", 5], {}, "Ola: these rules have no penalty for never opening"),
        ([None, "Ah Ah", "Ah"], {}, "Ah appears 3 times, but the packs hold 2"),
        ([None, "Joker 2", "Joker Joker"], {}, "Joker appears 3 times, but the packs hold 2"),
        ([None, "K K K K K K K", "Kh Ks"], {}, "K appears 9 times, but the packs hold 8"),
        ([5, 5, 5], {}, "Ala went out, and so holds no cards"),
        ([None, None, 5], {}, "Ola is still in the match, but has no hand"),
        ([None, 5], {}, "give 3 hands"),
        ([None, 5, 5], {"winner": 3}, "the winner is a seat from 0 to 2"),
        ([5, 5, None], {"winner": -1}, "the winner is a seat from 0 to 2"),
        ([5, None, 5], {"winner": True}, "the winner is a seat from 0 to 2"),
        ([None, 5, 5], {"winner": None}, "the winner is a seat from 0 to 2"),
        ([None, 5, 5], {"ending": "void"}, "a void deal has no winner"),
        ([None, 5, 5], {"number": 2}, "the next deal is number 1"),
        ([None, 5, 5], {"number": 0}, "the next deal is number 1"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(hands, more, cause):
    assert refusal(Written().put, hands, **more).startswith(cause)


def test_thirteen_numbers_may_be_a_hand_that_never_opened():
    typed = "+".join("2345678923456")
    assert read_hand(typed, STANDARD) == 64
    assert "write 64 or unopened" in refusal(read_hand, typed, HouseRules(unopened_penalty=100))


def test_the_possible_points_follow_the_rules():
    assert read_hand(0, HouseRules(joker_penalty=0)) == 0
    assert "2 to 138" in refusal(read_hand, 148, HouseRules(unopened_penalty=100))
    # Two jokers, eight aces and three tens.
    assert read_hand(318, dear := HouseRules(joker_penalty=100)) == 318
    assert read_hand(300, many := HouseRules(jokers=6, joker_penalty=100)) == 300
    assert refusal(read_hand, 319, dear).endswith("not 319")
    assert read_hand(677, many) == 677
    assert refusal(read_hand, 1, HouseRules(joker_penalty=0)) == "no hand adds up to 1"


def test_the_bonuses_are_added_to_what_is_entered():
    rules = {"kalooki_doubles": True, "winner_bonus": 10, "unopened_penalty": 100}
    written = Written(NAMES[:5], rules).put(
        [7, None, "unopened", "Ah Joker", "2 3 4 5 6 7 8 9 10 J Q K A"], ending="kalooki"
    )
    assert written.pad.match.totals == (39, -20, 225, 77, 225)


def test_six_people_with_no_terms_go_on_and_the_deal_passes_round():
    written = Written(NAMES).do(keeping.set_first_dealer, 4)
    dealers = [written.put([None, *[2] * 5]).pad.sheet.dealer for _ in range(101)]
    assert (written.pad.status, dealers[:3]) == ("waiting", [5, 0, 1])
    assert written.do(keeping.close, True).pad.status == "finished"
    assert "ended" in refusal(written.put, [None, *[2] * 5])
    assert written.put([None, *[3] * 5], 1).pad.match.totals[1] == 203
    assert written.do(keeping.close, False).put([None, *[2] * 5]).pad.status == "waiting"


def test_a_void_deal_scores_nothing_and_does_not_count():
    written = Written(deals=1).put([None] * 3, ending="void", winner=None)
    assert (written.pad.status, written.pad.sheet.dealer) == ("waiting", 1)
    assert written.put([None, 5, 6]).pad.status == "finished"
    assert refusal(written.put, [None, 5, 6]) == "the match is over before this deal"


def test_a_correction_scores_the_later_deals_again_or_says_why_it_cannot():
    written = Written(NAMES[:4], limit=50, rebuys=1)
    written.put([None, 60, 20, 10]).put([None, 40, 5, 5]).put([5, None, None, 5], winner=2)
    assert (written.pad.match.totals, written.pad.match.out) == ((5, 60, 25, 20), (1,))
    assert written.pad.sheet.dealer == 3
    assert refusal(written.put, [None, 5, 5, 5]) == "Ola is out of the match by then"
    assert written.put([None, 60, 30, 10], 1).pad.match.totals == (5, 70, 35, 20)
    before = written.pad
    for hands, cause in [
        ([None, 6, 30, 10], "Ola would still be in the match in deal 3, but has no hand"),
        ([None, 60, 60, 60], "deal 2 impossible: the match is over before this deal"),
        ([None, 60, 60, 48], "deal 3 impossible: the match is over before this deal"),
        ([None, 60, 10, 48], None),
    ]:
        if cause:
            assert cause in refusal(written.put, hands, 1)
            assert written.pad == before
        else:
            assert written.put(hands, 1).pad.match.rebuys_used == (0, 1, 0, 1)


def test_a_repeat_changes_nothing_and_a_stale_writer_overwrites_nothing():
    written = Written().put([None, "Ah 5c", 9], seen=1).put([None, "5C, ah", "9"], 1, seen=1)
    assert (written.pad.version, written.pad.corrected) == (2, set())
    assert "changed on another device" in refusal(written.put, [None, 2, 2], 1, seen=1)
    # Another deal's change is no conflict.
    written.put([None, 3, 3], seen=2).put([None, 2, 2], 1, seen=2)
    assert (written.pad.match.totals, written.pad.corrected) == ((0, 5, 5), {1})
    assert refusal(written.do, entering.undo_deal, 1).startswith("only the last deal, number 2")
    assert "changed on another device" in refusal(written.do, keeping.undo, 2, 2)
    assert len(written.do(keeping.undo, 2, 4).do(keeping.undo, 2, 4).pad.deals) == 1
    # A copy of the request that entered it comes late.
    assert "changed on another device" in refusal(written.put, [None, 3, 3], 2, seen=2)


@pytest.mark.parametrize(("language", "separator"), [("pl", ";"), ("en", ",")])
def test_a_spreadsheet_gets_names_as_text_and_scores_as_numbers(language, separator):
    names = ["=1+1", "+x", "-x", "@x", 'Żółć "Ż"; a, b', "007"]
    written = Written(names, {"winner_bonus": 10}, limit=50, rebuys=1)
    written.put([None, 60, 5, 6, 7, 8], ending="kalooki").put(
        [None] * 6, ending="void", winner=None
    )
    content = as_csv(written.pad, language, separator).encode()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))
    assert rows[0][1:7] == ["'=1+1", "'+x", "'-x", "'@x", names[4], "'007"]
    assert rows[1] == ["1", "-10", "85", "30", "31", "32", "33", "'=1+1", "Kalooki"]
    assert rows[2][0] == {"pl": "Wkupienie", "en": "Re-buy"}[language]
    *deals, totals, places = ([int(cell or 0) for cell in row[1:7]] for row in rows[1:])
    assert list(map(sum, zip(*deals, strict=True))) == totals == [-10, 33, 30, 31, 32, 33]
    assert (places, {len(row) for row in rows}) == ([1, 5, 2, 3, 4, 5], {9})


def test_no_name_becomes_a_formula_even_with_the_wrong_separator():
    pad = Written(["a;=1+1;", "b,@x,", "\u200b=2", "＝3", '"=4']).pad
    for written_with in ",;":
        for read_with in ",;":
            cells = next(
                csv.reader([as_csv(pad, "en", written_with).split("\r")[0]], delimiter=read_with)
            )
            assert not [cell for cell in cells if cell.lstrip('\u200b"')[:1] in tuple("=＝@")]
