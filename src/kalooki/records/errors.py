"""Why a record is refused, and where."""

from kalooki.words import KalookiError, Message


class RecordError(KalookiError, ValueError):
    """A record that is damaged or untrue. `line`, `deal` and `turn` count from 1."""

    def __init__(
        self,
        code: str,
        line: int | None = None,
        deal: int | None = None,
        turn: int | None = None,
        **data: object,
    ) -> None:
        super().__init__(code)
        self.code, self.line, self.deal, self.turn = code, line, deal, turn
        self.words = Message(f"records.{code}", **data)
        if line:
            known = {"line": line, "deal": deal, "turn": turn}
            place = {name: number for name, number in known.items() if number}
            self.words = Message(f"records.at.{list(place)[-1]}", **place, cause=self.words)
