"""What a change to a table means to people who are not looking at it. No card is ever in it."""

from collections.abc import Sequence
from typing import Any

from kalooki.log.state import News, NewsKind
from kalooki.tables.pace import DAY
from kalooki.tables.seat import Seat
from kalooki.tables.table import Table

_LIVE_SECONDS = 1800


def news_of(table: Table, before: Table | None) -> list[News]:
    """Where one person is in several, the later replaces the earlier."""
    if not (table.invites or table.slow):
        return []
    if not before:
        return _invitations(table)
    news = []
    if len(table.finished_deals) > len(before.finished_deals) or table.ended != before.ended:
        news += _results(table)
    if table.slow and before.slow:
        for seat in table.slow.missed - before.slow.missed if table.status != "finished" else ():
            news.append(_news(table, "timed-out", [seat]))
        if table.proposal and table.proposal[:2] != (before.proposal and before.proposal[:2]):
            name = table.seats[table.proposal.seat].name
            news.append(_news(table, "proposal", table.yet_to_agree, name=name))
        if table.slow.reminded and not before.slow.reminded:
            news.append(_news(table, "reminder", seats := table.waiting_for, seat=seats[0]))
    is_new_turn = table.turn != before.turn or bool(table.slow) != bool(before.slow)
    if is_new_turn and table.status == "playing" and (seats := table.waiting_for):
        news.append(_news(table, "turn", seats, seat=seats[0]))
    return [each for each in news if each.people]


def _invitations(table: Table) -> list[News]:
    if table.earlier.matches:
        return [_news(table, "rematch", table.people_in_match)]
    if not table.club or all(seat.name is not None for seat in table.seats):
        return []
    host = table.seats[0]
    return [_news(table, "opened", [], name=host.name)._replace(people=None, by=host.person)]


def _results(table: Table) -> list[News]:
    there = [n for n, seat in enumerate(table.seats) if seat.is_taken and not seat.left]
    if table.status == "finished":
        kind: NewsKind = "match"
        winners = table.winners
    else:
        kind, winner = "deal", table.finished_deals[-1].result.winner
        winners = [] if winner is None else [winner]
    names = [(table.seats[seat].name, table.seats[seat].player, seat) for seat in winners]
    return [
        _news(table, kind, [seat], winners=names, won=seat in winners)._replace(seconds=DAY)
        for seat in there
        if table.finished_deals
    ]


def seats_in_news(seats: Sequence[Seat]) -> list[tuple[str, str, int, str | None]]:
    """A notification's title names those of them who are not its reader."""
    return [(seat.name, seat.player, n, seat.person) for n, seat in enumerate(seats) if seat.name]


def _news(table: Table, kind: NewsKind, seats: list[int], **values: Any) -> News:
    people = tuple(person for seat in seats for person in table.seats[seat].people)
    values["seats"] = seats_in_news(table.seats)
    seconds = table.slow.days * DAY if table.slow else _LIVE_SECONDS
    return News(kind, table.id, table.first_table, table.club, people, None, seconds, values)
