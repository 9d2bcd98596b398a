import type { components, paths } from "./schema";

/** A message as data, which is put into a language only where it is shown. */
export type Message = { key: string; values: Record<string, unknown> };

/** Generated from the service's requests by `scripts/lint`. */
export type Shapes = components["schemas"];
export type State = Shapes["PageState"];
export type Snapshot = Shapes["Snapshot"];
export type Pad = Shapes["PadPage"];
export type View = Shapes["ViewJson"];
export type Draft = Shapes["DraftState"];
export type Rules = Shapes["HouseRules"];
export type Player = Shapes["SeatName"]["player"];
export type Level = Exclude<Player, "human">;
export type ErrorJson = { error: string; words: Message; rule?: number | null };

type Json<T> = { content: { "application/json": T } };
type Requests = {
  [Path in keyof paths as Path extends `/ui/${infer Name}` ? Name : never]: paths[Path] extends {
    post: { requestBody: Json<infer Question>; responses: { 200: Json<infer Answer> } };
  }
    ? { question: Question; answer: Answer }
    : never;
};

export type Request = keyof Requests;
export type Question<Name extends Request> = Requests[Name]["question"];
export type Answer<Name extends Request> = Requests[Name]["answer"];

/** The requests that a seat makes, and that answer with the table. */
export type Action = { [Name in Request]: Answer<Name> extends Snapshot ? Name : never }[Request];
export type Details<Name extends Action> = Omit<Question<Name>, "table" | "token">;
