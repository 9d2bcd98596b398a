import { expect, test } from "vitest";
import { fatesOf } from "./fates";

const fates = (hand, turn) => fatesOf(hand.split(" "), turn).join(" ");

test("twins meet their fates one by one", () => {
  expect(fates("5h 5h 6h 7h 7h", "draw; meld 5h-6h-7h; discard 5h")).toBe(
    "thrown laid laid laid kept",
  );
});

test("a card that is drawn and thrown leaves its twin in the hand", () => {
  expect(fates("2d 5s 2d", "draw; discard 2d")).toBe("kept kept thrown");
});

test("a reclaimed joker is not the one in hand", () => {
  const turn = "take; swap 6h in 1; meld 9c-9d-Joker=9; discard 2s";
  expect(fates("6h 9c 9d 2s Joker", turn)).toBe("laid laid laid thrown kept");
  expect(fates("2s Joker", "draw; add Joker=8h to 2; discard 2s")).toBe("thrown laid");
});

test("a draw alone leaves every card where it is", () => {
  expect(fates("2s 3s", "draw")).toBe("kept kept");
});
