import { type Trouble, troubleOf } from "../app/trouble";
import { insist, pause } from "../server/ask";
import type { Question, Shapes } from "../server/types";

/** A review, followed while it is being made. It starts again whenever the question changes. */
export class Reviewing {
  progress = $state(0);
  review = $state.raw<Shapes["Review"] | null>(null);
  trouble = $state.raw<Trouble | null>(null);
  #retries = $state(0);

  constructor(asked: () => Question<"review">) {
    $effect(() => {
      const [question, _] = [asked(), this.#retries];
      let wanted = true;
      [this.progress, this.review, this.trouble] = [0, null, null];
      queueMicrotask(async () => {
        try {
          while (wanted) {
            const { progress, review } = await insist("review", question);
            if (wanted) [this.progress, this.review] = [progress, review];
            if (review) return;
            await pause(400);
          }
        } catch (thrown) {
          if (wanted) this.trouble = troubleOf(thrown);
        }
      });
      return () => (wanted = false);
    });
  }

  retry = (): void => {
    this.#retries += 1;
  };
}
