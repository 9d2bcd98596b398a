"""Why the referee says no."""

from typing import Any

from kalooki.cards.messages import MESSAGES, points_in

_LONGEST_QUOTE = 40


class Refusal(ValueError):
    """Input or a move that the referee refuses. `code` is stable; `str` is the English message."""

    def __init__(self, code: str, reason: str = "", **data: Any) -> None:
        super().__init__(code, reason)
        self.code, self.reason, self.data = code, reason, data
        for quoted in data.keys() & {"text", "option"}:
            data[quoted] = _quotable(str(data[quoted]))

    @property
    def rule(self) -> int | None:
        """The number of the rule that is broken, where there is one."""
        return MESSAGES[self.code][self.reason][0]

    def message(self, lang: str = "en") -> str:
        """The cause, in English or, for `pl`, in Polish."""
        polish = lang.lower().startswith("pl")
        words = {name: _worded(value, polish) for name, value in self.data.items()}
        if "points" in words:
            words["points"] = points_in(self.data["points"], polish)
        _, in_english, in_polish = MESSAGES[self.code][self.reason]
        return (in_polish if polish else in_english).format(**words)

    def __str__(self) -> str:
        return self.message()


def _worded(value: object, polish: bool) -> object:
    if isinstance(value, Refusal):
        return value.message("pl" if polish else "en")
    if isinstance(value, list):
        return (" albo " if polish else " or ").join(value)
    return value


def _quotable(text: str) -> str:
    """Short, and with nothing that could steer a terminal or fail to encode."""
    shown = "".join(sign if sign.isprintable() else "?" for sign in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)
