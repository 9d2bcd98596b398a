import { untrack } from "svelte";
import type { Question, Shapes } from "../../api/types";
import { askWithRetry } from "../../backend/ask";
import { tapLanded } from "../../ui/browser/taps";
import type { Turn } from "./turn.svelte";

/** Which of my cards belong together. The page holds no rules, so it asks whenever they change. */
export class Arranger {
  /** The last answer, which is for other cards while a newer one is awaited. */
  found = $state.raw<Shapes["Arrangement"]>({ groups: [], opens: false });
  #answered = $state("");
  #failed = $state(false);
  #question: string;

  /** `own` gives my groups, if I arrange by hand; `"best"`, if I do not; and null for no help. */
  constructor(turn: Turn, own: () => string[][] | "best" | null) {
    this.#question = $derived.by(() => {
      const [groups, { draft, view }] = [own(), turn];
      if (!groups || !draft.hand.length) return "";
      const question: Question<"arrange"> = {
        hand: groups === "best" ? [...draft.hand].sort() : groups.flat(),
        sizes: groups === "best" ? [] : groups.map((group) => group.length),
        laid: turn.started ? draft.table.slice(view.table.length) : [],
        opened: draft.opened,
        has_drawn: turn.started,
        owed: draft.needs_meld && view.rules.take !== "any-meld" ? turn.taken : null,
        rules: view.rules,
      };
      return JSON.stringify(question);
    });
    $effect(() => {
      const question = this.#question;
      if (question && !turn.waiting.length) untrack(() => this.#ask(question));
    });
  }

  get isPending(): boolean {
    return this.#question !== "" && this.#question !== this.#answered;
  }

  get isCurrent(): boolean {
    return this.#question === this.#answered && !this.#failed;
  }

  async #ask(question: string): Promise<void> {
    if (question === this.#answered) return;
    // The cards can be played without it, and whatever is wrong shows when they are.
    const found = await askWithRetry("arrange", JSON.parse(question)).catch(() => null);
    // A card that moved from under a finger would miss its tap.
    await tapLanded();
    if (question !== this.#question) return;
    [this.found, this.#answered, this.#failed] = [found ?? this.found, question, !found];
  }
}
