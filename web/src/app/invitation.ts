export type Invitation = { path: string; token: string | null };

const ADDRESS =
  /(?:\/t\/|^\s*)([a-z2-7]{16})(?![a-z\d])(\/deals\/\d+(?:\/turns\/\d+(?:\/try)?)?|\/rules)?/i;
const TOKEN = /(?:#|%23)token=([\w-]+)/i;

/** Finds a table's address as a chat program leaves it: in a sentence, punctuated, in capitals. */
export function invitationIn(text: string): Invitation | null {
  const [, table, part = ""] = ADDRESS.exec(text) ?? [];
  if (!table) return null;
  return { path: `/t/${table}${part}`.toLowerCase(), token: TOKEN.exec(text)?.[1] ?? null };
}

export const addressOf = ({ path, token }: Invitation): string =>
  token ? `${path}#token=${token}` : path;
