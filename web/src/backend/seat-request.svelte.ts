import type { StoredSeatRequest } from "../store/formats";
import { store } from "../store/store";
import { askWithRetry } from "./ask";
import type { LiveTable } from "./live-table.svelte";
import { newToken } from "./seats";

/** A claim that waits for the next deal goes on to the rematch, so its token must too. */
export function carrySeatRequest(table: string, rematch: string): void {
  const kept = store.seatRequests.get(table);
  if (kept?.claim) store.seatRequests.set(rematch, kept);
}

/**
 * A visitor's request for a free seat, or to get their own back. The token is made and stored
 * before anything is asked, so a seat that was granted is found even if the answer was lost.
 */
export class SeatRequest {
  /** The table said no to the last claim. */
  declined = $state(false);
  #kept = $state.raw<StoredSeatRequest>();
  #session: LiveTable;

  constructor(session: LiveTable) {
    this.#session = session;
    this.#kept = store.seatRequests.get(session.table);
  }

  get claim(): StoredSeatRequest["claim"] {
    return this.#kept?.claim;
  }

  /** Returns the seat of a namesake, if there is one and I am not `new`; no seat is taken then. */
  async sitDown(name: string, isNew: boolean): Promise<number | null> {
    const { namesake } = await askWithRetry("sit_down", { ...this.#asker(), name, new: isNew });
    if (namesake === null) await this.check();
    return namesake;
  }

  async claimSeat(seat: number): Promise<void> {
    const { table, token } = this.#asker();
    const { number } = await askWithRetry("claim_seat", { table, token, seat });
    // A state from before the claim would look like a no.
    await this.#session.refetch();
    this.#keep({ token, claim: { seat, number } });
    await this.check();
  }

  /** To be called whenever the table has changed. */
  async check(): Promise<void> {
    const [kept, { table, snapshot }] = [this.#kept, this.#session];
    if (!kept || !snapshot || this.#session.token) return;
    const { games } = await askWithRetry("my_games", { held: [{ table, token: kept.token }] });
    if (kept !== this.#kept) return;
    if (games.length) {
      this.#keep(undefined);
      this.#session.sitDown(kept.token);
    } else if (kept.claim && snapshot.state.seats[kept.claim.seat].claim !== kept.claim.number) {
      this.#keep({ token: kept.token });
      this.declined = true;
    }
  }

  #asker(): { table: string; token: string } {
    // Another tab may have asked already, and its token must not be lost.
    const token = (store.seatRequests.get(this.#session.table) ?? this.#kept)?.token ?? newToken();
    this.#keep({ token });
    this.declined = false;
    return { table: this.#session.table, token };
  }

  #keep(kept: StoredSeatRequest | undefined): void {
    this.#kept = kept;
    store.seatRequests.set(this.#session.table, kept);
  }
}
