"""Dealing and moving. Each function checks a request against the table, and adds its events."""

from collections.abc import Callable, Sequence

from kalooki.cards import DRAW, Card, Discard, Move, Refusal, move_text, spaced
from kalooki.notation import parse_move
from kalooki.players import fallback
from kalooki.records import Mark
from kalooki.shuffle import commitment, deal_key, first_seat, new_secret, shuffled_pack
from kalooki.tables import events
from kalooki.tables.change import Change
from kalooki.tables.handover import grant_agreed_claims
from kalooki.tables.problems import Problem
from kalooki.tables.seating import come_back
from kalooki.tables.table import Made, Table

LONGEST_CUT = 64

Dealer = Callable[[Table, bytes], tuple[Sequence[Card], int]]


def fair_dealer(table: Table, key: bytes) -> tuple[Sequence[Card], int]:
    """The order of the pack, and the seat that starts."""
    pack = shuffled_pack(key, table.rules.jokers)
    if table.dealt:
        return pack, table.match.starter_after(table.dealt.first)
    return pack, first_seat(key, len(table.seats))


def ready(change: Change, seat: int, cut: str, answered: str | None, dealer: Dealer) -> None:
    """`answered` is the commitment that the seat saw before it chose its cut."""
    table = change.table
    if len(cut) > LONGEST_CUT or not cut.isprintable():
        raise Problem("bad-cut", most=LONGEST_CUT)
    if answered is not None and answered.lower() != commitment(table.secret):
        raise Problem("stale")
    # Those who share a device are ready together.
    if table.status == "waiting" and table.one_device:
        for person in table.waiting_for:
            change.add("ready", seat=person, cut=cut)
        deal_if_ready(change, dealer)
    elif table.status == "waiting" and seat not in table.match.out:
        come_back(change, seat)
        if table.seats[seat].cut is None:
            change.add("ready", seat=seat, cut=cut)
        deal_if_ready(change, dealer)


def deal_if_ready(change: Change, dealer: Dealer) -> None:
    table = change.table
    if table.status == "waiting" and not table.waiting_for:
        grant_agreed_claims(change)
        cuts = [seat.cut or "" for seat in table.seats]
        pack, first = dealer(table, deal_key(table.secret, cuts))
        change.add("dealt", cuts=cuts, pack=spaced(list(pack)), first=first, out=table.match.out)


def send_move(change: Change, seat: int, number: int, text: str) -> None:
    """A person's move. Sent again, however late, it changes nothing."""
    if number == change.table.next_move:
        come_back(change, seat)
        play(change, seat, text)
    elif not _repeats(change.table.made(number), seat, text):
        raise Problem("stale")


def play(change: Change, seat: int, move: Move | str, by: Mark | None = None) -> None:
    table = change.table
    if not table.deal:
        raise Refusal("not-your-turn")
    deal = table.deal.play(move, seat)
    event = {"type": "moved", "seat": seat, "move": move_text(deal.last_move)}
    if by:
        event["by"] = by
    elif isinstance(move, str) and move != event["move"]:
        event["sent_hash"] = events.text_hash(move)
    # The referee has spoken, and is not asked again as it would be for a stored event.
    change.events.append(event)
    events.moved(table, event, deal)
    if table.status == "waiting":
        change.add("sealed", secret=new_secret().hex())


def time_out(change: Change) -> None:
    """Draw, and throw that card, which leaves the hand as the player had it; but keep a joker."""
    table = change.table
    assert table.deal
    seat = table.deal.to_move
    if table.deal.phase == "draw":
        play(change, seat, DRAW, "clock")
    assert table.drawn
    throw = fallback(table.deal.view(seat)) if table.drawn.is_joker else (Discard(table.drawn),)
    play(change, seat, throw, "clock")


def _repeats(made: Made | None, seat: int, text: str) -> bool:
    if not made or made.seat != seat or made.by:
        return False
    try:
        same_text = events.text_hash(text) == made.sent
        return same_text or move_text(parse_move(text)) == move_text(made.move)
    except Refusal:
        return False
