"""Whether `discard_risks` is true to what `normal` and `expert` then do. `[DEALS]`."""

import random
import sys
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from kalooki import Deal, choose_move, discard_risks

SEED, LEVELS = 2026, ("normal", "expert")


class Offer(NamedTuple):
    risk: float
    taken: bool
    thrown: bool  # or only tried in place of the player's move


def offers(seed: int) -> Iterator[Offer]:
    """Each discard of a deal; and, since players avoid the risky ones, any card of each hand."""
    lots = random.Random(seed)
    levels = lots.choices(LEVELS, k=lots.choice([2, 2, 2, 3, 4, 5]))
    deal = Deal.shuffled(len(levels), seed=seed)
    while not deal.result:
        view = deal.view(deal.to_move)
        after = deal.play(choose_move(view, levels[deal.to_move]))
        if view.phase == "play":
            risks = discard_risks(view)
            for offered in (after, deal.play(f"discard {lots.choice(view.hand)}")):
                # A joker that the turn has just won was not in the hand.
                if not offered.result and offered.discards[-1] in risks:
                    answer = choose_move(offered.view(offered.to_move), levels[offered.to_move])
                    yield Offer(risks[offered.discards[-1]], answer != "draw", offered is after)
        deal = after


def brier(some: list[Offer]) -> tuple[float, float]:
    """The score of the risks, and that of always guessing the true share of takes."""
    share = fmean(offer.taken for offer in some)
    return fmean((offer.risk - offer.taken) ** 2 for offer in some), share * (1 - share)


def fifths(some: list[Offer]) -> list[tuple[float, float]]:
    """The mean risk and the share taken, from the safest fifth to the riskiest."""
    ordered, size = sorted(some, key=lambda offer: offer.risk), len(some) // 5
    parts = (ordered[fifth * size :][:size] for fifth in range(5))
    return [(fmean(o.risk for o in part), fmean(o.taken for o in part)) for part in parts]


def main(deals: str = "2000") -> None:
    every = [offer for number in range(int(deals)) for offer in offers(SEED * 10**6 + number)]
    for name, thrown in (("Cards thrown", True), ("Any card held", False)):
        some = [offer for offer in every if offer.thrown == thrown]
        print(f"{name}, {len(some)}:", "Brier {:.4f}, base rate {:.4f}".format(*brier(some)))
        print(*(f"  said {risk:.1%}, taken {taken:.1%}" for risk, taken in fifths(some)), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
