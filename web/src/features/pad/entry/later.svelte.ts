import type { Shapes } from "../../../api/types";
import type { RequestError } from "../../../backend/ask";

type Wanted = { number: number; seat: number };

/** Sends a change. If it undoes a knock-out, asks for that player's hands in the later deals. */
export class LaterHands {
  wanted = $state.raw<Wanted | null>(null);
  #given: Shapes["LaterHand"][] = [];

  /** False if a hand is `wanted` first. */
  async send(write: (later: Shapes["LaterHand"][]) => Promise<void>): Promise<boolean> {
    try {
      await write(this.#given);
    } catch (error) {
      const { key, values } = Object((error as RequestError).words);
      if (key !== "pad.missing-hand") throw error;
      this.wanted = values as Wanted;
      return false;
    }
    this.forget();
    return true;
  }

  give(hand: Shapes["LaterHand"]["hand"]): void {
    const { number, seat } = this.wanted as Wanted;
    const others = this.#given.filter((each) => each.number !== number || each.seat !== seat);
    this.#given = [...others, { number, seat, hand }];
  }

  forget(): void {
    [this.wanted, this.#given] = [null, []];
  }
}
