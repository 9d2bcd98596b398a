import type { Answer, Pad, Question, Request, Shapes } from "../../../api/types";
import { ask, askWithRetry, type RequestError } from "../../../backend/ask";
import { LiveLog } from "../../../backend/live-log.svelte";
import { dropToken, holdSeat, isListed, tokenFor } from "../../../backend/seats";

type Snapshot = Shapes["PadSnapshot"];
type Writing = { [Name in Request]: Answer<Name> extends Snapshot ? Name : never }[Request];

/** A score pad, as its keeper or a follower has it. */
export class LivePad extends LiveLog<Snapshot> {
  state = $state.raw<Pad | null>(null);
  /** The link that this page was opened with had a token that is not the keeper's. */
  misled = $state(false);

  constructor(pad: string, token: string | null) {
    super("pad", pad, token);
    void this.refetch();
  }

  /** Each of these is safe to repeat. */
  async write<Name extends Writing>(
    request: Name,
    details: Omit<Question<Name>, "pad" | "token">,
  ): Promise<void> {
    const question = { pad: this.id, token: this.token, ...details } as Question<Name>;
    this.#accept((await this.refetchingIfStale(askWithRetry(request, question))) as Snapshot);
  }

  async refetch(): Promise<void> {
    const { id: pad, token } = this;
    try {
      const snapshot = await ask("show_pad", { pad, token });
      if (token === this.token) this.#accept(snapshot);
    } catch (error) {
      if (token === this.token) this.refused((error as RequestError).code);
    }
  }

  protected hear(message: Snapshot): void {
    if (message.type !== "pad") return;
    this.#accept(message, this.fresh);
    this.fresh = false;
  }

  protected loseToken(): void {
    if (tokenFor(this.id) === this.token) dropToken(this.id);
    this.token = tokenFor(this.id);
    this.misled = !this.token;
  }

  #accept({ state }: Snapshot, believed = false): void {
    if (!this.state) this.#hold();
    if (believed || state.version > (this.state?.version ?? 0)) this.state = state;
  }

  /** A follower's home page lists it too. */
  #hold(): void {
    const { id: pad, token } = this;
    if (token ? tokenFor(pad) !== token : !isListed(pad)) holdSeat(pad, token ?? "");
  }
}
