/** How the served page learns, makes and loses its person. */
import type { Answer, ErrorJson } from "../api/types";
import { settings } from "../store/settings.svelte";
import { clearStorage } from "../store/storage";
import { store } from "../store/store";
import { invitationIn } from "../ui/browser/invitation";
import { offline, RequestError } from "./ask";
import type { Reply } from "./backend";
import { deviceKind, me, newToken, noteProfile } from "./person.svelte";

const MOST_FORMER_TOKENS = 5;
/** What a page that is being replaced waits for, so that it stores nothing more. */
const NEVER = new Promise<never>(() => {});

// A page behind a tunnel's old address brings its token to the new one in a link.
const brought = invitationIn(location.href)?.token?.match(/^person-.*/)?.[0];
let token = store.personToken.get() || brought || null;
let signingIn: Promise<void> | undefined;
let isLeaving = false;

// Another tab has signed this device out, or given it to someone else.
store.personToken.watch(() => {
  if (token && token !== store.personToken.get()) location.reload();
});

export async function post(request: string, question: unknown, seconds: number): Promise<Reply> {
  if (isLeaving) return NEVER;
  // A dead connection can hang for minutes, so every request has a deadline.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), seconds * 1000);
  try {
    const response = await fetch(`/ui/${request}`, {
      method: "POST",
      body: JSON.stringify(question),
      // The server accepts the cookie only with this header, which other origins cannot send.
      headers: { "X-Kalooki": "page", ...(token && { Authorization: `Bearer ${token}` }) },
      // Under the page's own policy, some browsers would give the origin as "null".
      referrerPolicy: "same-origin",
      signal: deadline.signal,
    });
    const answer = await response.json();
    return isLeaving ? NEVER : { ok: response.ok, answer };
  } finally {
    clearTimeout(timer);
  }
}

/** For a page that cannot reach the server. */
export const lastToken = (): string | null => token;

export async function signedInToken(): Promise<string | null> {
  // Whoever was refused as a new person is still nobody, and other requests go on as that.
  await (signingIn ?? signIn(false)).catch((error: RequestError) => {
    if (error.code !== "private") throw error;
  });
  return token;
}

export async function signUp(): Promise<void> {
  if (!(await signedInToken())) await signIn(true);
}

/** After something that may have changed what I may do here. */
export const signInAgain = (): Promise<void> => signIn(false);

/** The same for every tab and every try, so that they all make one device. */
export function newSecret(): string {
  if (!store.newSecret.get()) store.newSecret.set(newToken());
  return store.newSecret.get();
}

/** Loads the page afresh as that person, or as nobody. Unless it `keeps` them, all traces go. */
export function startAgain(as: string | null, keeps: boolean, at = "/"): Promise<never> {
  isLeaving = true;
  const { language } = store.settings.get();
  if (keeps) forgetPerson();
  else clearStorage();
  if (!keeps && language) store.settings.set({ language });
  store.personToken.set(as);
  location.replace(at);
  return NEVER;
}

function signIn(make: boolean): Promise<void> {
  const before = signingIn?.catch(() => {}) ?? Promise.resolve();
  const attempt = before.then(() => exchange(make));
  attempt.catch(() => {
    if (signingIn === attempt) signingIn = undefined;
  });
  signingIn = attempt;
  return attempt;
}

async function exchange(make: boolean): Promise<void> {
  token ??= store.personToken.get() || null;
  const question = {
    secret: make ? newSecret() : null,
    name: token ? "" : settings.name.slice(0, 100),
    kind: deviceKind(),
    former: store.formerTokens.get().slice(0, MOST_FORMER_TOKENS),
    key: keyAtHand(),
  };
  const { ok, answer } = await post("held_seats/sign_in", question, 8).catch(() => {
    throw offline();
  });
  if (!ok) throw new RequestError(answer as ErrorJson);
  const found = answer as Answer<"held_seats/sign_in">;
  if (token && token !== found.token) {
    const others = store.formerTokens.get().filter((other) => other !== found.token);
    store.formerTokens.set([token, ...others].slice(0, MOST_FORMER_TOKENS));
    forgetPerson();
    settings.name = "";
    me.signedOut = !found.token;
  }
  if (token !== found.token || found.token) store.personToken.set(found.token);
  token = found.token;
  if (found.token || make) store.newSecret.set(null);
  [me.access, me.backupFailed] = [found.access, found.backup_failed];
  if (found.profile) noteProfile(found.profile);
  if (found.more) await exchange(false);
}

/** A private server makes a person only of someone who has come by a link, or has a seat. */
function keyAtHand(): string | null {
  const link = invitationIn(location.href);
  const table = link?.path.match(/^\/t\/(\w+)/)?.[1];
  return link?.key ?? table ?? store.seats.get().find((seat) => seat?.token)?.table ?? null;
}

function forgetPerson(): void {
  const { history, dailyHistory, gathered, clubs, homeGames, syncedBelongings, newSecret } = store;
  for (const cached of [
    history,
    dailyHistory,
    gathered,
    clubs,
    homeGames,
    syncedBelongings,
    newSecret,
  ])
    cached.set(null);
}
