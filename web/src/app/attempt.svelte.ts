/** A request made from a button: one at a time, with its failure kept for showing. */
export class Attempt {
  error = $state("");
  busy = $state(false);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = "";
    try {
      await work();
    } catch (failure) {
      this.error = (failure as Error).message;
    } finally {
      this.busy = false;
    }
  }
}
