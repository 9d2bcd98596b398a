"""The largest searches known. With --search SECONDS, look for larger ones than those kept."""

import argparse
import json
import random
from pathlib import Path
from time import monotonic
from typing import Any

from benchmarks.solver import SLOWEST, fresh_start, mutated
from kalooki import Position, Refusal
from kalooki.engine.runtime.structs import new
from kalooki.engine.solver.exploring import _might_open, explore, take_requirement
from kalooki.engine.solver.plays import list_plays
from kalooki.engine.solver.search import Search
from kalooki.engine.state.limits import COMPACT_PLAYS, COMPACT_STATES
from kalooki.engine.state.view import add_card
from kalooki.players.packing import pack_cards
from tests.support.games.brute_force import view_of

LARGEST = Path(__file__).parent / "support/largest_positions.json"
ROOM = {"plays": COMPACT_PLAYS, "states": COMPACT_STATES}
_SEARCH = new(Search)


def size(fields: dict[str, Any], what: str) -> int:
    """The most plays, or states, of any search for a turn that takes."""
    view = pack_cards(view_of(Position.from_json(fields), "draw")).seen
    add_card(view, view.top)
    list_plays(_SEARCH, view, bool(view.opened), requirement := take_requirement(view))
    if what == "plays":
        return _SEARCH.plays
    _might_open(_SEARCH, view)
    opening = _SEARCH.states
    explore(_SEARCH, view, bool(view.opened), requirement)
    return max(opening, _SEARCH.states)


def climb(
    fields: dict[str, Any], what: str, rng: random.Random, melds: int, until: float
) -> tuple[int, dict[str, Any]]:
    """Keep any change that makes the search no smaller."""
    largest = size(fields, what)
    while monotonic() < until:
        trial = mutated(fields, rng, melds)
        try:
            found = size(trial, what)
        except Refusal:
            continue
        if found >= largest:
            largest, fields = found, trial
    print(f"{what}: a climb with {melds} melds reached {largest:,}", flush=True)
    return largest, fields


def taking_a_joker(fields: dict[str, Any]) -> dict[str, Any]:
    """A start that no small change reaches: the table's first joker is the card to be used."""
    meld = next((meld for meld in fields["table"] if "Joker" in meld), None)
    if not meld:
        return fields
    table = [other for other in fields["table"] if other != meld]
    rules = fields["rules"] | {"take": "use-card"}
    return fields | {"table": table, "rules": rules, "opened": False, "discard_top": "Joker"}


def search(duration: float) -> None:
    rng, kept = random.Random(), json.loads(LARGEST.read_text())
    for what, share in (("plays", 0.15), ("states", 0.85)):
        known = [*kept.values(), *json.loads(SLOWEST.read_text())]
        known.append(taking_a_joker(kept[what]))
        starts = [(fields, len(fields["table"]) + 2) for fields in known]
        starts += [(fresh_start(rng), melds) for melds in (4, 10, 20)]
        each = duration * share / len(starts)
        found = [climb(fields, what, rng, melds, monotonic() + each) for fields, melds in starts]
        kept[what] = max(found, key=lambda pair: pair[0])[1]
        LARGEST.write_text(json.dumps(kept, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", type=float, default=0)
    if duration := parser.parse_args().search:
        search(duration)
    for what, fields in json.loads(LARGEST.read_text()).items():
        print(f"{what}: {size(fields, what):,} at most; a compact search holds {ROOM[what]:,}")


if __name__ == "__main__":
    main()
