export type Invitation = { path: string; token: string | null };

const TABLE = /(?:\/t\/|^\s*)([a-z2-7]{16})(?![a-z\d])((?:\/[a-z\d]+)*)/i;
const PAD = /(?:\/p\/|^\s*)(pad[a-z2-7]{16})(?![a-z\d])((?:\/[a-z\d]+)*)/i;
const TOKEN = /(?:#|%23)token=([\w-]+)/i;

/** A pad's id has a prefix, so that an id alone leads to the right address. */
export const isPad = (id: string): boolean => PAD.test(id);

export const pathTo = (id: string): string => `/${isPad(id) ? "p" : "t"}/${id}`;

/** Finds a table or a pad as a chat program leaves it: in a sentence, punctuated, in capitals. */
export function invitationIn(text: string): Invitation | null {
  const [, table, part = ""] = TABLE.exec(text) ?? PAD.exec(text) ?? [];
  if (!table) return null;
  return { path: (pathTo(table) + part).toLowerCase(), token: TOKEN.exec(text)?.[1] ?? null };
}

export const addressOf = ({ path, token }: Invitation): string =>
  token ? `${path}#token=${token}` : path;
