"""The events of dealing and playing."""

import hashlib
from dataclasses import replace

from kalooki.cards.card import CARDS
from kalooki.log.errors import damaged
from kalooki.log.names import mended_name
from kalooki.players import LEVELS
from kalooki.records import Mark, MatchTerms, Record, RecordedDeal, Sealed, Seeded, read_record
from kalooki.rules import Deal, Result
from kalooki.rules.scoring import Ending
from kalooki.shuffle import commitment
from kalooki.tables.events.base import (
    SeatEvent,
    TableEvent,
    stored_secret,
)
from kalooki.tables.events.seats import Claimed
from kalooki.tables.seat import Seat
from kalooki.tables.table import MadeMove, Shuffled, Table

_CARDS_BY_NAME = {str(card): card for card in CARDS.values()}


class Ready(SeatEvent, stored_as="ready"):
    cut: str

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, cut=self.cut)
        self._count_action(table)


class Dealt(TableEvent, stored_as="dealt"):
    """The shuffle's key comes from a `seed`, or from the table's secret and the `cuts`."""

    pack: str
    first: int
    out: list[int]
    seed: int | None = None
    cuts: list[str] | None = None

    def apply(self, state: Table) -> None:
        names = self.pack.split()
        if not _CARDS_BY_NAME.keys() >= set(names):
            raise damaged()
        if state.slow and state.deal:
            state.before_deal = None
            state.before_deal = state.copy()
        pack, shuffle = tuple(_CARDS_BY_NAME[name] for name in names), self._shuffle(state)
        state.shuffled = Shuffled(shuffle, pack, self.first)
        state.deal = Deal.from_pack(
            pack,
            key=shuffle.key,
            players=len(state.seats),
            first=self.first,
            rules=state.rules,
            out=self.out,
            match=state.match.score,
        )
        state.seats = tuple(replace(seat, cut=None) for seat in state.seats)
        # Anyone can claim a seat, so a stranger must not be able to use up its claims for good.
        state.repeats = {key: n for key, n in state.repeats.items() if key[0] != Claimed.stored_as}
        state.earlier_moves += (state.moves,)
        state.moves, state.marks, state.drawn, state.dealt = (), {}, None, None

    def _shuffle(self, table: Table) -> Sealed | Seeded:
        if self.seed is not None:
            return Seeded(self.seed)
        if self.cuts is None or len(self.cuts) != len(table.seats):
            raise damaged()
        if not all(map(str.isprintable, self.cuts)):
            raise damaged()
        return Sealed(commitment(table.secret), table.secret, tuple(self.cuts))


class Moved(SeatEvent, stored_as="moved"):
    move: str  # in canonical form
    by: Mark | None = None
    # The hash of the move as it was sent, if that was not canonical, so that a repeat is
    # recognised. Logs of formats 1 and 2 hold the text itself, in `sent`.
    sent_hash: str | None = None
    sent: str | None = None

    def apply_to_seat(self, table: Table) -> None:
        if not table.deal:
            raise damaged()
        self.apply_refereed(table, table.deal.play(self.move, self.seat))

    def apply_refereed(self, table: Table, deal: Deal) -> None:
        """`deal` is the referee's answer to the move."""
        assert table.deal
        assert table.shuffled
        before = table.deal
        if self.by:
            table.marks = {len(before.history): self.by, **table.marks}
            if table.slow and self.by == "clock" and deal.phase != "play":
                table.slow = table.slow._replace(missed=table.slow.missed | {self.seat})
        else:
            self._count_action(table)
        table.deal, table.drawn = deal, before.stock[0] if deal.phase == "play" else None
        sent = self.sent_hash if self.sent is None else text_hash(self.sent)
        table.moves += (MadeMove(self.seat, deal.last_move, sent, self.by),)
        table.next_move += 1
        if deal.result:
            shuffle, pack, _ = table.shuffled
            table.finished_deals += (RecordedDeal(shuffle, pack, deal, table.marks),)
            table.match = table.match.after(deal.result)
            if table.match_is_over:
                table.proposal = None


class Helped(SeatEvent, stored_as="helped"):
    """The seat was given a hint, so its running or next turn is not its own work."""

    def apply_to_seat(self, table: Table) -> None:
        table.helped |= {table.coming_turn(self.seat)}


class SecretDrawn(TableEvent, stored_as="sealed"):
    """For the next deal's shuffle."""

    secret: str

    def apply(self, state: Table) -> None:
        state.secret, state.next_secret = stored_secret(self.secret), None


class Compared(TableEvent, stored_as="compared"):
    """The result of a deal of the day with the expert in the player's seat."""

    winner: int | None
    ending: Ending
    penalties: tuple[int | None, int | None]

    def apply(self, state: Table) -> None:
        if not state.daily:
            raise damaged()
        result = Result(self.winner, self.ending, tuple(self.penalties))
        state.daily = state.daily._replace(experts_result=result)


class Imported(TableEvent, stored_as="imported"):
    record: str
    names_spoilt: bool = False

    def apply(self, state: Table) -> None:
        self.apply_read(state, replace(read_record(self.record), names_spoilt=self.names_spoilt))

    def apply_read(self, table: Table, record: Record) -> None:
        """`record` is what this event's text holds."""
        table.imported, table.finished_deals = record, record.recorded
        table.match = (record.match or MatchTerms()).start(len(record.seats))
        for deal in record.recorded:
            table.match = table.match.after(deal.result)
        # An arena's record may name kinds of player that no table has.
        table.seats = tuple(
            Seat(seat.player if seat.player in LEVELS else "human", mended_name(seat.name))
            for seat in record.seats
        )


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]
