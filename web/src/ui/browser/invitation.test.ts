import { expect, test } from "vitest";
import { addressOf, invitationIn } from "./invitation";

const ID = "abcdefgh234567ab";

test.each([
  [`/t/${ID}.`, ""],
  [`/t/${ID}%E2%80%9D`, ""],
  [` ${ID} `, ""],
  [`HTTP://HOME:8040/T/${ID.toUpperCase()}`, ""],
  [`Graj z nami (http://home:8040/t/${ID}), czekamy!`, ""],
  [`<http://home/t/${ID}/deals/12>`, "/deals/12"],
  [`http://home/t/${ID}/deals/1/turns/7/try.`, "/deals/1/turns/7/try"],
  [`http://home/t/${ID}?from=chat#token=aB_-9).`, "#token=aB_-9"],
  [`/t/${ID}%23token=aB`, "#token=aB"],
])("%s is an invitation", (text, rest) => {
  expect(addressOf(invitationIn(text))).toBe(`/t/${ID}${rest}`);
});

test.each(["BCD 234", `/t/${ID}c`, `/t/${ID.slice(1)}`, ""])("'%s' is none", (text) => {
  expect(invitationIn(text)).toBeNull();
});

test.each([
  [`Wynik: HTTP://HOME/P/PAD${ID.toUpperCase()}.`, ""],
  [` pad${ID}`, ""],
  [`(http://home/p/pad${ID}#token=aB)`, "#token=aB"],
])("%s leads to a pad", (text, rest) => {
  expect(addressOf(invitationIn(text))).toBe(`/p/pad${ID}${rest}`);
});

test.each([
  [`Dołącz: HTTP://HOME/C/${ID.toUpperCase()}#KEY=ABC234.`, `/c/${ID}#key=abc234`],
  [`(http://home/c/${ID}/standings)`, `/c/${ID}/standings`],
  [`http://home/device%23key=${ID}-abc234!`, `/device#key=${ID}-abc234`],
])("%s leads to a club or adds a device", (text, address) => {
  expect(addressOf(invitationIn(text))).toBe(address);
});
