import type { Question, Shapes } from "../../api/types";
import { askWithRetry, pause } from "../../backend/ask";
import { type AppError, toAppError } from "../../ui/errors";

/** A review, followed while it is being made. It starts again whenever the question changes. */
export class Reviewing {
  progress = $state(0);
  review = $state.raw<Shapes["Review"] | null>(null);
  hinted = $state.raw<number[]>([]);
  error = $state.raw<AppError | null>(null);
  #retries = $state(0);

  constructor(asked: () => Question<"review">) {
    $effect(() => {
      const [question, _] = [asked(), this.#retries];
      let wanted = true;
      [this.progress, this.review, this.error] = [0, null, null];
      queueMicrotask(async () => {
        try {
          while (wanted) {
            const { progress, review, hinted } = await askWithRetry("review", question);
            if (wanted) [this.progress, this.review, this.hinted] = [progress, review, hinted];
            if (review) return;
            await pause(400);
          }
        } catch (error) {
          if (wanted) this.error = toAppError(error);
        }
      });
      return () => (wanted = false);
    });
  }

  retry = (): void => {
    this.#retries += 1;
  };
}
