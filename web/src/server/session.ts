import type { Action, Shapes, Sign, State } from "./types";

/** A table as the game screen needs it: a live one, or the lesson. */
export interface Session {
  readonly state: State;
  readonly live: Shapes["Live"];
  readonly online: boolean;
  /** Seconds for which the current turn, or the next deal, has been waited for. */
  readonly waited: number;
  /** Each seat's latest reaction, for a few seconds. */
  readonly signs: Record<number, Sign | undefined>;
  readonly token: string | null;
  act(action: Action): Promise<void>;
}
