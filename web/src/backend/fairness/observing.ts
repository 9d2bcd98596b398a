import type { State } from "../../api/types";
import type { Fairness, Observations, Verdict } from "../../store/formats";
import { store } from "../../store/store";
import { randomCut } from "./shuffle";
import { verify } from "./verify";

/** With `ahead`, it is the deal after the running one, which a slow table promises early. */
function updateObservations(
  state: State,
  ahead: boolean,
  change: (observed: Observations) => void,
): Observations {
  const entry = `${state.table}/${state.results.length + Number(ahead)}`;
  const kept = store.observations.get(entry);
  const before = JSON.stringify(kept);
  // The first commitment seen for a deal stands, whatever the server says later.
  const observed = kept ?? { commitment: commitmentOf(state, ahead), sightings: {} };
  change(observed);
  if (JSON.stringify(observed) !== before) store.observations.set(entry, observed);
  return observed;
}

const commitmentOf = (state: State, ahead: boolean): string =>
  (ahead && state.next_commitment) || state.commitment;
const isAhead = (state: State): boolean => state.status === "playing" && !!state.next_commitment;

export function observeState(state: State): void {
  const { view } = state;
  if (state.kind !== "match") return;
  if (state.revealed) judge(state, state.revealed.secret);
  if (state.status === "finished") return;
  updateObservations(state, false, ({ sightings }) => {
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
  const observed = store.observations.get(`${state.table}/${deal}`);
  if (!observed) return;
  const verdict: Verdict = { deal, secret, verdict: verify(state, observed) };
  if (store.verdicts.get(state.table)?.deal !== deal) store.verdicts.set(state.table, verdict);
  store.observations.set(`${state.table}/${deal}`, undefined);
}

/** What this browser found of the deal that has just ended. */
export function verdictOn(state: State): Fairness {
  const [kept, unaided] = [store.verdicts.get(state.table), verify(state, undefined)];
  if (kept?.deal !== state.results.length - 1 || unaided.startsWith("wrong")) return unaided;
  return kept.secret === state.revealed?.secret ? kept.verdict : "wrong-secret";
}

/** My cut for the coming deal. Two tabs share it, and it is made only once a commitment is seen. */
export function myCut(state: State): { cut: string; commitment: string } {
  const { cut } = updateObservations(state, isAhead(state), (observed) => {
    observed.cut ??= randomCut();
    observed.acceptedAt = undefined;
  });
  return { cut: cut as string, commitment: commitmentOf(state, isAhead(state)) };
}

/** Notes that the server accepted my cut, so that a shuffle without it counts as unfair. */
export function cutAccepted(asked: State, version: number): void {
  updateObservations(asked, isAhead(asked), (observed) => {
    observed.acceptedAt = version;
  });
}
