/** A named set as the last part of an address. A checksum tells one that was cut or mistyped. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { brief, type Choice, fromBrief, UnreadableChoiceError } from "./choice";

const CHECK = 6;

const checkOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, CHECK);

export function encoded(written: unknown): string {
  const base64 = btoa(String.fromCharCode(...utf8ToBytes(JSON.stringify(written))));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return text + checkOf(text);
}

function decoded(code: string): unknown {
  // A chat program may leave the sentence's punctuation on the end.
  const whole = /^[\w-]*[\da-f]/.exec(code)?.[0] ?? "";
  const text = whole.slice(0, -CHECK);
  if (whole !== text + checkOf(text)) throw new UnreadableChoiceError();
  try {
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (b) => b.charCodeAt(0))));
  } catch {
    throw new UnreadableChoiceError();
  }
}

export const placeOfSet = (set: Choice): string => `/choose/${encoded(brief(set))}`;

/** Finds a set's address in pasted text, whichever server or pocket app it was made on. */
export const findRulesLink = (text: string): string | undefined =>
  /\/choose\/[\w-]+/.exec(text)?.[0];

/** Throws `UnreadableChoiceError`. */
export function decodeRules(code: string): Choice {
  const set = fromBrief(decoded(code));
  if (!set.name) throw new UnreadableChoiceError();
  return set;
}
