"""The solver's answer."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Solution:
    """The fewest penalty points that a legal turn leaves in hand, and such a turn."""

    penalty: int
    turn: str
    ending: Literal["out", "kalooki"] | None
