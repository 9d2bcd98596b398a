/**
 * What a turn costs, and whether that is changing. One misreading spoils several turns of a deal,
 * so the deal is the unit of evidence throughout.
 */
import { sum } from "./tally";

export type Costed = { cost: number; turns: number; setting: string };
/** With enough deals, `range` is the mean's 95% interval. */
export type Estimate = { mean: number; range?: [number, number] };
export type Trend = "too-few" | "unclear" | "better" | "worse";

export const FEWEST_FOR_RANGE = 5;
export const FEWEST_FOR_TREND = 10;
export const MOST_STRETCHES = 6;
/** p = 0.005. It is strict because the test is repeated after every deal. */
const STANDARD_ERRORS = 2.81;

export const costATurn = (deals: Costed[]): number =>
  sum(deals.map(({ cost }) => cost)) / sum(deals.map(({ turns }) => turns));

/** A ratio estimate with its error clustered by deal, on a log scale since costs are skewed. */
export function estimateOf(deals: Costed[]): Estimate {
  const [mean, free] = [costATurn(deals), deals.length - 1];
  if (deals.length < FEWEST_FOR_RANGE || !mean) return { mean };
  const squares = sum(deals.map(({ cost, turns }) => (cost - mean * turns) ** 2));
  const error = Math.sqrt((squares * deals.length) / free) / sum(deals.map(({ cost }) => cost));
  // Student's t, to within 0.03.
  const factor = Math.exp((1.96 + 2.4 / free + 3 / free ** 2) * error);
  return { mean, range: [mean / factor, mean * factor] };
}

/** The deals in order, in up to `most` stretches that are each long enough for an interval. */
export function stretchesOf<Deal>(deals: Deal[], most: number): Deal[][] {
  const count = Math.min(most, Math.floor(deals.length / FEWEST_FOR_RANGE));
  const start = (place: number) => Math.round((place * deals.length) / count);
  return Array.from({ length: count }, (_, place) => deals.slice(start(place), start(place + 1)));
}

/** The seasonal Kendall test, with settings for seasons: a new opponent or rule is no trend. */
export function trendOf(deals: Costed[]): Trend {
  if (deals.length < FEWEST_FOR_TREND) return "too-few";
  const series = [...new Set(deals.map(({ setting }) => setting))].map((one) =>
    deals.filter(({ setting }) => setting === one).map(({ cost, turns }) => cost / turns),
  );
  const rise = sum(series.map(kendallScore));
  const variance = sum(series.map(kendallVariance)) * stickiness(series);
  if (Math.abs(rise) - 1 <= STANDARD_ERRORS * Math.sqrt(variance)) return "unclear";
  // Nor is anything claimed that the two halves, or the graph's two ends, would contradict.
  for (const most of [2, MOST_STRETCHES]) {
    const means = stretchesOf(deals, most).map(costATurn);
    if (rise * (means[means.length - 1] - means[0]) <= 0) return "unclear";
  }
  return rise < 0 ? "better" : "worse";
}

/** The pairs in which the later is the higher, less those in which it is the lower. */
const kendallScore = (costs: number[]): number =>
  sum(costs.map((cost, place) => sum(costs.slice(0, place).map((old) => Math.sign(cost - old)))));

function kendallVariance(costs: number[]): number {
  const spread = (count: number) => (count * (count - 1) * (2 * count + 5)) / 18;
  const ties = [...new Set(costs)].map((one) => costs.filter((cost) => cost === one).length);
  return spread(costs.length) - sum(ties.map(spread));
}

/** Consecutive deals are correlated. This is how much that adds to the variance. */
function stickiness(series: number[][]): number {
  const wobbles = series.filter(({ length }) => length > 2).map(ranksAboutTheirLine);
  const together = sum(wobbles.map((each) => product(each.slice(1), each)));
  const likeness = Math.max(0, together / sum(wobbles.map((each) => product(each, each))) || 0);
  return (1 + likeness) / (1 - likeness);
}

function ranksAboutTheirLine(costs: number[]): number[] {
  const ranks = costs.map((cost) => sum(costs.map((other) => Math.sign(cost - other))));
  const times = costs.map((_, place) => place - (costs.length - 1) / 2);
  const slope = product(ranks, times) / product(times, times);
  return ranks.map((rank, place) => rank - slope * times[place]);
}

const product = (one: number[], other: number[]): number =>
  sum(one.map((value, place) => value * other[place]));

/** The level whose turns cost most nearly as much. Costs are skewed, so their roots are compared. */
export function nearestLevel<Level extends string>(
  cost: number,
  costs: Record<Level, number>,
): Level {
  const away = (level: Level) => Math.abs(Math.sqrt(costs[level]) - Math.sqrt(cost));
  return (Object.keys(costs) as Level[]).sort((one, other) => away(one) - away(other))[0];
}
