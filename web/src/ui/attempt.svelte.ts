import { type AppError, toAppError } from "./errors";

/** A request made from a button: one at a time, with its failure kept for showing. */
export class Attempt {
  error = $state.raw<AppError | null>(null);
  busy = $state(false);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.clear();
    try {
      await work();
    } catch (error) {
      this.error = toAppError(error);
    } finally {
      this.busy = false;
    }
  }

  clear(): void {
    this.error = null;
  }
}
