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

let sets = $state.raw(namedSets());

/** What the next new table or pad plays, and the sets that this browser keeps by name. */
export class Chosen {
  choice: Choice;
  #key: string;

  /** `atFirst` holds until something is stored under `key`. */
  constructor(key: string, atFirst: Choice) {
    this.#key = key;
    this.choice = $state.raw(readable(load(key, null))[0] ?? atFirst);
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
    save(this.#key, brief(choice));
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
    sets = namedSets();
  }
}

export const chosen = new Chosen("choice", suggested(USUAL));
