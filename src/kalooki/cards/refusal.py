"""The error that the referee raises for an illegal move or unreadable input."""

from typing import Any

from kalooki.cards.card import HAND_SIZE, MOST_PLAYERS
from kalooki.words import KalookiError, Message, quoted

# The number of the rule that a code, or a code with a reason, refers to.
_RULES = {
    "ambiguous.joker": 6,
    "bad-position.hand-size": 1,
    "bad-position.copies": 1,
    "bad-position.pack": 1,
    "bad-position.players": 1,
    "bad-rules.match": 17,
    "bad-rules.rebuys": 18,
    "not-your-turn": 7,
    "not-your-turn.over": 14,
    "out-of-order": 7,
    "not-a-meld": 5,
    "not-a-meld.short": 4,
    "not-a-meld.long-set": 4,
    "not-a-meld.suits": 4,
    "not-a-meld.jokers": 6,
    "not-a-meld.one-natural": 6,
    "not-a-meld.jokers-apart": 6,
    "no-such-meld": 8,
    "not-opened": 9,
    "does-not-fit": 8,
    "does-not-fit.full": 4,
    "does-not-fit.low-ace": 5,
    "does-not-fit.round-the-ace": 5,
    "does-not-fit.jokers-apart": 6,
    "does-not-fit.no-joker": 11,
    "does-not-fit.swap": 11,
    "joker-locked": 12,
    "nothing-to-discard": 7,
    "opening-too-low": 9,
    "opening-needs-run": 9,
    "take-needs-meld": 10,
    "joker-unused": 13,
}
_LIMITS = {
    "bad-position.hand-size": {"most": HAND_SIZE},
    "bad-position.players": {"most": MOST_PLAYERS},
}
# The values that quote what someone typed, and the length to which each is cut.
_LONGEST_QUOTED = {"text": 40, "option": 40, "cards": 120}


class Refusal(KalookiError, ValueError):
    """Input or a move that the referee refuses. `code` is stable; `str` is the English message."""

    def __init__(self, code: str, reason: str = "", **data: Any) -> None:
        super().__init__(code, reason)
        for typed in data.keys() & _LONGEST_QUOTED:
            data[typed] = quoted(data[typed], _LONGEST_QUOTED[typed])
        name = f"{code}.{reason}" if reason else code
        self.code, self.reason = code, reason
        self.words = Message(f"refusals.{name}", **_LIMITS.get(name, {}) | data)
        self.rule = _RULES.get(name, _RULES.get(code))
