import { load, save } from "../app/storage";
import type { State } from "../server/types";
import { randomCut } from "./shuffle";

/** What this browser saw of one deal before its secret was shown. */
export type Testimony = {
  commitment: string;
  cut?: string;
  /** My hand and the top discard, by the number of turns played and the phase. */
  sightings: Record<string, { hand: string[]; top: string }>;
};

type Testimonies = Record<string, Testimony>;

const KEPT = 12;

export const testimonyOf = (table: string, deal: number): Testimony | undefined =>
  load<Testimonies>("witness", {})[`${table}/${deal}`];

function testify(state: State, change: (testimony: Testimony) => void): Testimony {
  const all = load<Testimonies>("witness", {});
  const key = `${state.table}/${state.results.length}`;
  // The first commitment seen for a deal stands, whatever the server says later.
  const testimony = all[key] ?? { commitment: state.commitment, sightings: {} };
  change(testimony);
  save("witness", Object.fromEntries(Object.entries({ ...all, [key]: testimony }).slice(-KEPT)));
  return testimony;
}

export function witness(state: State): void {
  const { view } = state;
  if (state.status === "finished" || state.kind !== "match") return;
  testify(state, ({ sightings }) => {
    if (!view || view.phase === "over" || view.seat === null) return;
    sightings[`${view.history.length} ${view.phase}`] ??= {
      hand: view.hand,
      top: view.discards[view.discards.length - 1],
    };
  });
}

/** My cut for the coming deal. Two tabs share it, and it is made only once a commitment is seen. */
export function myCut(state: State): { cut: string; commitment: string } {
  const { cut } = testify(state, (testimony) => {
    testimony.cut ??= randomCut();
  });
  return { cut: cut as string, commitment: state.commitment };
}
