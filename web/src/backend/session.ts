import type { Action, Details, Reaction, Shapes, State } from "../api/types";

/** A table as the game screen needs it: a live one, or the lesson. */
export interface Session {
  readonly state: State;
  readonly live: Shapes["Live"];
  readonly online: boolean;
  /** Seconds since `live` was received. */
  readonly elapsed: number;
  /** Each seat's latest reaction, for a few seconds. */
  readonly reactions: Record<number, Reaction | undefined>;
  readonly token: string | null;
  act<Name extends Action>(action: Name, details: Details<Name>): Promise<void>;
}
