"""Whether a mistake's stated reason is the planted one, and how many mistakes have none."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from kalooki.coach.judging import Judged, judge_turn
from tests.support.games.planting import PLANTERS, planted, turns_by

SEED, MARKED, DEALS = 2026, 200, 300


def shares(mistakes: Iterable[Judged]) -> str:
    kinds = Counter(mistake.reason for mistake in mistakes)
    return ", ".join(f"{kind} {count / kinds.total():.1%}" for kind, count in kinds.most_common())


def main() -> None:
    for kind in PLANTERS:
        verdicts, marked, tried = planted(kind, SEED), [], 0
        while len(marked) < MARKED:
            tried += 1
            if (verdict := next(verdicts)).mistake:
                marked.append(verdict)
        print(f"planted {kind}: {MARKED} of {tried} marked; {shares(marked)}", flush=True)
    for level, rules in [("easy", "kalooki-40"), ("normal", "kalooki-40"), ("normal", "remik-51")]:
        deals = islice(turns_by(level, SEED, rules), DEALS)
        verdicts = [judge_turn(*turn) for turns in deals for turn in turns]
        marked = [verdict for verdict in verdicts if verdict.mistake]
        print(f"{level}, {rules}: {len(marked)} of {len(verdicts)} marked; {shares(marked)}")


if __name__ == "__main__":
    main()
