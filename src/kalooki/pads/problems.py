"""What a pad cannot take."""

from typing import Any

from kalooki.tables.problems import Problem
from kalooki.words import Message


class PadProblem(Problem):
    """A problem whose words are in the pad's own catalogue."""

    def __init__(self, code: str, reason: str, **values: Any) -> None:
        super().__init__(code)
        self.words = Message(f"pad.{reason}", **values)


def impossible(reason: str, **values: Any) -> PadProblem:
    return PadProblem("impossible", reason, **values)
