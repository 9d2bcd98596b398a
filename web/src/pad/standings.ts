import type { Shapes } from "../server/types";

export type Standing = { name: string; wins: number; meanPlace: number; points: number };
/** The same people, however they sat or were typed, and their finished pads. */
export type Company = { pads: string[]; standings: Standing[] };
type Listed = Pick<Shapes["ListedPad"], "pad" | "names" | "people" | "status" | "score"> & {
  match: { played: number };
};

/** Namesakes are told apart by the order in which they sit. */
const peopleOn = ({ people }: Listed): string[] =>
  people.map(
    (one, seat) => `${people.slice(0, seat).filter((other) => other === one).length}${one}`,
  );

/** Those that have finished two pads or more. `pads` come newest first, whose names are shown. */
export function companies(pads: Listed[]): Company[] {
  const evenings = new Map<string, Listed[]>();
  for (const pad of pads.filter(({ status, match }) => status === "finished" && match.played)) {
    const key = JSON.stringify(peopleOn(pad).sort());
    evenings.set(key, [...(evenings.get(key) ?? []), pad]);
  }
  return [...evenings.values()]
    .filter((theirs) => theirs.length > 1)
    .map((theirs) => ({ pads: theirs.map(({ pad }) => pad), standings: standingsOf(theirs) }));
}

function standingsOf(pads: Listed[]): Standing[] {
  const sum = (person: string, of: (score: Listed["score"], seat: number) => number) =>
    pads.reduce((total, pad) => total + of(pad.score, peopleOn(pad).indexOf(person)), 0);
  return peopleOn(pads[0])
    .map((person, seat) => ({
      name: pads[0].names[seat],
      wins: sum(person, ({ places }, at) => Number(places[at] === 1)),
      meanPlace: sum(person, ({ places }, at) => places[at]) / pads.length,
      points: sum(person, ({ totals }, at) => totals[at]),
    }))
    .sort((a, b) => b.wins - a.wins || a.meanPlace - b.meanPlace || a.points - b.points);
}
