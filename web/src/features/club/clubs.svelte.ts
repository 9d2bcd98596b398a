/** My clubs, and one club as its pages follow it. */
import type { Shapes } from "../../api/types";
import { ask, type RequestError } from "../../backend/ask";
import { backend } from "../../backend/backend";
import { Chat } from "../../backend/chat.svelte";
import { LiveLog } from "../../backend/live-log.svelte";
import { store } from "../../store/store";

export type Club = Shapes["ClubState"];

/** Who is around changes with no news of it. */
const LOOK_EVERY = 30_000;

export async function myClubs(): Promise<Shapes["ClubName"][]> {
  const clubs = (await backend.people?.token()) ? await ask("my_clubs", {}) : [];
  store.clubs.set(clubs.length ? clubs : null);
  return clubs;
}

export class LiveClub extends LiveLog<{ type: string }> {
  state = $state.raw<Club | null>(null);
  readonly chat = new Chat("club", this);
  #timer = window.setInterval(() => this.wake(), LOOK_EVERY);
  #asking: Promise<void> = Promise.resolve();
  #isQueued = false;

  constructor(club: string) {
    super("club", club, null);
    void this.refetch();
  }

  /** One request at a time, so that answers come in order and a burst of changes costs two. */
  refetch(): Promise<void> {
    if (!this.#isQueued) this.#asking = this.#asking.then(() => this.#look());
    this.#isQueued = true;
    return this.#asking;
  }

  close(): void {
    clearInterval(this.#timer);
    super.close();
  }

  protected hear({ type }: { type: string }): void {
    if (type === "club") void this.refetch();
  }

  protected loseToken(): void {}

  async #look(): Promise<void> {
    this.#isQueued = false;
    try {
      this.state = await ask("look_at_club", { club: this.id });
    } catch (error) {
      this.refused((error as RequestError).code);
    }
  }
}
