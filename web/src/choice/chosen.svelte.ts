import { load, save } from "../app/storage";
import { brief, type Choice, fromBrief, suggested, type Terms, USUAL } from "./choice";

function readable(written: unknown): Choice[] {
  try {
    return [fromBrief(written)];
  } catch {
    return [];
  }
}

function storedSets(): unknown[] {
  const stored = load<unknown>("sets", []);
  return Array.isArray(stored) ? stored : [];
}

const namedSets = () =>
  storedSets()
    .flatMap(readable)
    .filter(({ name }) => name);

/** What the next new table plays, and the sets that this browser keeps by name. */
class Chosen {
  choice = $state.raw(readable(load("choice", null))[0] ?? suggested(USUAL));
  sets = $state.raw(namedSets());

  get terms(): Terms {
    const { name: _, ...terms } = this.choice;
    return terms;
  }

  choose(choice: Choice): void {
    this.choice = choice;
    save("choice", brief(choice));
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
    save("sets", [...storedSets().filter((set) => readable(set)[0]?.name !== name), ...by]);
    this.sets = namedSets();
  }
}

export const chosen = new Chosen();
