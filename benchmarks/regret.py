"""The points a deal that the expert loses to better moves, by kind of decision. `PLAYERS DECISIONS`

Decisions are picked at random from deals between experts. The expert's move and its nearest rivals
of each kind are played on for two rounds, against the same guesses at the hidden cards, and the
best is chosen. If that is another move, both are played to the end on new guesses, and the
difference is the regret. Noise in the choice can lose points but invent none: it is a lower bound.
"""

import random
import statistics
import sys
from collections import defaultdict

from benchmarks.support.figures import with_interval
from kalooki import Deal, View, choose_move
from kalooki.coach.outcome import Outcome
from kalooki.notation import parse_move
from kalooki.players import evaluate
from kalooki.players.play_outs import can_play_out, play_outs

SEED, DEALS = 2027, 1000
CHOOSING, ROUNDS, SCORING = 384, 2, 512
# A move that the networks put this many points behind is not tried.
HOPELESS = 4
# How many other moves of each kind are tried.
KINDS = {"taking": 1, "opening or holding": 1, "laying": 1, "discarding": 2}


def decisions(players: int) -> list[View]:
    """Every view at which an expert moved, in many deals."""
    views = []
    for number in range(DEALS):
        deal = Deal.shuffled(players, seed=SEED * DEALS + number)
        while not deal.result:
            views.append(view := deal.view(deal.to_move))
            deal = deal.play(choose_move(view, "expert"))
    return views


def difference(best: Outcome, other: Outcome) -> str:
    if best.draws != other.draws:
        return "taking"
    if best.opens != other.opens:
        return "opening or holding"
    return "laying" if sorted(best.laid) != sorted(other.laid) else "discarding"


def shortlist(view: View) -> list[tuple[str | None, Outcome, str]]:
    """The expert's move, and then the others, each with the kind of its difference."""
    first, *others = evaluate(view)
    best = Outcome(view, parse_move(first.move))
    found, room = [(None, best, first.move)], dict(KINDS)
    for each in others:
        if first.value - each.value < HOPELESS:
            outcome = Outcome(view, parse_move(each.move))
            if room[kind := difference(best, outcome)]:
                room[kind] -= 1
                found.append((kind, outcome, each.move))
    return found


def regret(view: View, seed: int) -> tuple[str | None, float]:
    """The kind of the better move that was found, if any, and what it gained."""
    kinds, outcomes, moves = zip(*shortlist(view), strict=True)
    if len(moves) == 1 or not can_play_out(view):
        return None, 0
    played = map(statistics.fmean, play_outs(view, moves, CHOOSING, 2 * seed, ROUNDS))
    # The play-outs and the networks have errors of about one size, so each gets half of the say.
    values = [mean + outcome.value for mean, outcome in zip(played, outcomes, strict=True)]
    if not (chosen := values.index(max(values))):
        return None, 0
    own, other = play_outs(view, [moves[0], moves[chosen]], SCORING, 2 * seed + 1)
    return kinds[chosen], statistics.fmean(other) - statistics.fmean(own)


def main(players: int = 2, size: int = 1000) -> None:
    views, gains = decisions(players), defaultdict(list)
    per_deal = len(views) / DEALS / players
    for number, view in enumerate(random.Random(SEED).sample(views, size)):
        found, gain = regret(view, number)
        for kind in (*KINDS, "all"):
            gains[kind].append(per_deal * gain * (kind in (found, "all")))
    print(f"{players} players, {size} decisions, {per_deal:.1f} for each seat in a deal")
    for kind, points in gains.items():
        changed = sum(map(bool, points)) / size
        print(f"  {kind}: {with_interval(points)} points a deal; another move in {changed:.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
