import copy
import random
from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from kalooki import Deal, Refusal, legal_moves
from kalooki.pettingzoo import env
from kalooki.pettingzoo.actions import FIRST_DISCARD, MoveBuilder
from kalooki.rules import start_draft
from tests.support.games.brute_force import crowded_position, view_of
from tests.support.games.deals import random_rules, redealt


def steps(game, rng):
    """Random play that likes to lay. Yields each agent with what `last` gave it."""
    for agent in game.agent_iter():
        seen, reward, over, _, _ = game.last()
        yield agent, seen, reward, over
        allowed = np.flatnonzero(seen["action_mask"]).tolist()
        eager = [action for action in allowed if 0 < action < FIRST_DISCARD]
        game.step(None if over else rng.choice(eager or allowed))


# PettingZoo warns of a dict with an action mask in any environment but those on its own list.
@pytest.mark.filterwarnings("ignore:Observation (space for each|is not a NumPy)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_pettingzoos_own_tests(players):
    rules = [{}, {"jokers": 0, "take": "free"}, {"jokers": 4, "low_ace": True}][players - 2]
    api_test(env(players, rules), num_cycles=300)
    seed_test(lambda: env(players=players, rules=rules), num_cycles=100)


@pytest.mark.parametrize("seed", range(9))
def test_masked_play_ends_a_deal_and_is_paid_its_margins(seed):
    rng, players, rewards = random.Random(seed), 2 + seed % 3, {}
    game = env(players, random_rules(rng))
    game.reset(seed=seed)
    for agent, seen, reward, over in steps(game, rng):
        assert game.observation_space(agent).contains(seen)
        assert seen["action_mask"].any() != over
        rewards[agent] = rewards.get(agent, 0) + reward
    penalties = game.unwrapped.deal.result.penalties
    for seat, own in enumerate(penalties):
        assert rewards[f"player_{seat}"] == (sum(penalties) - own) / (players - 1) - own


def finished_moves(making, seen):
    """Every move that allowed actions reach. Asserts that no way there is a dead end."""
    assert making.allowed()
    for action in making.allowed():
        following = copy.copy(making)
        following.chosen = Counter(making.chosen)
        if move := following.act(action):
            yield move
        elif (key := (following.taken, *sorted(following.chosen.elements()))) not in seen:
            seen.add(key)
            yield from finished_moves(following, seen)


@pytest.mark.parametrize("phase", ["draw", "play"])
def test_the_actions_reach_every_legal_move_and_no_dead_end(phase):
    rng = random.Random(0)
    for _ in range(60):
        view = view_of(crowded_position(rng, 6), phase)
        moves = ["; ".join(map(str, move)) for move in finished_moves(MoveBuilder(view), set())]
        assert sorted(moves) == sorted(legal_moves(view))
        assert all(move == "draw" or start_draft(view).play(move).finish() for move in moves)


def test_an_observation_holds_no_hidden_card():
    rng, game = random.Random(1), env(3)
    game.reset(seed=1)
    for _ in steps(game, rng):
        inner, deal = game.unwrapped, game.unwrapped.deal
        for seat, agent in enumerate(game.possible_agents):
            before = inner.observe(agent)
            inner.deal = redealt(deal, seat, rng)
            after, inner.deal = inner.observe(agent), deal
            assert all(np.array_equal(before[part], after[part]) for part in before)
            assert seat == deal.to_move or not before["action_mask"].any()


def test_a_seed_gives_the_librarys_deal_and_the_first_row_is_the_hand():
    game, deal = env(render_mode="ansi"), Deal.shuffled(seed=4)
    game.reset(seed=4)
    row = game.last()[0]["observation"][:53]
    numbers = [
        52 if c.is_joker else 13 * "cdhs".index(c.suit) + c.rank - 2
        for c in deal.hands[deal.to_move]
    ]
    assert row.tolist() == np.bincount(numbers, minlength=53).tolist()
    assert " ".join(map(str, deal.hands[deal.to_move])) in game.render()


def test_bad_arguments_are_named():
    with pytest.raises(Refusal, match="2 to 5 players"):
        env(players=1)
    with pytest.raises(Refusal, match="opening"):
        env(rules={"opening": 0})
    game = env()
    game.reset(seed=0)
    with pytest.raises(ValueError, match="does not allow action 60"):
        game.step(60)
