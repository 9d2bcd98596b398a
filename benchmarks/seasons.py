"""How often ten deals put the four levels in their true order. Takes the number of seasons."""

import math
import random
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from kalooki import Deal, choose_move
from kalooki.clubs.skill import DealCost, ranked
from kalooki.coach.judging import judge_turn
from kalooki.coach.review import turns_of

BEST_FIRST = ("expert", "strong", "normal", "easy")
DEALS = 10
FIRST_SEED = 7_000_000


def season(number: int) -> tuple[Counter[str], dict[str, list[DealCost]]]:
    """All four share a table. Returns each one's penalty points, and their deals' costs."""
    points, costs = Counter[str](), {level: list[DealCost]() for level in BEST_FIRST}
    seated = random.Random(number).sample(BEST_FIRST, len(BEST_FIRST))
    for place in range(DEALS):
        deal = Deal.shuffled(players=len(seated), seed=FIRST_SEED + DEALS * number + place)
        while not deal.result:
            deal = deal.play(choose_move(deal.view(deal.to_move), seated[deal.to_move]))
        judged = [judge_turn(*turn) for turn in turns_of(deal)]
        for seat, level in enumerate(seated):
            points[level] += deal.result.penalties[seat] or 0
            if own := [turn.cost for turn in judged if turn.seat == seat]:
                costs[level].append(DealCost(place, level, len(own), sum(own)))
    return points, costs


def share(outcomes: Sequence[bool]) -> str:
    if not outcomes:
        return "never said"
    mean = sum(outcomes) / len(outcomes)
    error = 1.96 * math.sqrt(mean * (1 - mean) / len(outcomes))
    return f"{mean:.1%} ± {100 * error:.1f} of {len(outcomes)}"


if __name__ == "__main__":
    seasons = [season(number) for number in range(int(sys.argv[1]) if sys.argv[1:] else 500)]
    by_points = [sorted(sorted(points), key=points.__getitem__) for points, _ in seasons]
    by_cost = [ranked(costs) for _, costs in seasons]
    print("baseline, results alone:", share([tuple(order) == BEST_FIRST for order in by_points]))
    orders = [tuple(each.person for each in skills) for skills in by_cost]
    print("cost a turn:", share([order == BEST_FIRST for order in orders]))
    for lead in ("clear", "likely", "close"):
        right = [
            BEST_FIRST.index(one.person) < BEST_FIRST.index(other.person)
            for skills in by_cost
            for one, other in pairwise(skills)
            if one.lead == lead
        ]
        print(f"right when a lead is called {lead}:", share(right))
