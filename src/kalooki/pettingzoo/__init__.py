"""Kalooki as a PettingZoo environment. It needs the extra `pettingzoo`."""

from typing import Any

from kalooki.cards import STANDARD, HouseRules, Rules

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as missing:
    missing.add_note('Install it in a clone with: pip install ".[pettingzoo]"')
    raise

from kalooki.pettingzoo.environment import KalookiEnv

__all__ = ["env"]


def env(
    players: int = 2,
    rules: Rules = STANDARD,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment, in which an episode is one deal."""
    return OrderEnforcingWrapper(KalookiEnv(players, HouseRules.of(rules), render_mode))
