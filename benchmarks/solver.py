"""The solver's speed. With --search SECONDS, look for a slower position than the one kept."""

import argparse
import json
import random
import statistics
from pathlib import Path
from time import monotonic
from typing import Any

from benchmarks.support.figures import seconds
from kalooki import Position, Refusal, solve
from kalooki.cards.card import CARDS
from kalooki.cards.card import RANK_NAMES as RANKS
from kalooki.cards.house_rules import OPTIONS
from kalooki.engine.state.limits import MOST_JOKERS
from tests.support.cases import cases
from tests.support.games.brute_force import best_outcome

SLOWEST = Path(__file__).parent / "support/slowest_positions.json"
NAMES = [str(card) for card in CARDS.values()]
_MELD_RULES = ("opening", "take", "clean_run", "jokers_apart", "locked_sets")


def best_time(position: Position, source: str, tries: int = 3) -> float:
    return min(seconds(solve, position, source) for _ in range(tries))


def random_meld(rng: random.Random) -> str:
    if rng.random() < 0.4:
        rank = rng.choice(RANKS[2:])
        words = [rank + suit for suit in rng.sample("cdhs", 3)]
    else:
        low, suit = rng.randint(1, 12), rng.choice("cdhs")
        words = [rank + suit for rank in RANKS[low : low + rng.choice([3, 3, 4, 5])]]
    return "-".join("Joker=" * (rng.random() < 0.2) + word for word in words)


def run_around(card: str, rng: random.Random) -> str:
    """A run in which a joker stands for this card."""
    if card == "Joker":
        return random_meld(rng)
    low = max(1, min(12, RANKS.index(card[:-1]) - rng.randrange(3)))
    words = [rank + card[-1] for rank in RANKS[low : low + 3]]
    return "-".join("Joker=" * (word == card or rng.random() < 0.2) + word for word in words)


def mutated(fields: dict[str, Any], rng: random.Random, melds: int) -> dict[str, Any]:
    changed = json.loads(json.dumps(fields))
    for _ in range(rng.choice([1, 1, 2, 3])):
        card, what = rng.choice([*NAMES, "Joker", "Joker"]), rng.random()
        if what < 0.45:
            changed["hand"][rng.randrange(13)] = card
        elif what < 0.5:
            changed["discard_top"] = card
        elif what < 0.55:
            changed["opened"] = not changed["opened"]
        elif what < 0.6:
            option = OPTIONS[rng.choice(_MELD_RULES)]
            changed["rules"][option.name] = rng.choice(option.choices or range(1, 101, 3))
        elif what < 0.7 and changed["table"]:
            # A joker on the table widens the search only if its card is held.
            card = rng.choice(changed["hand"])
            changed["table"][rng.randrange(len(changed["table"]))] = run_around(card, rng)
        elif len(changed["table"]) < melds:
            changed["table"].append(random_meld(rng))
        else:
            changed["table"][rng.randrange(melds)] = random_meld(rng)
    return dict(changed)


def fresh_start(rng: random.Random) -> dict[str, Any]:
    rules = {"jokers": MOST_JOKERS, "low_ace": True, "take": "use-card"}
    rules |= {"opening": rng.choice([1, 40]), "clean_run": rng.random() < 0.5}
    suit = rng.choice(["h", ""])
    hand = [rank + (suit or rng.choice("cdhs")) for rank in RANKS[2:]]
    fields = {"hand": hand, "table": [], "opened": False, "rules": rules}
    return fields | {"stock_top": "2c", "discard_top": rng.choice(["Joker", "7s"])}


def climb(
    fields: dict[str, Any], rng: random.Random, melds: int, until: float
) -> tuple[float, dict[str, Any]]:
    """Keep any change that makes the position slower, or fills its table."""
    slowest = best_time(Position.from_json(fields), "take")
    while monotonic() < until:
        trial = mutated(fields, rng, melds)
        try:
            position = Position.from_json(trial)
        except Refusal:
            continue
        filling = len(trial["table"]) > len(fields["table"])
        if filling or seconds(solve, position, "take") > slowest:
            time = best_time(position, "take", 1)
            if filling or time > slowest:
                slowest, fields = time, trial
    return slowest, fields


def search(duration: float) -> None:
    rng, kept = random.Random(), json.loads(SLOWEST.read_text())
    starts = [(fields, len(fields["table"])) for fields in kept]
    starts += [(fresh_start(rng), melds) for melds in (14, 14, 8, 4)]
    each = duration / len(starts)
    found = [climb(fields, rng, melds, monotonic() + each) for fields, melds in starts]
    found.sort(key=lambda pair: -pair[0])
    full = next(fields for _, fields in found if len(fields["table"]) == 14)
    kept = [full] if found[0][1] is full else [found[0][1], full]
    SLOWEST.write_text(json.dumps(kept, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", type=float, default=0)
    questions = [(Position.from_json(c["position"]), c["source"]) for c in cases("solve.jsonl")]
    solve(*questions[0])
    if duration := parser.parse_args().search:
        search(duration)
    times = [seconds(solve, *question) for question in questions]
    print(f"{len(times)} cases, first time: median {1e6 * statistics.median(times):.0f} µs")
    times = [seconds(solve, *question) for question in questions]
    print(f"{len(times)} cases, again: median {1e6 * statistics.median(times):.0f} µs")
    small = [question for question in questions if len(question[0].hand) <= 7]
    for name, solver in (("solver", solve), ("baseline, brute force", best_outcome)):
        median = statistics.median(seconds(solver, *question) for question in small)
        print(f"{len(small)} cases of up to 7 cards, {name}: median {1e6 * median:.0f} µs")
    for fields in json.loads(SLOWEST.read_text()):
        time = best_time(Position.from_json(fields), "take")
        print(f"slowest known with {len(fields['table'])} melds: {1000 * time:.1f} ms")


if __name__ == "__main__":
    main()
