import { FACTS } from "../../../api/facts";
import type { Pad, Question } from "../../../api/types";
import type { PadDraft, PadDrafts } from "../../../store/formats";
import { withChanges } from "../../../store/storage";
import { store } from "../../../store/store";
import { finished, type Hand, pointsOf, UNOPENED, wordsOf } from "./hands";

type Sent = Omit<Question<"enter_deal">, "pad" | "token" | "later">;
export type Draft = PadDraft;

/** The seats that play in a deal, past or coming. */
export const seatsIn = ({ names, results, score }: Pad, number: number): number[] =>
  [...names.keys()].filter((seat) =>
    number <= results.length
      ? results[number - 1].penalties[seat] !== null || results[number - 1].winner === seat
      : !score.out.includes(seat),
  );

export const losersIn = (pad: Pad, { number, winner }: Draft): number[] =>
  seatsIn(pad, number).filter(
    (seat) =>
      winner !== null && seat !== winner && pad.results[number - 1]?.penalties[seat] !== null,
  );

/** The draft keeps a hand that does not count, in case the winner is changed back. */
export function toSend(pad: Pad, draft: Draft): Sent {
  const [{ number, version, winner, ending }, losers] = [draft, losersIn(pad, draft)];
  const hands = pad.names.map((_, seat) =>
    losers.includes(seat) ? finished(draft.hands[seat] ?? null) : null,
  );
  return { number, version, winner, ending: winner === null ? "void" : ending, hands };
}

/** Whether the pad has changed under a draft, so that saving it would overwrite something. */
export const isOvertaken = ({ written, results }: Pad, { number, version }: Draft): boolean =>
  (written[number - 1] ?? 0) > version || number > results.length + 1;

/** Whether the pad has this very deal, though its hands may have been typed in other ways. */
function isOnPad(pad: Pad, draft: Draft): boolean {
  const [{ winner, ending, hands }, result] = [toSend(pad, draft), pad.results[draft.number - 1]];
  const isUnopened = (hand: Hand) =>
    hand === UNOPENED || (pad.rules.unopened_penalty && wordsOf(hand).length === FACTS.hand_size);
  const plain = (all: Hand[]) =>
    all.map((hand) => (isUnopened(hand) ? UNOPENED : pointsOf(hand, pad))).join();
  return (
    result?.winner === winner &&
    result.ending === ending &&
    plain(pad.hands[draft.number - 1]) === plain(hands)
  );
}

/** The half-entered next deal, and a correction beside it. Both outlive a reload. */
export class Entering {
  #kept = $state<PadDrafts>({});
  /** The drafts as this tab last read or wrote them. */
  #saved: PadDrafts;
  #pad: string;

  constructor(pad: string) {
    this.#pad = pad;
    this.#saved = store.padDrafts.get(pad) ?? {};
    this.#kept = structuredClone(this.#saved);
  }

  get next(): Draft | undefined {
    return this.#kept.next;
  }

  get open(): Draft | undefined {
    return this.#kept.open && this.#kept[this.#kept.open];
  }

  begin(pad: Pad, winner: number | null): void {
    const [number, hands] = [pad.results.length + 1, pad.names.map(() => null)];
    this.#open("next", pad, { number, winner, ending: "out", hands });
  }

  correct(pad: Pad, number: number): void {
    const { winner, ending } = pad.results[number - 1];
    const hands = [...pad.hands[number - 1]];
    this.#open("correction", pad, {
      number,
      winner,
      ending: winner === null ? "out" : ending,
      hands,
    });
  }

  resume(): void {
    this.#kept.open = "next";
  }

  /** Closing gives a correction up, but the next deal only if nothing has been typed. */
  close(): void {
    const typed = this.next?.hands.some((hand) => hand !== null);
    this.#kept = { next: typed ? this.next : undefined };
  }

  drop(draft: Draft | undefined): void {
    if (draft === this.open) this.#kept.open = undefined;
    if (draft === this.next) this.#kept.next = undefined;
    if (draft === this.#kept.correction) this.#kept.correction = undefined;
  }

  /** A draft may have reached the pad although its answer was lost. */
  dropSaved(pad: Pad): void {
    for (const draft of [this.next, this.#kept.correction])
      if (draft && isOvertaken(pad, draft) && isOnPad(pad, draft)) this.drop(draft);
  }

  /** Writes only what this tab has changed, so that another tab's draft stays. */
  store(): void {
    const now = $state.snapshot(this.#kept);
    const all = withChanges(store.padDrafts.get(this.#pad) ?? {}, this.#saved, now);
    store.padDrafts.set(this.#pad, (all.next ?? all.correction) && all);
    this.#saved = now;
  }

  #open(kind: "next" | "correction", pad: Pad, deal: Omit<Sent, "version">): void {
    const draft = { ...deal, version: pad.version, at: 0 };
    this.#kept[kind] = { ...draft, at: losersIn(pad, draft)[0] ?? 0 };
    this.#kept.open = kind;
  }
}
