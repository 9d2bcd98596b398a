"""What happens at a table with nobody asking: computer turns, time-outs and new deals."""

import logging
from typing import Literal

from kalooki.cards import Move, Refusal
from kalooki.players import fallback
from kalooki.service.background import Background
from kalooki.service.needs import Compute, Customs, Unavailable
from kalooki.service.open_table import OpenTable
from kalooki.service.open_tables import OpenTables
from kalooki.tables import ending, playing
from kalooki.tables.change import Change

STAND_IN = "normal"
_REST_AFTER_FAILURE = 0.5
# A failed move is tried again at its own level, after a rest that doubles each time.
_TRIES = 5


Duty = Literal["deal", "move", "time-out", "end"]

log = logging.getLogger("kalooki")


class ComputerTurns:
    def __init__(
        self, tables: OpenTables, compute: Compute, customs: Customs, background: Background
    ) -> None:
        self._tables, self._compute, self._customs = tables, compute, customs
        self._background = background

    def look_after(self, opened: OpenTable) -> None:
        warming = not self._compute.is_ready(seat.player for seat in opened.table.seats)
        if warming != opened.warming:
            opened.warming = warming
            opened.refresh()
        idle = not opened.acting and opened.rest_until <= self._customs.now()
        if idle and (duty := self._duty(opened)):
            opened.acting = True
            self._background.start(self._carry_out(opened, duty))

    def _duty(self, opened: OpenTable) -> Duty | None:
        table, someone_plays = opened.table, bool(opened.waiting.playing)
        goes_on = someone_plays or table.left_to_computer
        if opened.proposal_is_carried():
            return "end"
        if table.deal and not table.deal.result:
            seat = table.seats[table.deal.to_move]
            if seat.player != "human":
                return "move"
            if goes_on and seat.stand_in:
                return "move"
            timed = someone_plays and table.clock
            late = timed and opened.waiting.turn_time(self._customs.now()) >= timed
            return "time-out" if late else None
        if table.status == "finished" or table.waiting_for:
            return None
        people = {number for number, seat in enumerate(table.seats) if seat.player == "human"}
        return "deal" if goes_on or people <= set(table.match.out) else None

    async def _carry_out(self, opened: OpenTable, duty: Duty) -> None:
        number = opened.table.next_move

        async def do(move: Move = ()) -> None:
            def decide(change: Change) -> None:
                # Someone may have moved, or come back, while this waited for its turn.
                if self._duty(opened) == duty and change.table.next_move == number:
                    self._decide(change, duty, move)

            await self._tables.change(opened, decide)

        try:
            if duty != "move":
                await do()
            elif self._duty(opened) == duty:
                await do(await self._chosen_move(opened))
                opened.failures = 0
        except Exception as error:
            opened.rest_until = self._customs.now() + _REST_AFTER_FAILURE
            # A database that is out of reach is waited for, however long that takes.
            if not isinstance(error, Unavailable):
                opened.rest_until += _REST_AFTER_FAILURE * (2 ** min(opened.failures, _TRIES) - 1)
                opened.failures += 1
                # A refusal's text may name cards.
                cause = None if isinstance(error, Refusal) else error
                log.error("the computer's turn failed", exc_info=cause, extra={"duty": duty})
        finally:
            opened.acting = False
        self.look_after(opened)

    def _decide(self, change: Change, duty: Duty, move: Move) -> None:
        table = change.table
        if duty == "deal":
            playing.deal_if_ready(change, self._customs.dealer)
        elif duty == "end":
            ending.carry_out(change)
        elif duty == "time-out":
            playing.time_out(change)
        else:
            assert table.deal
            seat = table.deal.to_move
            playing.play(change, seat, move, "stand-in" if table.seats[seat].stand_in else None)

    async def _chosen_move(self, opened: OpenTable) -> Move:
        deal = opened.table.deal
        assert deal
        seat = opened.table.seats[deal.to_move]
        level = STAND_IN if seat.stand_in else seat.player
        view = deal.view(deal.to_move)
        if opened.failures >= _TRIES:
            log.error("a computer player keeps failing, so a plain move is made for it")
            return fallback(view)
        if opened.table.daily:
            # Everyone meets the same opponent, so a busy server may not hurry it.
            return await self._compute.move(view, level, may_hurry=False)
        return await self._compute.move(view, level)
