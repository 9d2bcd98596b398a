"""Requests that cannot be met for a reason other than the rules of the game."""

from typing import Any

from kalooki.words import Explained, Message


class Problem(Explained):
    """`reason` names the words, where the code has several."""

    def __init__(self, code: str, reason: str = "", **values: Any) -> None:
        super().__init__(code)
        self.code, self.words = code, Message(f"problems.{reason or code}", **values)
