"""What a pad cannot take."""

from typing import Any

from kalooki.log.errors import RequestError
from kalooki.words import Message


class PadError(RequestError):
    """An error whose words are in the pad's own catalogue."""

    def __init__(self, code: str, reason: str, **values: Any) -> None:
        super().__init__(code)
        self.words = Message(f"pad.{reason}", **values)


def impossible(reason: str, **values: Any) -> PadError:
    return PadError("impossible", reason, **values)
