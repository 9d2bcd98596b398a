"""The simulator's deals, replayed through the referee."""

import random
from dataclasses import replace

import pytest

from kalooki import Deal, HouseRules
from kalooki.cards.card import CARDS
from kalooki.engine import simulator
from kalooki.engine.compiling import layout, new
from kalooki.engine.heuristics import Choice
from kalooki.engine.packing import pack_seat, pack_view, packed_meld
from kalooki.engine.plays import Search
from kalooki.engine.seat import Seat
from kalooki.engine.wording import move_text, steps_to
from tests.support.deals import random_rules

ENDINGS = {simulator.OUT: "out", simulator.KALOOKI: "kalooki", simulator.VOID: "void"}


def new_game(seed, players, rules):
    game = new(simulator.Game)
    game.random, game.players = seed, players
    return game, new(Search), pack_seat((), (), False, rules), new(Seat), new(Choice)


def fields(seat):
    return {name: seat[name].tolist() for name in layout(Seat).names if name != "table"}


def replayed(seed, players, rules):
    game, search, seat, _, choice = parts = new_game(seed, players, rules)
    simulator.deal_cards(game, seat, 0)
    pack = [CARDS[card] for card in game.stock[: 104 + rules.jokers][::-1]]
    deal = Deal.from_pack(pack, key=b"", players=players, first=0, rules=rules)
    while game.ending == simulator.RUNNING:
        simulator.look(game, seat, game.to_move)
        assert fields(seat) == fields(pack_view(deal.view(deal.to_move)))
        before = deal
        taking = simulator.eager_turn(*parts)
        move = move_text(taking, steps_to(search, choice.state, len(deal.table)), choice.discard)
        deal = (deal if taking else deal.play("draw")).play(move)
        laid = seat.table[: seat.melds]
        assert cards_on([row.tobytes() for row in laid]) == cards_on(map(packed_meld, deal.table))
        # The two number their melds, and shuffle a new stock, each in its own way.
        seat.melds = len(deal.table)
        seat.table[: seat.melds] = [rows_of(packed_meld(meld)) for meld in deal.table] or 0
        if deal.restocks > before.restocks:
            stock = tuple(CARDS[card] for card in game.stock[: game.stock_size][::-1])
            assert sorted(stock) == sorted(deal.stock)
            deal = replace(deal, stock=stock)
    assert ENDINGS[game.ending] == deal.result.ending
    assert tuple(game.penalties[:players]) == deal.result.penalties
    return deal


def rows_of(packed):
    return memoryview(packed).cast("q").tolist()


def cards_on(melds):
    """Each card on the table with its role, so that a run laid in two parts equals one."""
    cards = []
    for is_set, faces, wild in map(rows_of, melds):
        bits = [bit for bit in range(64) if faces >> bit & 1]
        cards += [(is_set, bit, wild if is_set else wild >> bit & 1) for bit in bits]
    return sorted(cards)


@pytest.mark.parametrize("seed", range(8))
def test_the_referee_agrees_under_any_rules(seed):
    rng = random.Random(seed)
    for _ in range(25):
        replayed(rng.getrandbits(60), rng.randint(2, 4), random_rules(rng))


def test_the_referee_agrees_on_restocks_and_void_deals():
    deals = [replayed(seed, 4, HouseRules(opening=100, jokers=0)) for seed in range(30)]
    assert {(deal.restocks, deal.result.ending == "void") for deal in deals} >= {
        (1, True),
        (1, False),
    }


def test_whole_deals_are_the_same_turns():
    whole, stepped = new_game(5, 2, HouseRules()), new_game(5, 2, HouseRules())
    turns = simulator.play_deals(*whole, 1)
    simulator.deal_cards(stepped[0], stepped[2], 0)
    for _ in range(turns):
        simulator.eager_turn(*stepped)
    assert stepped[0].tobytes() == whole[0].tobytes()
