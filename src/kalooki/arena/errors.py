"""The errors that can end a run of the arena."""

from kalooki.words import KalookiError, Message


class ArenaError(KalookiError):
    def __init__(self, words: Message) -> None:
        super().__init__(words)
        self.words = words


class ArenaConfigError(ArenaError, ValueError):
    """An unknown player, or a number out of range."""

    code = "bad-terms"


class EntrantError(ArenaError):
    """What a player did wrong. The arena adds the player's name, and raises `PlayerFailed`."""

    code = "fault"


class PlayerFailed(ArenaError):
    """A player crashed, hung or made a refused move. The message names it and shows the view."""

    code = "player-failed"
