import type { BriefChoice } from "../../store/formats";
import type { StoredValue } from "../../store/storage";
import { store } from "../../store/store";
import { brief, type Choice, readable, suggested, type Terms, USUAL } from "./choice";

const namedSets = () =>
  store.namedRules
    .get()
    .flatMap(readable)
    .filter(({ name }) => name);

let sets = $state.raw(namedSets());
store.namedRules.watch(() => {
  sets = namedSets();
});

/** What the next new table or pad plays, and the sets that this browser keeps by name. */
export class Chosen {
  choice: Choice;
  #stored: StoredValue<BriefChoice | null> | null;

  /** `atFirst` holds until something is stored. A club's game is not stored here at all. */
  constructor(stored: StoredValue<BriefChoice | null> | null, atFirst: Choice) {
    this.#stored = stored;
    this.choice = $state.raw(readable(stored?.get())[0] ?? atFirst);
  }

  /** Takes over what other tabs choose, and tells `changed`. Returns how to stop. */
  follow(changed?: (choice: Choice) => void): () => void {
    const stop = this.#stored?.watch(() => {
      this.choice = readable(this.#stored?.get())[0] ?? this.choice;
      changed?.(this.choice);
    });
    return () => stop?.();
  }

  get sets(): Choice[] {
    return sets;
  }

  get terms(): Terms {
    const { name: _, ...terms } = this.choice;
    return terms;
  }

  choose(choice: Choice): void {
    this.choice = choice;
    this.#stored?.set(brief(choice));
  }

  /** It takes the place of any set of its name, and is chosen. */
  keep(set: Choice): void {
    this.#replace(set.name, [brief(set)]);
    this.choose(set);
  }

  /** Its rules stay chosen, so that a slip of the finger loses nothing. */
  forget(set: Choice): void {
    this.#replace(set.name, []);
    this.choose({ ...set, name: "" });
  }

  /** Works on what is stored, which may hold another tab's sets, or a later version's. */
  #replace(name: string, by: unknown[]): void {
    store.namedRules.update((all) => [
      ...all.filter((set) => readable(set)[0]?.name !== name),
      ...by,
    ]);
    sets = namedSets();
  }
}

export const chosen = new Chosen(store.choice, suggested(USUAL));
chosen.follow();
