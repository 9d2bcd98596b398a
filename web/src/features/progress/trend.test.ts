import { expect, test } from "vitest";
import { FACTS } from "../../api/facts";
import { estimateOf, nearestLevel, stretchesOf, trendOf } from "./trend";

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * A player whose turns cost `level(place)` on average. Most cost nothing and a few cost much; all
 * the turns of a deal share its difficulty, and the deals of an `evening` share its mood.
 */
function career(random, length, { level = () => 2, evening = 1, setting = () => "" } = {}) {
  const factor = (spread) => {
    const normal = Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
    return Math.exp(spread * normal - spread ** 2 / 2);
  };
  let mood = 1;
  return Array.from({ length }, (_, place) => {
    if (evening > 1 && place % evening === 0) mood = factor(0.5);
    const [turns, usual] = [4 + Math.floor(12 * random()), level(place) * mood * factor(0.6)];
    let cost = 0;
    for (let turn = 0; turn < turns; turn++)
      if (random() < 0.4) cost -= (usual / 0.4) * Math.log(random());
    return { cost, turns, setting: setting(place) };
  });
}

function share(runs, holds) {
  const random = seeded(20261225);
  return Array.from({ length: runs }, () => holds(random)).filter(Boolean).length / runs;
}
const claims = (deals) => ["better", "worse"].includes(trendOf(deals));
const SLOW = 120_000;

test.each([10, 25, 60])(
  "noise in %i deals is called a trend under once in 100",
  (length) => {
    expect(share(1000, (random) => claims(career(random, length)))).toBeLessThan(0.01);
  },
  SLOW,
);

test(
  "nor often, when an evening's four deals are alike",
  () => {
    expect(share(500, (random) => claims(career(random, 60, { evening: 4 })))).toBeLessThan(0.025);
  },
  SLOW,
);

test(
  "of those who look after each of 60 deals, under one in 20 is ever misled",
  () => {
    const everClaims = (deals) => deals.some((_, last) => claims(deals.slice(0, last + 1)));
    expect(share(200, (random) => everClaims(career(random, 60)))).toBeLessThan(0.05);
  },
  SLOW,
);

test(
  "a real change is found, and never the wrong way round",
  () => {
    const found = (length, from, to, wanted) => {
      const level = (place) => from + ((to - from) * place) / (length - 1);
      return share(100, (random) => trendOf(career(random, length, { level })) === wanted);
    };
    expect(found(100, 4, 1, "better")).toBeGreaterThan(0.65);
    expect(found(200, 4, 1, "better")).toBeGreaterThan(0.95);
    expect(found(200, 1, 4, "worse")).toBeGreaterThan(0.95);
    expect(found(100, 4, 1, "worse")).toBe(0);
  },
  SLOW,
);

test(
  "moving to a game whose mistakes are cheaper is no improvement",
  () => {
    const level = (place) => (place < 30 ? 5 : 1);
    const setting = (place) => (place < 30 ? "two seats" : "four seats");
    expect(share(200, (random) => claims(career(random, 60, { level })))).toBeGreaterThan(0.8);
    expect(share(200, (random) => claims(career(random, 60, { level, setting })))).toBeLessThan(
      0.02,
    );
  },
  SLOW,
);

test.each([5, 15, 50])(
  "the interval of %i deals holds the true mean nine times in ten",
  (length) => {
    const holds = ({ range: [low, high] }) => low < 2 && 2 < high;
    expect(share(1000, (random) => holds(estimateOf(career(random, length))))).toBeGreaterThan(0.9);
  },
  SLOW,
);

test("few deals, and faultless ones, claim nothing", () => {
  const deals = (costs) => costs.map((cost) => ({ cost, turns: 10, setting: "" }));
  expect(trendOf(deals([90, 80, 70, 60, 50, 40, 30, 20, 10]))).toBe("too-few");
  expect(trendOf(deals([90, 80, 70, 60, 50, 40, 30, 20, 10, 0]))).toBe("better");
  expect(trendOf(deals(Array(30).fill(0)))).toBe("unclear");
  expect(estimateOf(deals(Array(30).fill(0)))).toEqual({ mean: 0 });
  expect(estimateOf(deals([10, 20, 30, 40]))).toEqual({ mean: 2.5 });
});

test("an improvement that has since been lost is not claimed", () => {
  const deals = (costs) => costs.map((cost) => ({ cost, turns: 10, setting: "" }));
  const falling = Array.from({ length: 100 }, (_, place) => 100 - place + ((place * 37) % 11));
  expect(trendOf(deals(falling))).toBe("better");
  const relapse = falling.map((cost, place) => (place > 83 && place % 4 === 0 ? 400 : cost));
  expect(trendOf(deals(relapse))).toBe("unclear");
});

test("stretches hold every deal once, and five or more each", () => {
  for (let length = 5; length < 70; length++) {
    const deals = [...Array(length).keys()];
    const stretches = stretchesOf(deals, 6);
    expect(stretches.flat()).toEqual(deals);
    expect(Math.min(...stretches.map((stretch) => stretch.length))).toBeGreaterThanOrEqual(5);
  }
});

test("each level is nearest to its own cost, and the worst play is the easiest level's", () => {
  for (const [level, cost] of Object.entries(FACTS.costs_a_turn))
    for (const factor of [0.85, 1.15])
      expect(nearestLevel(cost * factor, FACTS.costs_a_turn)).toBe(level);
  expect(nearestLevel(50, FACTS.costs_a_turn)).toBe("easy");
});
