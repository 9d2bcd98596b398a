import type { Action, Details, Shapes, State } from "../api/types";
import type { Chat } from "./chat.svelte";

/** A table as the game screen needs it: a live one, or the lesson. */
export interface Session {
  readonly state: State;
  readonly live: Shapes["Live"];
  readonly online: boolean;
  /** Seconds since `live` was received. */
  readonly elapsed: number;
  readonly chat?: Chat;
  readonly token: string | null;
  act<Name extends Action>(action: Name, details: Details<Name>): Promise<void>;
  /** Only at a slow table, where the next deal does not wait for me to look at the last one's end. */
  goOn?(): void;
}
