"""The environment: the referee's deal, stepped one action at a time."""

import operator
import random
from collections import Counter
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from kalooki.cards import MOST_PLAYERS, HouseRules, Refusal, spaced
from kalooki.pettingzoo.actions import ACTIONS, MoveBuilder
from kalooki.pettingzoo.observations import observation, upper_bounds
from kalooki.rules import Deal, Result


class KalookiEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, players: int, rules: HouseRules, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {"name": "kalooki_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        if players not in range(2, MOST_PLAYERS + 1):
            raise Refusal("bad-position", "players")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"there is no render_mode {render_mode!r}; there is 'ansi'")
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.render_mode, self._rules, self._seeds = render_mode, rules, random.Random()
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, upper_bounds(players, rules), dtype=np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the deal that `Deal.shuffled` does, and fixes the deals after it."""
        if seed is None:
            seed = self._seeds.getrandbits(63)
        else:
            self._seeds.seed(seed := operator.index(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._set_deal(Deal.shuffled(len(self.agents), seed=seed, rules=self._rules))

    def observe(self, agent: str) -> dict[str, Any]:
        view, mask = self.deal.view(self.possible_agents.index(agent)), np.zeros(ACTIONS, np.int8)
        if self.deal.result or view.seat != view.to_move:
            return {"observation": observation(view, None, Counter()), "action_mask": mask}
        mask[list(self._builder.allowed())] = 1
        seen = observation(view, self._builder.taken, self._builder.chosen)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.deal.result:
            self._was_dead_step(action)
        elif move := self._builder.act(operator.index(action)):
            self._set_deal(self.deal.play(move))

    def render(self) -> str | None:
        """What the seat to move sees."""
        if self.render_mode is None:
            return None
        view = self.deal.view(self.deal.to_move)
        return (
            f"{self.possible_agents[view.to_move]} ({view.phase}): {spaced(view.hand)}\n"
            f"table: {spaced(view.table)}\n"
            f"discard: {view.discards[-1]}, stock: {view.stock_size}"
        )

    def close(self) -> None:
        """There are no resources to release."""

    def _set_deal(self, deal: Deal) -> None:
        self.deal, self.agent_selection = deal, self.possible_agents[deal.to_move]
        if deal.result:
            self._reward(deal.result)
        else:
            self._builder = MoveBuilder(deal.view(deal.to_move))

    def _reward(self, result: Result) -> None:
        """Each seat gets its margin: the others' mean penalty less its own."""
        costs = [penalty or 0 for penalty in result.penalties]
        for agent, own in zip(self.agents, costs, strict=True):
            self.rewards[agent] = (sum(costs) - own) / (len(costs) - 1) - own
            self.terminations[agent] = True
        self._accumulate_rewards()
