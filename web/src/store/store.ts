/** Everything that the page keeps in localStorage: its name there, its type and its limit. */
import type { Shapes } from "../api/types";
import type * as Format from "./formats";
import { migrate } from "./migration";
import { isRecord, StoredMap, StoredValue } from "./storage";

const TABLES_KEPT = 50;

const list = <T>(name: string) => new StoredValue<T[]>(name, Array.isArray, []);
const fields = <T>(name: string) => new StoredValue<Partial<T>>(name, isRecord, {});
const optional = <T>(name: string) => new StoredValue<T | null>(name, isRecord, null);
const text = (name: string) => new StoredValue(name, (value) => typeof value === "string", "");
const flag = (name: string) => new StoredValue(name, (value) => typeof value === "boolean", false);

export const store = {
  /** Only what was chosen, so that the language follows the browser's until one is picked. */
  settings: fields<Format.Settings>("settings"),
  /** A random id for this browser, which keys its puzzle tallies when they are merged elsewhere. */
  deviceId: text("device-id"),
  /** My belongings as the server had them when we last compared. */
  syncedBelongings: optional<{ text: string; version: number }>("synced-belongings"),
  /** On a server: this device's token, and the earlier ones that the server did not know. */
  personToken: text("person-token"),
  formerTokens: list<string>("former-tokens"),
  /** The secret that this device is asking to be known by, kept so that it can ask again. */
  newSecret: text("new-secret"),

  /** I have said no to notifications here, so they are offered only on my own page. */
  declinedPush: flag("declined-push"),

  /** Seats that the backend has still to be given, newest first. */
  seats: list<Shapes["HeldSeat"]>("seats"),
  /** The tables that the backend has still to be told to forget. */
  forgottenSeats: list<string>("forgotten"),
  /** By table, the tunnel's address that my friends know. */
  addresses: new StoredMap<string>("addresses", TABLES_KEPT),
  dailyTokens: new StoredMap<string>("daily-tokens", 7),

  /** What the next table plays, what the next pad plays, and the named house rules. */
  choice: optional<Format.BriefChoice>("choice"),
  padChoice: optional<Format.BriefChoice>("pad-choice"),
  namedRules: list<unknown>("sets"),

  hands: new StoredMap<Format.Layout>("hands", TABLES_KEPT),
  turns: new StoredMap<Format.BuiltTurn>("drafts", TABLES_KEPT),
  seen: new StoredMap<Format.Seen>("seen", 200),
  observations: new StoredMap<Format.Observations>("witness", 100),
  verdicts: new StoredMap<Format.Verdict>("verdicts", 2000),

  /** How many turns I have played here, until the instructions recede. */
  turnsPlayed: new StoredValue("turns-played", Number.isInteger, 0),
  /** My moves in a lesson that is not finished. */
  lesson: new StoredValue<string[] | null>("lesson", Array.isArray, null),
  bookmarks: new StoredMap<Partial<Format.Bookmark>>("replays", 50),
  puzzles: fields<Format.Puzzles>("puzzles"),
  /** By device id, the puzzles that I solved elsewhere. */
  otherTallies: new StoredMap<Format.Tallies>("other-tallies", 200),
  /** Puzzles from my own games, and the tables whose positions can no longer be had. */
  positions: new StoredMap<Format.RepetitionSchedule>("positions", 800),
  goneTables: new StoredMap<true>("positions-gone", 200),

  padDrafts: new StoredMap<Format.PadDrafts>("pad-drafts", 20),
  padByRanks: flag("pad-by-ranks"),

  /** So that the home page does not move as they arrive. */
  clubs: list<Shapes["ClubName"]>("clubs"),
  homeGames: list<Shapes["Game"]>("home-games"),
  /** Caches of the service's answers, whose entries only `shared/history/history.ts` reads. */
  history: fields<Record<string, unknown>>("history"),
  dailyHistory: fields<Record<string, unknown>>("daily-history"),
  gathered: fields<Record<"games" | "dailies", boolean>>("gathered"),
  summaries: new StoredMap<unknown>("summaries", 600),
  reviewVersion: text("review-version"),

  /** Set while the pocket app restarts for an update. */
  updated: flag("updated"),
};

export type Store = typeof store;

migrate(store);
