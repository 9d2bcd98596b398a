"""Dealing and moving. Each function checks a request against the table, and adds its events."""

from collections.abc import Callable, Sequence

from kalooki.cards import DRAW, Card, Discard, Move, Refusal, move_text, spaced
from kalooki.log.errors import RequestError
from kalooki.notation import parse_move
from kalooki.players import fallback
from kalooki.records import Mark
from kalooki.shuffle import commitment, deal_key, first_seat, new_secret, shuffled_pack
from kalooki.tables import events
from kalooki.tables.events import TableChange
from kalooki.tables.handover import grant_agreed_claims
from kalooki.tables.seating import come_back
from kalooki.tables.table import MadeMove, Table

LONGEST_CUT = 64

Dealer = Callable[[Table, bytes], tuple[Sequence[Card], int]]


def fair_dealer(table: Table, key: bytes) -> tuple[Sequence[Card], int]:
    """The order of the pack, and the seat that starts."""
    pack = shuffled_pack(key, table.rules.jokers)
    if table.shuffled:
        return pack, table.match.starter_after(table.shuffled.first)
    return pack, first_seat(key, len(table.seats))


def ready(change: TableChange, seat: int, cut: str, answered: str | None, dealer: Dealer) -> None:
    """`answered` is the commitment that the seat saw before it chose its cut."""
    table = change.state
    if len(cut) > LONGEST_CUT or not cut.isprintable():
        raise RequestError("bad-cut", most=LONGEST_CUT)
    if table.next_secret and (answered or "").lower() == commitment(table.next_secret):
        if table.seats[seat].cut is None and seat not in table.match.out:
            change.add(events.CutAhead(seat=seat, cut=cut))
        return
    if answered is not None and answered.lower() != commitment(table.secret):
        raise RequestError("stale")
    # Those who share a device are ready together.
    if table.status == "waiting" and table.one_device:
        for person in table.waiting_for:
            change.add(events.Ready(seat=person, cut=cut))
        deal_if_ready(change, dealer)
    elif table.status == "waiting" and seat not in table.match.out:
        come_back(change, seat)
        if table.seats[seat].cut is None:
            change.add(events.Ready(seat=seat, cut=cut))
        deal_if_ready(change, dealer)


def deal_if_ready(change: TableChange, dealer: Dealer) -> None:
    table = change.state
    if table.status == "waiting" and not table.waiting_for:
        grant_agreed_claims(change)
        cuts = [seat.cut or "" for seat in table.seats]
        pack, first = dealer(table, deal_key(table.secret, cuts))
        out = list(table.match.out)
        change.add(events.Dealt(cuts=cuts, pack=spaced(list(pack)), first=first, out=out))
        _seal_ahead(change)


def put_off(change: TableChange, seat: int, days: int) -> None:
    """Anyone at a live table may make it slow, since that takes nothing from the others."""
    table = change.state
    table.refuse_if_one_device()
    if table.seats[seat].left:
        raise RequestError("not-playing")
    if table.kind != "match" or table.status == "finished":
        raise RequestError("stale")
    if not table.slow:
        change.add(events.PutOff(seat=seat, days=days))
        _seal_ahead(change)


def _seal_ahead(change: TableChange) -> None:
    if change.state.slow and change.state.status == "playing":
        change.add(events.NextSecretDrawn(secret=new_secret().hex()))


def send_move(change: TableChange, seat: int, number: int, text: str) -> None:
    """Plays a person's move. A repeat of an earlier move is accepted, and changes nothing."""
    if number == change.state.next_move:
        come_back(change, seat)
        play(change, seat, text)
    elif not _repeats(change.state.made(number), seat, text):
        raise RequestError("stale")


def play(change: TableChange, seat: int, move: Move | str, by: Mark | None = None) -> None:
    table = change.state
    if not table.deal:
        raise Refusal("not-your-turn")
    deal = table.deal.play(move, seat)
    event = events.Moved(seat=seat, move=move_text(deal.last_move), by=by)
    if not by and isinstance(move, str) and move != event.move:
        event.sent_hash = events.text_hash(move)
    event.apply_refereed(table, deal)
    change.add_applied(event)
    if table.status == "waiting":
        change.add(events.SecretDrawn(secret=(table.next_secret or new_secret()).hex()))


def note_help(change: TableChange, seat: int) -> None:
    """A turn that had a hint says nothing of its player's own skill."""
    table = change.state
    if table.status == "playing" and table.coming_turn(seat) not in table.helped:
        change.add(events.Helped(seat=seat))


def time_out(change: TableChange) -> None:
    """A live table's timed-out turn: it discards the card drawn, or another if that is a joker."""
    table = change.state
    assert table.deal
    seat = table.deal.to_move
    if table.deal.phase == "draw":
        play(change, seat, DRAW, "clock")
    assert table.drawn
    throw = fallback(table.deal.view(seat)) if table.drawn.is_joker else (Discard(table.drawn),)
    play(change, seat, throw, "clock")


def _repeats(made: MadeMove | None, seat: int, text: str) -> bool:
    if not made or made.seat != seat or made.by:
        return False
    try:
        same_text = events.text_hash(text) == made.sent
        return same_text or move_text(parse_move(text)) == move_text(made.move)
    except Refusal:
        return False
