/** The server's shuffle, written again from docs/fairness.md. It needs no `crypto.subtle`. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { RANKS } from "../../cards/notation";

export const commitmentOf = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

export const randomCut = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

export function dealKey(secret: string, cuts: string[]): Uint8Array {
  const parts = cuts.map(utf8ToBytes).flatMap((cut) => [utf8ToBytes(`${cut.length}:`), cut]);
  return hmac(sha256, hexToBytes(secret), concatBytes(...parts));
}

function* stream(key: Uint8Array, purpose: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    const bytes = hmac(sha256, key, utf8ToBytes(`${purpose} ${block}`));
    const numbers = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < 32; at += 4) yield numbers.getUint32(at);
  }
}

function below(bound: number, numbers: Generator<number, never>): number {
  for (;;) {
    const { value } = numbers.next();
    if (value < 2 ** 32 - (2 ** 32 % bound)) return value % bound;
  }
}

export function shuffled(cards: string[], key: Uint8Array, purpose: string): string[] {
  const [order, numbers] = [[...cards], stream(key, purpose)];
  for (let place = order.length - 1; place > 0; place--) {
    const other = below(place + 1, numbers);
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order;
}

export function packOf(jokers: number): string[] {
  const one = [..."cdhs"].flatMap((suit) => RANKS.map((rank) => rank + suit));
  return [...one, ...one, ...Array(jokers).fill("Joker")];
}

export const shuffledPack = (key: Uint8Array, jokers: number): string[] =>
  shuffled(packOf(jokers), key, "pack");

export const firstSeat = (key: Uint8Array, seats: number): number =>
  below(seats, stream(key, "first"));
