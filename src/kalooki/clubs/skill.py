"""Who plays best, with the luck taken out: what each member's own turns cost in the reviews."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from kalooki.coach.judging import Judged
from kalooki.tables.table import Table

# People get better, so only their latest deals count. With fewer than the least, nothing is said.
LEAST_DEALS, MOST_DEALS = 3, 100

# How sure it is that someone plays better than the next in the list.
Lead = Literal["clear", "likely", "close"]


class DealCost(NamedTuple):
    deal: int
    person: str
    turns: int
    cost: float


class Skill(NamedTuple):
    person: str
    deals: int
    cost: float  # a turn, in penalty points
    error: float  # its standard error
    lead: Lead | None = None


def deal_costs(table: Table, number: int, judged: Sequence[Judged]) -> list[DealCost]:
    """Leaves out the turns that had a hint, and those of the clock or a stand-in."""
    marks, found = table.finished_deal(number).marks, []
    for seat, each in enumerate(table.seats):
        turns = [(place, turn) for place, turn in enumerate(judged) if turn.seat == seat]
        own = [
            turn.cost
            for made, (place, turn) in enumerate(turns)
            if place not in marks and (number, seat, made) not in table.helped
        ]
        if own and each.person:
            found.append(DealCost(number, each.person, len(own), sum(own)))
    return found


def ranked(costs: Mapping[str, Sequence[DealCost]]) -> list[Skill]:
    """Those with enough deals, the best first."""
    known = (_skill(person, deals) for person, deals in costs.items() if len(deals) >= LEAST_DEALS)
    skills = sorted(known, key=lambda skill: skill.cost)
    return [one._replace(lead=_lead(one, other)) for one, other in pairwise(skills)] + skills[-1:]


def _skill(person: str, deals: Sequence[DealCost]) -> Skill:
    """A mistake is often repeated within a deal, so deals are the samples, and not turns."""
    count, turns = len(deals), sum(deal.turns for deal in deals)
    cost = sum(deal.cost for deal in deals) / turns
    squares = sum((deal.cost - cost * deal.turns) ** 2 for deal in deals)
    return Skill(person, count, cost, math.sqrt(squares * count / (count - 1)) / turns)


def _lead(one: Skill, other: Skill) -> Lead:
    gap, error = other.cost - one.cost, math.hypot(one.error, other.error)
    # One-sided 95% and 75%, widened because few deals make the error itself unsure.
    widening = 1 + 2 / (min(one.deals, other.deals) - 1)
    if gap > 1.645 * error * widening:
        return "clear"
    return "likely" if gap > 0.675 * error * widening else "close"
