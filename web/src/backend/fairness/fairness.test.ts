import { bytesToHex } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import { commitmentOf, dealKey, firstSeat, shuffledPack } from "./shuffle";
import { verify } from "./verify";

const secret = bytesToHex(Uint8Array.from({ length: 32 }, (_, byte) => byte));
const cuts = ["Ala", "żółw", ""];
const key = dealKey(secret, cuts);

test("the published vector", () => {
  expect(commitmentOf(secret)).toBe(
    "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
  );
  expect(bytesToHex(key)).toBe("8a900c408d4059c07c9045fe94af614c9e35aaef7aa2d8c4f6d1b467ec43f32a");
  expect(shuffledPack(key, 2).slice(0, 13).join(" ")).toBe(
    "10d Ah 6h Jh As 7c 5h 10s 5s 5s Jd 10c 3c",
  );
  expect(firstSeat(key, 3)).toBe(2);
});

/** An honest deal of one turn, and what seat 0 saw of it. */
function honest() {
  const pack = shuffledPack(key, 2);
  const hands = [0, 13, 26].map((start) => pack.slice(start, start + 13));
  const history = [{ seat: firstSeat(key, 3), turn: `draw; discard ${pack[40]}`, taken: null }];
  const commitment = commitmentOf(secret);
  return {
    state: {
      seats: [{ since: 1 }, { since: 2 }, { since: 3 }],
      results: [{}],
      view: { seat: 0, history, rules: { jokers: 2 } },
      revealed: { secret, cuts: [...cuts], commitment, hands, out: [] },
    },
    seen: {
      commitment,
      cut: "Ala",
      acceptedAt: 3,
      sightings: { "0 draw": { hand: [...hands[0]], top: pack[39] } },
    },
  };
}

test.each([
  ["fair", () => {}],
  ["wrong-secret", ({ state }) => (state.revealed.secret = "00".repeat(32))],
  ["wrong-secret", ({ seen }) => (seen.commitment = "00".repeat(32))],
  ["uncut", ({ seen }) => Object.assign(seen, { cut: "lost", acceptedAt: undefined })],
  [
    "uncut",
    ({ seen, state }) => {
      seen.cut = "sent before the seat was freed and taken again";
      state.seats[0].since = 4;
    },
  ],
  ["wrong-cut", ({ state }) => (state.revealed.cuts[0] = "Ola")],
  ["wrong-cards", ({ seen }) => seen.sightings["0 draw"].hand.fill("2c", 0, 3)],
  ["wrong-cards", ({ state }) => state.revealed.hands[1].fill("2c", 0, 3)],
  ["wrong-cards", ({ state }) => (state.view.history[0].seat = (firstSeat(key, 3) + 1) % 3)],
])("a deal is found %s", (verdict, cheat) => {
  const deal = honest();
  cheat(deal);
  expect(verify(deal.state, deal.seen)).toBe(verdict);
});
