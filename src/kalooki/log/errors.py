"""The error for a request that cannot be met, other than a move that breaks the rules."""

from typing import Any

from kalooki.words import KalookiError, Message


class RequestError(KalookiError):
    """`reason` names the message, where the code has several."""

    def __init__(self, code: str, reason: str = "", **values: Any) -> None:
        super().__init__(code)
        self.code, self.words = code, Message(f"errors.{reason or code}", **values)

    @property
    def may_pass(self) -> bool:
        """Whether the fault is the server's, so that the same request could work later."""
        return self.code in ("failed", "unavailable", "too-many", "busy")


def damaged() -> RequestError:
    """For a stored log that no release could have written."""
    return RequestError("damaged")
