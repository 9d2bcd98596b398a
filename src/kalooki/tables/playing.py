"""Dealing and moving. Each function checks a request against the table and returns its events."""

from collections.abc import Callable, Sequence

from kalooki.cards import Card, Refusal, move_text, spaced
from kalooki.notation import parse_step, split_steps
from kalooki.players import safe_move
from kalooki.records.model import Mark
from kalooki.shuffle import deal_key, first_seat, new_secret, shuffled_pack
from kalooki.tables.events import Event, applied
from kalooki.tables.problems import Problem
from kalooki.tables.seating import come_back
from kalooki.tables.table import Made, Table

Dealer = Callable[[Table, bytes], tuple[Sequence[Card], int]]


def fair_dealer(table: Table, key: bytes) -> tuple[Sequence[Card], int]:
    """The order of the pack, and the seat that starts."""
    pack = shuffled_pack(key, table.rules.jokers)
    if table.dealt:
        return pack, table.match.starter_after(table.dealt.first)
    return pack, first_seat(key, len(table.chairs))


def ready(table: Table, seat: int, cut: str, commitment: str | None, dealer: Dealer) -> list[Event]:
    if len(cut) > 64 or not cut.isprintable():
        raise Problem("bad-cut")
    if commitment is not None and commitment.lower() != table.commitment:
        raise Problem("stale")
    if table.status != "waiting" or table.chairs[seat].cut is not None or seat in table.match.out:
        return []
    events = [*come_back(table, seat), {"type": "ready", "seat": seat, "cut": cut}]
    return events + deal_if_ready(applied(table, events), dealer)


def deal_if_ready(table: Table, dealer: Dealer) -> list[Event]:
    if table.status != "waiting" or table.waiting_for:
        return []
    cuts = [chair.cut or "" for chair in table.chairs]
    pack, first = dealer(table, deal_key(table.secret, cuts))
    out = table.match.out
    return [{"type": "dealt", "cuts": cuts, "pack": spaced(list(pack)), "first": first, "out": out}]


def move(table: Table, seat: int, number: int, text: str, by: Mark | None = None) -> list[Event]:
    if number != len(table.moves):
        if not by and 0 <= number < len(table.moves) and _repeats(table.moves[number], seat, text):
            return []
        raise Problem("stale")
    if not table.deal:
        raise Refusal("not-your-turn")
    deal = table.deal.play(text, seat)
    event: Event = {"type": "moved", "seat": seat, "move": move_text(deal.last_move)}
    if by:
        event["by"] = by
    elif text != event["move"]:
        event["sent"] = text
    events = [event] if by else [*come_back(table, seat), event]
    if deal.result and table.kind == "match" and not table.match.after(deal.result).finished:
        events.append({"type": "sealed", "secret": new_secret().hex()})
    return events


def time_out(table: Table, number: int) -> list[Event]:
    """Draw, and throw that card, which leaves the hand as the player had it; but keep a joker."""
    if number != len(table.moves):
        raise Problem("stale")
    assert table.deal
    seat, events = table.deal.to_move, []
    if table.deal.phase == "draw":
        events = move(table, seat, number, "draw", "clock")
        table = applied(table, events)
    assert table.deal
    assert table.drawn
    throw = safe_move(table.deal.view(seat)) if table.drawn.is_joker else f"discard {table.drawn}"
    return events + move(table, seat, len(table.moves), throw, "clock")


def _repeats(made: Made, seat: int, text: str) -> bool:
    if made.seat != seat or made.by:
        return False
    try:
        spelt = "; ".join(str(parse_step(step)) for step in split_steps(text))
    except Refusal:
        return False
    return text == made.sent or spelt == made.move
