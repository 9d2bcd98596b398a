"""The masks that tell the expert what a draw would do, held to the exact solver."""

import pytest

from kalooki import choose_move, parse_card
from kalooki.cards.card import NATURALS
from kalooki.engine.expert.candidates import Expert
from kalooki.engine.expert.next_draws import follow_draws, outs_after_discard
from kalooki.engine.expert.prospects import assess
from kalooki.engine.runtime.structs import new
from kalooki.players.packing import pack_view
from tests.support.games.deals import prepared_deal

KINGS, QUEENS, RUN = "Kc Kd Kh", "Qc Qd Qh", "9s 10s Js"


def judged(hand):
    expert = new(Expert)
    seen = pack_view(prepared_deal([hand, ""], "As", "").view(0)).seen
    assess(expert.inner_search, seen, expert.prospects)
    follow_draws(expert.inner_search, seen, expert.prospects, expert.net.draws)
    return seen, expert.prospects, expert.net.draws


def mask(cards):
    return sum(1 << parse_card(card) for card in cards.split())


@pytest.mark.parametrize(
    "rest",
    [
        f"{RUN} 3c 4c 6c 2h",
        f"{RUN} 3c 6c Joker 2h",
        f"{RUN} 3c 4c Joker 7h",
        "Ks Qs 3c 4c 6c 7c 2h",
        f"{RUN} Ks 3c 4c 2h",
    ],
)
def test_the_winning_draws_are_those_that_the_solver_goes_out_with(rest):
    hand = f"{KINGS} {QUEENS} {rest}"
    seen, found, _ = judged(hand)
    live = [card for card in NATURALS if seen.live >> card & 1]
    wins = {card: bool(found.winning >> card & 1) for card in live} | {
        parse_card("Joker"): found.joker_wins
    }
    assert any(wins.values())
    for card, expected in wins.items():
        deal = prepared_deal([hand, ""], "As", str(card)).play("draw")
        assert bool(deal.play(choose_move(deal.view(0), "normal")).result) == bool(expected), card


def test_a_draw_leaves_the_loose_cards_that_it_does_not_meld():
    seen, _, draws = judged(f"{KINGS} {QUEENS} 3c 4c 6c 8h 9h 2s 5d")
    assert draws.useful == mask("Ks Qs 2c 5c 7h 10h")
    rest = draws.after[parse_card("5c")]
    assert (rest.loose, rest.size, rest.points) == (mask("8h 9h 2s 5d"), 4, 78)
    assert (rest.up, rest.down, bool(rest.spare)) == (mask("7c"), mask("2c"), True)
    outs_after_discard(seen, rest, rest.loose, rest.size, draws.outs)
    assert draws.outs.wins == 4, "both copies of 7h and of 10h"


def test_a_meld_of_four_can_spare_a_card():
    assert judged(f"{KINGS} {RUN} 8s 2c 5c 7d 4h 3s 10d")[2].spare == mask("8s Js")
    assert judged(f"{KINGS} {RUN} 6s 2c 5c 7d 4h 3s 10d")[2].spare == 0
