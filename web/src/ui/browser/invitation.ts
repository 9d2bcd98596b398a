/** A `token` opens a seat or writes on a pad, and a `key` joins a club, adds a device or makes an owner. */
export type Invitation = { path: string; token: string | null; key?: string };

const TABLE = /(?:\/t\/|^\s*)([a-z2-7]{16})(?![a-z\d])((?:\/[a-z\d]+)*)/i;
const PAD = /(?:\/p\/|^\s*)(pad[a-z2-7]{16})(?![a-z\d])((?:\/[a-z\d]+)*)/i;
const CLUB_OR_DEVICE =
  /\/c\/[a-z2-7]{16}(?![a-z\d])(?:\/[a-z]+)*|\/device(?:\/[a-z2-7]{16})?\b|\/owner\b/i;
const TOKEN = /(?:#|%23)token=([\w-]+)/i;
const KEY = /(?:#|%23)key=([a-z2-7]+(?:-[a-z2-7]+)?)/i;

/** A pad's id has a prefix, so that an id alone leads to the right address. */
export const isPad = (id: string): boolean => PAD.test(id);

/** Finds a link as a chat program leaves it: in a sentence, punctuated, in capitals. */
export function invitationIn(text: string): Invitation | null {
  const [path] = CLUB_OR_DEVICE.exec(text) ?? [];
  if (path)
    return {
      path: path.toLowerCase(),
      token: TOKEN.exec(text)?.[1] ?? null,
      key: KEY.exec(text)?.[1].toLowerCase(),
    };
  const [, id, part = ""] = TABLE.exec(text) ?? PAD.exec(text) ?? [];
  if (!id) return null;
  return {
    path: `/${isPad(id) ? "p" : "t"}/${id}${part}`.toLowerCase(),
    token: TOKEN.exec(text)?.[1] ?? null,
  };
}

export function addressOf({ path, token, key }: Invitation): string {
  if (key) return `${path}#key=${key}`;
  return token ? `${path}#token=${token}` : path;
}
