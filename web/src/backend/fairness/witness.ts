import type { State } from "../../api/types";
import type { Fairness, Testimony, Verdict } from "../../store/formats";
import { store } from "../../store/store";
import { randomCut } from "./shuffle";
import { verify } from "./verify";

function testify(state: State, change: (testimony: Testimony) => void): Testimony {
  const entry = `${state.table}/${state.results.length}`;
  const kept = store.testimonies.get(entry);
  const before = JSON.stringify(kept);
  // The first commitment seen for a deal stands, whatever the server says later.
  const testimony = kept ?? { commitment: state.commitment, sightings: {} };
  change(testimony);
  if (JSON.stringify(testimony) !== before) store.testimonies.set(entry, testimony);
  return testimony;
}

export function witness(state: State): void {
  const { view } = state;
  if (state.kind !== "match") return;
  if (state.revealed) judge(state, state.revealed.secret);
  if (state.status === "finished") return;
  testify(state, ({ sightings }) => {
    if (!view || view.phase === "over" || view.seat === null) return;
    sightings[`${view.history.length} ${view.phase}`] ??= {
      seat: view.seat,
      hand: view.hand,
      top: view.discards[view.discards.length - 1],
    };
  });
}

function judge(state: State, secret: string): void {
  const deal = state.results.length - 1;
  const testimony = store.testimonies.get(`${state.table}/${deal}`);
  if (!testimony) return;
  const verdict: Verdict = { deal, secret, verdict: verify(state, testimony) };
  if (store.verdicts.get(state.table)?.deal !== deal) store.verdicts.set(state.table, verdict);
  store.testimonies.set(`${state.table}/${deal}`, undefined);
}

/** What this browser found of the deal that has just ended. */
export function verdictOn(state: State): Fairness {
  const [kept, unaided] = [store.verdicts.get(state.table), verify(state, undefined)];
  if (kept?.deal !== state.results.length - 1 || unaided.startsWith("wrong")) return unaided;
  return kept.secret === state.revealed?.secret ? kept.verdict : "wrong-secret";
}

/** My cut for the coming deal. Two tabs share it, and it is made only once a commitment is seen. */
export function myCut(state: State): { cut: string; commitment: string } {
  const { cut } = testify(state, (testimony) => {
    testimony.cut ??= randomCut();
    testimony.acceptedFor = undefined;
  });
  return { cut: cut as string, commitment: state.commitment };
}

/** The server has said yes to the cut that was sent at this state, and so owes its use. */
export function cutAccepted(state: State): void {
  testify(state, (testimony) => {
    testimony.acceptedFor = state.seat ?? undefined;
  });
}
