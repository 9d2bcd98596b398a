"""What happens at a table with nobody asking: computer turns, reminders, time-outs and deals."""

import logging
from typing import Literal

from kalooki.cards import Move, Refusal
from kalooki.players import fallback
from kalooki.records import Mark
from kalooki.service.background import Background
from kalooki.service.cached_table import CachedTable
from kalooki.service.ports import Compute, ServiceConfig, StorageError
from kalooki.service.table_cache import TableCache
from kalooki.tables import ending, events, playing
from kalooki.tables.events import TableChange

STAND_IN = "normal"
_RETRY_SECONDS = 0.5
# A failed move is tried again at its own level, after a pause that doubles each time.
_TRIES = 5


Action = Literal["deal", "move", "remind", "time-out", "end"]

logger = logging.getLogger("kalooki")


class ComputerTurns:
    def __init__(
        self, tables: TableCache, compute: Compute, config: ServiceConfig, background: Background
    ) -> None:
        self._tables, self._compute, self._config = tables, compute, config
        self._background = background

    def check(self, cached: CachedTable) -> None:
        warming = not self._compute.is_ready(seat.player for seat in cached.table.seats)
        if warming != cached.warming:
            cached.warming = warming
            cached.refresh()
        idle = not cached.acting and cached.not_before <= self._config.now()
        if idle and (action := self._next_action(cached)):
            cached.acting = self._background.start(self._carry_out(cached, action))

    def _next_action(self, cached: CachedTable) -> Action | None:
        table = cached.table
        if cached.proposal_is_carried():
            return "end"
        if table.deal and not table.deal.result:
            seat = table.seats[table.deal.to_move]
            if seat.is_person:
                if cached.is_time_for_reminder():
                    return "remind"
                return "time-out" if cached.is_out_of_time() else None
            return "move" if not seat.stand_in or table.goes_on(cached.someone_plays) else None
        if table.status == "finished" or table.waiting_for:
            return None
        return "deal" if table.goes_on(cached.someone_plays) else None

    async def _carry_out(self, cached: CachedTable, action: Action) -> None:
        number = cached.table.next_move

        async def do(move: Move = ()) -> None:
            def decide(change: TableChange) -> None:
                # Someone may have moved, or come back, while this waited for its turn.
                if self._next_action(cached) == action and change.state.next_move == number:
                    self._decide(change, action, move)

            await self._tables.change(cached, decide)

        try:
            if action != "move" and not (action == "time-out" and cached.table.slow):
                await do()
            elif self._next_action(cached) == action:
                await do(await self._chosen_move(cached))
            cached.failures = 0
        except Exception as error:
            cached.not_before = self._config.now() + _RETRY_SECONDS
            # A database that is out of reach is waited for, however long that takes.
            if not isinstance(error, StorageError):
                cached.not_before += _RETRY_SECONDS * (2 ** min(cached.failures, _TRIES) - 1)
                cached.failures += 1
                # A refusal's text may name cards.
                cause = None if isinstance(error, Refusal) else error
                logger.error("the computer's turn failed", exc_info=cause, extra={"action": action})
        finally:
            cached.acting = None
        self.check(cached)

    def _decide(self, change: TableChange, action: Action, move: Move) -> None:
        table = change.state
        if action == "deal":
            playing.deal_if_ready(change, self._config.dealer)
        elif action == "end":
            ending.carry_out(change)
        elif action == "remind":
            change.add(events.Reminded())
        elif action == "time-out" and not move:
            playing.time_out(change)
        else:
            assert table.deal
            seat = table.deal.to_move
            mark: Mark | None = "stand-in" if table.seats[seat].stand_in else None
            playing.play(change, seat, move, "clock" if action == "time-out" else mark)

    async def _chosen_move(self, cached: CachedTable) -> Move:
        deal = cached.table.deal
        assert deal
        seat = cached.table.seats[deal.to_move]
        level = STAND_IN if seat.player == "human" else seat.player
        view = deal.view(deal.to_move)
        if cached.failures >= _TRIES:
            logger.error("a computer player keeps failing, so a plain move is made for it")
            return fallback(view)
        if cached.table.daily:
            # Everyone meets the same opponent, so a busy server may not hurry it.
            return await self._compute.move(view, level, may_hurry=False)
        return await self._compute.move(view, level)
