"""The simulator's deals, replayed through the referee."""

import random
from dataclasses import replace

import pytest

from kalooki import Deal, HouseRules
from kalooki.cards.card import CARDS
from kalooki.engine.runtime.structs import new
from kalooki.engine.solver import simulator
from kalooki.engine.solver.entry_points import write_move
from kalooki.engine.solver.heuristics import Choice
from kalooki.engine.solver.search import Search
from kalooki.engine.state.interface import Answer, PackedView
from kalooki.players.packing import pack_hand, pack_view, packed_meld
from kalooki.players.unpacking import move_of
from tests.support.games.deals import random_rules

ENDINGS = {simulator.OUT: "out", simulator.KALOOKI: "kalooki", simulator.VOID: "void"}


def new_game(seed, players, rules):
    game = new(simulator.Game)
    game.random, game.players = seed, players
    return game, new(Search), pack_hand((), (), False, rules).seen, PackedView(), Choice()


def fields(view):
    """All but the table, which comes last."""
    return bytes(view)[: PackedView.table.offset]


def replayed(seed, players, rules):
    game, search, view, _, choice = parts = new_game(seed, players, rules)
    simulator.deal_cards(game, view, 0)
    pack = [CARDS[card] for card in game.stock[: 104 + rules.jokers][::-1]]
    deal = Deal.from_pack(pack, key=b"", players=players, first=0, rules=rules)
    while game.ending == simulator.RUNNING:
        simulator.fill_view(game, view, game.to_move)
        assert fields(view) == fields(pack_view(deal.view(deal.to_move)).seen)
        before = deal
        taking = simulator.eager_turn(*parts)
        write_move(search, choice.state, choice.discard, answer := Answer())
        deal = deal if taking else deal.play("draw")
        deal = deal.play(move_of(answer, pack_view(deal.view(deal.to_move))))
        melds = [packed_meld(meld, rules) for meld in deal.table]
        assert cards_on(view.table[: view.melds]) == cards_on(melds)
        # The two number their melds, and shuffle a new stock, each in its own way.
        view.melds, view.table[: len(melds)] = len(melds), melds
        if deal.restocks > before.restocks:
            stock = tuple(CARDS[card] for card in game.stock[: game.stock_size][::-1])
            assert sorted(stock) == sorted(deal.stock)
            deal = replace(deal, stock=stock)
    assert ENDINGS[game.ending] == deal.result.ending
    assert tuple(game.penalties[:players]) == deal.result.penalties
    return deal


def cards_on(melds):
    """Each card on the table with its role, so that a run laid in two parts equals one."""
    cards = []
    for is_set, faces, wild in ((meld.is_set, meld.faces, meld.wild) for meld in melds):
        bits = [bit for bit in range(64) if faces >> bit & 1]
        cards += [(is_set, bit, wild if is_set else wild >> bit & 1) for bit in bits]
    return sorted(cards)


@pytest.mark.parametrize("seed", range(8))
def test_the_referee_agrees_under_any_rules(seed):
    rng = random.Random(seed)
    for _ in range(25):
        replayed(rng.getrandbits(60), rng.randint(2, 5), random_rules(rng))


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
    assert bytes(stepped[0]) == bytes(whole[0])
