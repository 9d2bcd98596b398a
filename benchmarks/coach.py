"""Whether the review can be believed, and how long the coach takes. Takes the deals a table."""

import base64
import random
import statistics
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from benchmarks.support.figures import percentile, seconds, spread_ms, with_interval
from kalooki import choose_move, run_arena
from kalooki.coach.hints import advise
from kalooki.coach.judging import judge_turn
from kalooki.coach.luck import measure_luck
from kalooki.coach.review import Review, summed_up, turns_of
from kalooki.players import warm_up
from kalooki.records import read_record
from tests.support.games.blunders import planted_blunders
from tests.support.server.servers import CommandServer, until

SEED = 2026
# The first is the seat under review. The number is the table's share of the deals.
TABLES = (
    (("easy", "normal"), "kalooki-40", 1),
    (("expert", "expert"), "kalooki-40", 0.5),
    (("normal", "expert"), "remik-51", 0.5),
    (("normal", "expert", "easy"), "kalooki-40", 1),
    (("expert", "normal", "strong", "easy"), "british", 1),
    (("normal", "expert", "easy", "strong", "normal"), "kalooki-40", 1),
)


@dataclass(frozen=True)
class Reviewed:
    record: bytes
    review: Review
    lie: float
    judging_seconds: float
    seconds: float


def reviews_of(levels: Sequence[str], rules: str, deals: int, seed: int) -> list[Reviewed]:
    """One deal of each shuffle, with the seats rotated from each to the next."""
    players, found = len(levels), []
    with tempfile.TemporaryDirectory() as folder:
        run_arena(levels, deals=deals * players, seed=seed, rules=rules, records=folder)
        for number in range(deals):
            seat = number % players
            content = Path(folder, f"deal-{number + 1}-{-seat % players + 1}.txt").read_bytes()
            record, start = read_record(content), perf_counter()
            assert record.seats[seat].player == levels[0]
            turns = [judge_turn(*turn) for turn in turns_of(record.deals[0])]
            judging = perf_counter() - start
            luck = measure_luck(record.deals[0])
            review = summed_up(luck, turns, seat, {})
            lie = sum(each.points[seat] for each in luck.strokes if each.kind == "lie")
            found.append(Reviewed(content, review, lie, judging, perf_counter() - start))
    return found


def unexplained(deals: Sequence[Reviewed], with_lie: bool = True) -> float:
    rest = (each.review.rest + each.lie * (not with_lie) for each in deals)
    return statistics.variance(rest) / statistics.variance(each.review.result for each in deals)


def report(name: str, deals: Sequence[Reviewed]) -> None:
    lots = random.Random(SEED)
    shares = [unexplained(lots.choices(deals, k=len(deals))) for _ in range(200)]
    print(
        f"{name}, {len(deals)} deals: unexplained {unexplained(deals):.1%}"
        f" ({percentile(shares, 0.025):.1%} to {percentile(shares, 0.975):.1%});"
        f" baseline, without the lie, {unexplained(deals, with_lie=False):.1%};"
        f" luck {with_interval([each.review.luck for each in deals])},"
        f" of it the lie {with_interval([each.lie for each in deals])};"
        f" rest {with_interval([each.review.rest for each in deals])}"
    )
    turns = [turn for each in deals for turn in each.review.turns]
    print(
        f"  cost a turn {with_interval([turn.cost for turn in turns])},"
        f" mistakes {statistics.fmean(turn.mistake for turn in turns):.1%} of {len(turns)};"
        f" a review: {spread_ms([each.seconds for each in deals])}",
        flush=True,
    )


def seconds_on_a_server(records: Sequence[bytes]) -> list[float]:
    """From asking for a review to having it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(CommandServer(f"{folder}/db", "--no-rate-limit")) as site,
    ):

        def wait_for(table: str) -> None:
            asked = {"table": table, "deal": 1, "seat": 0}
            until(lambda: site.ask("review", **asked).json()["review"], seconds=600)

        files = (base64.b64encode(record).decode() for record in records)
        tables = [site.ask("import_record", file=file).json()["table"] for file in files]
        return [seconds(wait_for, table) for table in tables]


def main(size: int = 300) -> None:
    warm_up("review")
    everything = []
    for seed, (levels, rules, share) in enumerate(TABLES, SEED):
        deals = reviews_of(levels, rules, int(size * share), seed)
        report(f"{' '.join(levels)}, {rules}", deals)
        everything += deals
    report("all", everything)
    print(f"baseline, the costs alone: {spread_ms([each.judging_seconds for each in everything])}")
    first, *later = seconds_on_a_server([each.record for each in everything[:: size // 10]])
    print(f"on a server: {spread_ms(later)}; the first, just after its start, {first:.1f} s")
    records = [read_record(each.record) for each in everything[size:][:50]]
    positions = [deal for record in records for deal in record.deals[0].replay()]
    views = [deal.view(deal.to_move) for deal in positions if not deal.result]
    print(f"a hint: {spread_ms([seconds(advise, view) for view in views])}")
    print(
        f"baseline, the move alone: {spread_ms([seconds(choose_move, v, 'expert') for v in views])}"
    )
    for kind in ("joker", "meld"):
        marked = [judge_turn(*blunder).mistake for blunder in planted_blunders(kind, 500, seed=1)]
        print(f"planted blunders, {kind}: {statistics.fmean(marked):.1%} of {len(marked)} marked")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
