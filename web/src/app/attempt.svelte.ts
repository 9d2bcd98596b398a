import { type Trouble, troubleOf } from "./trouble";

/** A request made from a button: one at a time, with its failure kept for showing. */
export class Attempt {
  trouble = $state.raw<Trouble | null>(null);
  busy = $state(false);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.clear();
    try {
      await work();
    } catch (thrown) {
      this.trouble = troubleOf(thrown);
    } finally {
      this.busy = false;
    }
  }

  clear(): void {
    this.trouble = null;
  }
}
