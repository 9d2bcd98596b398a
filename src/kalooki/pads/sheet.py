"""Scoring what was written on a pad: its deals, and who came and went between them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kalooki.cards import HouseRules
from kalooki.pads.hands import Hand, penalty
from kalooki.records import MatchTerms
from kalooki.rules import Match, Result
from kalooki.rules.scoring import Ending, winners_score


class Entered(NamedTuple):
    """A deal as it was written down. The winner has the hand None.

    So has whoever was out then. If a correction puts them out later, their hand stays, unused.
    """

    winner: int | None
    ending: Ending
    hands: tuple[Hand | None, ...]

    def hand_of(self, seat: int) -> Hand | None:
        return self.hands[seat] if seat < len(self.hands) else None


class SeatChange(NamedTuple):
    """Someone joins in a new last seat, or leaves, `after` so many deals, void ones too."""

    after: int
    seat: int
    joins: bool


class Written(NamedTuple):
    """All that a sheet follows from. `players` is how many began."""

    players: int
    rules: HouseRules
    terms: MatchTerms
    first_dealer: int
    deals: tuple[Entered, ...]
    seat_changes: tuple[SeatChange, ...]


class Row(NamedTuple):
    dealer: int
    before: Match
    result: Result
    after: Match


class Sheet(NamedTuple):
    """A deal that was entered after the match's end has no row."""

    rows: tuple[Row, ...]
    match: Match
    dealer: int  # of the next deal
    changes: tuple[tuple[SeatChange, int], ...]  # those that took effect, with the seat's total

    @property
    def results(self) -> tuple[Result, ...]:
        """Each has a place for every seat, also those that came later."""
        return tuple(
            Result(each.winner, each.ending, (*each.penalties, *[None] * later))
            if (later := self.match.players - len(each.penalties))
            else each
            for _, _, each, _ in self.rows
        )

    def match_before(self, number: int) -> Match:
        return self.rows[number - 1].before if number <= len(self.rows) else self.match


class MissingHandError(Exception):
    """Someone is in a deal, and nothing was written for them."""

    def __init__(self, number: int, seat: int) -> None:
        self.number, self.seat = number, seat


def is_over(match: Match) -> bool:
    """With no number of deals and no limit, a pad goes on while two are left."""
    return len(match.playing) < 2 if match.deals is match.limit is None else match.finished


def score(written: Written, old: tuple[Written, Sheet] | None = None) -> Sheet:
    """Given the `old` sheet and what it followed from, it scores again only what has changed."""
    rows, changes = _unchanged(written, *old) if old else ([], [])
    match = rows[-1].after if rows else written.terms.start(written.players)
    while not is_over(match):
        place = len(rows)
        for change in (each for each in written.seat_changes if each.after == place):
            if not is_over(match) and (change.joins or change.seat in match.playing):
                match = match.with_newcomer() if change.joins else match.without(change.seat)
                changes.append((change, match.totals[change.seat]))
        if is_over(match) or place == len(written.deals):
            break
        result = _result_before(old, written, place, match) or result_of(written, place, match)
        rows.append(Row(_dealer(written, rows, match), match, result, match := match.after(result)))
    # Whoever came after the end has a seat, and the last place.
    for _ in range(written.players + sum(c.joins for c in written.seat_changes) - match.players):
        totals, left_after = (*match.totals, 0), (*match.left_after, -1)
        match = replace(match, players=len(totals), totals=totals, left_after=left_after)
    return Sheet(tuple(rows), match, _dealer(written, rows, match), tuple(changes))


def result_of(written: Written, place: int, match: Match) -> Result:
    deal, rules = written.deals[place], written.rules
    costs: list[int | None] = [None] * match.players
    for seat in match.playing:
        if deal.winner in (None, seat):
            costs[seat] = 0 if deal.winner is None else winners_score(deal.ending, rules)
        elif (hand := deal.hand_of(seat)) is None:
            raise MissingHandError(place + 1, seat)
        else:
            costs[seat] = penalty(hand, deal.ending, rules).total
    return Result(deal.winner, deal.ending, tuple(costs))


def _result_before(
    old: tuple[Written, Sheet] | None, written: Written, place: int, match: Match
) -> Result | None:
    """The deal's old result, if the same people are in it."""
    if not old or place >= len(old[1].rows) or old[0].deals[place] is not written.deals[place]:
        return None
    _, before, result, _ = old[1].rows[place]
    return result if (before.players, before.out) == (match.players, match.out) else None


def _unchanged(
    written: Written, before: Written, sheet: Sheet
) -> tuple[list[Row], list[tuple[SeatChange, int]]]:
    if (written.terms, written.first_dealer) != (before.terms, before.first_dealer):
        return [], []
    pairs = enumerate(zip(written.deals, before.deals, strict=False))
    corrected = (place for place, (one, other) in pairs if one is not other)
    moved = (each.after for each in set(written.seat_changes) ^ set(before.seat_changes))
    same = min(len(written.deals), len(sheet.rows), *corrected, *moved)
    return list(sheet.rows[:same]), [each for each in sheet.changes if each[0].after < same]


def _dealer(written: Written, rows: Sequence[Row], match: Match) -> int:
    last = rows[-1].dealer if rows else written.first_dealer - 1
    return match.starter_after(last) if match.playing else 0
