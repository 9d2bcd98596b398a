import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/**
 * Whether the server at this origin is the one that gave this device's token, asked without showing it.
 * Only that server knows the token's hash, and it signs its own address with it.
 */
export async function isSameServer(origin: string, token: string): Promise<boolean> {
  const [, person, secret] = token.split("-");
  const hash = bytesToHex(sha256(utf8ToBytes(secret)));
  const address = `https://${new URL(origin).hostname}`;
  const proof = bytesToHex(hmac(sha256, utf8ToBytes(hash), utf8ToBytes(address)));
  try {
    const response = await fetch(`${origin}/ui/proof/${person}`, { redirect: "error" });
    return ((await response.json()) as string[]).some((given) => given === proof);
  } catch {
    return false;
  }
}
