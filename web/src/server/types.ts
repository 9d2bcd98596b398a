import type { components } from "./schema";

/** Generated from the server's schema by `scripts/lint`. */
export type Shapes = components["schemas"];
export type State = Shapes["PageState"];
export type Snapshot = Shapes["Snapshot"];
export type View = Shapes["View"];
export type Draft = Shapes["Draft"];
export type Rules = Shapes["Rules"];
export type Action = Shapes["Act"]["action"];
export type Sign = Shapes["Signal"]["sign"];
export type Player = Shapes["SeatName"]["player"];
