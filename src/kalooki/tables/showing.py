"""A table as one seat, or a spectator, may see it. Built from a list of what may be seen."""

from typing import Any

from kalooki.records import Sealed
from kalooki.tables.table import Table


def public_state(table: Table, seat: int | None) -> dict[str, Any]:
    return {
        "version": table.version,
        "status": table.status,
        "seats": [{"name": chair.name, "player": chair.player} for chair in table.chairs],
        "commitment": table.commitment,
        "next_move": len(table.moves),
        "view": table.deal and table.deal.view(seat).to_json(),
        "results": [deal.result.to_json() for deal in table.finished_deals],
    }


def page_state(
    table: Table, seat: int | None, shared: dict[str, Any] | None = None
) -> dict[str, Any]:
    """A spectator's state, which all seats can share, and then the seat's own cards."""
    state, deal = dict(shared or spectator_state(table)), table.deal
    state["seat"] = seat
    if deal and seat is not None:
        hand = list(map(str, deal.view(seat).hand))
        state["view"] = state["view"] | {"seat": seat, "hand": hand}
        state["drawn"] = str(table.drawn) if seat == deal.to_move and table.drawn else None
    return state


def spectator_state(table: Table) -> dict[str, Any]:
    deal = table.deal
    state = public_state(table, None)
    for place, (shown, chair) in enumerate(zip(state["seats"], table.chairs, strict=True)):
        shown |= {
            "ready": chair.cut is not None,
            "hints": table.has_hints(place),
            "out": place in table.match.out,
            "stand_in": chair.stand_in,
            "left": chair.left,
            "votes": chair.votes,
            "relinked": chair.relinked,
        }
    return state | {
        "table": table.id,
        "kind": table.kind,
        "host": table.host,
        "waiting_for": table.waiting_for,
        "drawn": None,
        "locked": [meld.locked for meld in deal.table] if deal else [],
        "rules": table.rules.to_json(),
        "clock": table.clock,
        "match": match_state(table),
        "marks": [{"turn": turn, "by": by} for turn, by in table.marks],
        "revealed": _revealed(table),
        "rematch": table.rematch,
        "earlier": table.earlier._asdict(),
    }


def match_state(table: Table) -> dict[str, Any]:
    match = table.match
    return {
        "deals": match.deals,
        "limit": match.limit,
        "played": match.played,
        "totals": match.totals,
        "places": match.places,
    }


def _revealed(table: Table) -> dict[str, Any] | None:
    """The hands and the shuffle, from the end of a deal until the next one starts."""
    if not (table.deal and table.deal.result and table.dealt):
        return None
    shuffle, _, first, out = table.dealt
    sealed = isinstance(shuffle, Sealed) and shuffle
    return {
        "hands": [list(map(str, hand)) for hand in table.deal.hands],
        "points": [[table.rules.penalty([card]) for card in hand] for hand in table.deal.hands],
        "first": first,
        "out": out,
        "commitment": sealed.commitment if sealed else "",
        "secret": sealed.secret.hex() if sealed else "",
        "cuts": sealed.cuts if sealed else (),
    }
