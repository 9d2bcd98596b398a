"""Small statistics that the benchmarks share."""

import math
import statistics
from collections.abc import Callable, Sequence
from time import perf_counter


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def spread_ms(values: Sequence[float]) -> str:
    median, high = 1000 * statistics.median(values), 1000 * percentile(values, 0.99)
    return f"median {median:.1f} ms, 99% {high:.1f} ms, worst {1000 * max(values):.1f} ms"


def with_interval(values: Sequence[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):+.2f} ± {1.96 * error:.2f}"
