"""Views and positions that no deal could show. None may reach a kernel."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import partial

import pytest

from kalooki import (
    Card,
    Deal,
    HouseRules,
    Meld,
    Position,
    Refusal,
    View,
    check,
    choose_move,
    evaluate,
    legal_moves,
    parse_cards,
    parse_meld,
    solve,
)
from kalooki.cards import JOKER, Add, Discard, Lay, Piece, Swap, full_pack
from kalooki.coach.hints import advise
from kalooki.players import LEVELS, best_melds
from tests.support.games.deals import prepared_deal, states

DEAL = prepared_deal(["2c 3c 4c 5d 6d 7d 8h 9h 10h Js Qs Ks As", ""], "Ah")
VIEW = DEAL.view(0)
THIRTY = full_pack(0)[:30]
TURN = {"seat": 1, "turn": "draw; discard 7d", "taken": None}
RUN, LOW_RUN = parse_meld("9s 10s Js"), parse_meld("Ad 2d 3d", {"low_ace": True})


def names(cards):
    return list(map(str, cards))


def refused(make):
    with pytest.raises(Refusal) as refusal:
        make()
    assert refusal.value.code == "bad-position"
    assert refusal.value.message("pl") != str(refusal.value)
    return str(refusal.value)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": names(THIRTY)}, "30 cards here, but 'hand_sizes' says 13"),
        ({"hand": names(THIRTY), "hand_sizes": [30, 13]}, "from 1 to 13"),
        ({"hand": names(THIRTY[:14]), "hand_sizes": [14, 13]}, "from 1 to 13"),
        ({"hand": [], "hand_sizes": [0, 13]}, "from 1 to 13"),
        ({"hand": ["2c"], "hand_sizes": [1, 13], "phase": "play"}, "from 2 to 14"),
        ({"hand": ["2c"] * 13}, "2c appears 13 times"),
        ({"hand": ["Joker"] * 13}, "Joker appears 13 times"),
        ({"hand": ["2x"] * 13}, "in 'hand'"),
        ({"hand": "2c"}, "'hand'"),
        ({"table": ["5h-6h-7h"] * 40}, "appears 40 times"),
        ({"table": ["5h-6h-Joker=7h", "5s-6s-Joker=7s", "9c-9d-Joker=9"]}, "Joker appears 3"),
        ({"table": ["5h-6h-9h"]}, "in 'table'"),
        ({"discards": []}, "always holds a card"),
        ({"discards": ["2c", "2c"]}, "2c appears 3 times"),
        ({"discards": ["Joker"] * 5000}, "'discards'"),
        ({"hand_sizes": [13, 0]}, "2 to 5 players"),
        ({"hand_sizes": [13, -1]}, "from 0 to 13"),
        ({"hand_sizes": [13, 2**70]}, "from 0 to 13"),
        ({"hand_sizes": [13, "13"]}, "'hand_sizes'"),
        ({"hand_sizes": [13] * 9, "opened": [False] * 9}, "2 to 5 players"),
        ({"opened": [False]}, "each of the 2 seats"),
        ({"opened": ["no", "no"]}, "'opened'"),
        ({"seat": 2, "to_move": 2}, "from 0 to 1"),
        ({"seat": -1}, "in 'seat'"),
        ({"seat": "0"}, "'seat'"),
        ({"phase": "lunch"}, "'phase'"),
        ({"stock_size": 0}, "from 1 to 106"),
        ({"stock_size": 80}, "107 cards, but the pack holds 106"),
        ({"stock_size": 1e99}, "'stock_size'"),
        ({"restocks": 2}, "from 0 to 1"),
        ({"history": [TURN | {"seat": 7}]}, "turn 1 is no whole turn"),
        ({"history": [TURN, TURN | {"turn": "draw"}]}, "turn 2 is no whole turn"),
        ({"history": [TURN | {"turn": ""}]}, "turn 1 is no whole turn"),
        ({"history": [TURN | {"taken": "2c"}]}, "turn 1 is no whole turn"),
        ({"history": [TURN | {"turn": 5}]}, "'history'"),
        ({"history": [TURN] * 401}, "'history'"),
        ({"history": None}, "'history'"),
    ],
)
def test_an_impossible_view_in_json(changes, cause):
    assert cause in refused(lambda: View.from_json(VIEW.to_json() | changes))


@pytest.mark.parametrize(
    "changes",
    [
        {"hand": THIRTY},
        {"hand": (Card(63), *VIEW.hand[1:])},
        {"hand": names(VIEW.hand)},
        {"table": (RUN,) * 40},
        {"table": (LOW_RUN,)},
        {"table": (Meld(RUN.pieces, 14),)},
        {"table": (Meld(RUN.pieces[:1], 9),)},
        {"table": ("9s-10s-Js",)},
        {"discards": (Card(200),)},
        {"history": [(1, "nonsense", None)]},
    ],
)
def test_an_impossible_view_or_position_made_by_hand(changes):
    refused(lambda: replace(VIEW, **changes))
    if changes.keys() <= {"hand", "table"}:
        refused(lambda: Position(**{"hand": VIEW.hand} | changes))


@pytest.mark.parametrize(
    "changes",
    [
        {"hands": (THIRTY, DEAL.hands[1])},
        {"hands": ((), DEAL.hands[1])},
        {"hands": (parse_cards("Joker Joker Joker"), DEAL.hands[1])},
        {"hands": (parse_cards("2c 2c 2c"), DEAL.hands[1])},
        {"hands": (parse_cards("Ah Ah"), DEAL.hands[1])},
        {"hands": ((Card(63),), DEAL.hands[1])},
        {"table": (RUN,) * 40},
        {"table": (Meld(RUN.pieces[:2], 14),)},
        {"discards": ()},
        {"discards": (Card(200),)},
    ],
)
def test_the_view_of_a_forged_deal_is_stopped_at_the_kernels(changes):
    view = replace(DEAL, **changes).view(0)
    for ask in (solve, evaluate, legal_moves, choose_move, advise):
        refused(lambda ask=ask: ask(view))


def test_other_ways_to_the_kernels():
    refused(lambda: best_melds(THIRTY))
    refused(lambda: best_melds(parse_cards("Joker Joker Joker 5h")))
    refused(lambda: Position(hand=VIEW.hand, stock_top=Card(99)))
    refused(lambda: evaluate(replace(DEAL, hands=(DEAL.hands[0], ())).view(0)))


def test_damaged_views_get_a_move_or_a_refusal():
    rng, played = random.Random(0), 0
    views = [d.view(d.to_move).to_json() for d in states(Deal.shuffled(3, seed=2))]
    odd = [None, -1, 0, 1, 2, 14, 2**64, 1.5, True, "", "Joker", [], {}, [[]], [None], [0, 0, 0]]
    for _ in range(1500):
        view, field = dict(rng.choice(views)), rng.choice(list(views[0]))
        view[field] = rng.choice([rng.choice(odd), rng.choice(views)[field]])
        with suppress(Refusal):
            played += bool(choose_move(View.from_json(view), rng.choice(LEVELS)))
    assert 200 < played < 1200


def test_a_view_written_by_hand_may_use_lists_tuples_and_a_dict_of_rules():
    fields = {"hand": list(VIEW.hand), "history": [(1, "draw; discard Ah", None)], "stock_size": 9}
    view = replace(VIEW, **fields, rules={"opening": 51})
    assert (view.rules, view.history[0].turn) == (HouseRules(opening=51), "draw; discard Ah")
    assert choose_move(view, "expert") in legal_moves(view)


@pytest.mark.parametrize("call", [legal_moves, solve, evaluate, choose_move])
def test_a_deal_given_in_place_of_a_view_is_named(call):
    with pytest.raises(TypeError, match="not Deal"):
        call(DEAL)


PIECES = parse_meld("2c 3c 4c").pieces


@pytest.mark.parametrize(
    "step",
    [
        *(None, 7, b"draw", ["draw"], Card(2), Discard, Discard(None), Discard(Card(99))),
        *(Lay(None), Lay(()), Lay(list(PIECES)), Lay((None,) * 3), Swap(None, 1), Swap((7,), 1)),
        *(Add(PIECES, "1"), Add((Piece(JOKER, 99),), 1), Add((Piece(JOKER, 5, None),), 1)),
    ],
    ids=lambda step: type(step).__name__,
)
def test_a_step_that_is_no_step(step):
    position = Position(hand=VIEW.hand, table=(RUN,), opened=True, stock_top=Card(2))
    for play in (DEAL.play, DEAL.play_turn, DEAL.play("draw").play, partial(check, position)):
        with pytest.raises(Refusal, match="is no step"):
            play([step])
        with pytest.raises(Refusal, match="must be text"):
            play(None)
