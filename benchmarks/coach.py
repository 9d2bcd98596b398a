"""Whether the review can be believed, and how long the coach takes."""

import statistics
import tempfile
from pathlib import Path
from time import perf_counter

from benchmarks.figures import seconds, spread_ms, with_interval
from kalooki import choose_move, run_arena
from kalooki.coach.hints import advise
from kalooki.coach.judging import judge_turn
from kalooki.coach.review import review_deal
from kalooki.players import warm_up
from kalooki.records import Record, read_record
from tests.support.blunders import planted_blunders


def deals_of(level: str) -> list[tuple[Record, int]]:
    """200 deals against `normal`, one of each shuffle, with the seat that `level` had."""
    with tempfile.TemporaryDirectory() as folder:
        run_arena([level, "normal"], deals=400, seed=2026, records=Path(folder))
        files = [Path(folder, f"deal-{n + 1}-{n % 2 + 1}.txt") for n in range(200)]
        return [(read_record(file.read_bytes()), n % 2) for n, file in enumerate(files)]


def main() -> None:
    warm_up("expert")
    everything, times = [], []
    for level in ("easy", "normal", "expert"):
        reviews, deals = [], deals_of(level)
        for record, seat in deals:
            start = perf_counter()
            reviews.append(review_deal(record.deals[0], seat))
            times.append(perf_counter() - start)
        turns = [turn for review in reviews for turn in review.turns]
        print(
            f"{level}: cost a turn {with_interval([turn.cost for turn in turns])},"
            f" mistakes {statistics.fmean(turn.mistake for turn in turns):.1%} of {len(turns)},"
            f" luck {with_interval([review.luck for review in reviews])}"
        )
        everything += reviews
    luck, results = [r.luck for r in everything], [r.result for r in everything]
    rest = statistics.variance(review.rest for review in everything)
    print(f"luck {with_interval(luck)}, correlation {statistics.correlation(luck, results):.2f}")
    print(f"unexplained: {rest / statistics.variance(results):.0%} of the result's variance")
    print(f"a review: {spread_ms(times)}")
    positions = [deal for record, _ in deals[:50] for deal in record.deals[0].replay()]
    views = [deal.view(deal.to_move) for deal in positions if not deal.result]
    print(f"a hint: {spread_ms([seconds(advise, view) for view in views])}")
    print(
        f"baseline, the move alone: {spread_ms([seconds(choose_move, v, 'expert') for v in views])}"
    )
    for kind in ("joker", "meld"):
        marked = [judge_turn(*blunder).mistake for blunder in planted_blunders(kind, 500, seed=1)]
        print(f"planted blunders, {kind}: {statistics.fmean(marked):.1%} of {len(marked)} marked")


if __name__ == "__main__":
    main()
