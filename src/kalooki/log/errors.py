"""The error for a request that cannot be met, other than a move that breaks the rules."""

from typing import Any

from kalooki.words import KalookiError, Message


class RequestError(KalookiError):
    """`reason` names the message, where the code has several."""

    def __init__(self, code: str, reason: str = "", **values: Any) -> None:
        super().__init__(code)
        self.code, self.words = code, Message(f"errors.{reason or code}", **values)


def damaged() -> RequestError:
    """For a stored log that no release could have written."""
    return RequestError("damaged")
