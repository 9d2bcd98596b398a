import type { Shapes } from "../../api/types";

export type Standing = { name: string; wins: number; meanPlace: number; points: number };
/** The same people, however they sat or were typed, and their finished pads. */
export type Company = { pads: string[]; standings: Standing[] };
/** Of a pad that went on differently on two devices: its `token`, and each deal's points. */
export type PadCopy = { token: string; deals: number[][] };
type Listed = Pick<Shapes["ListedPad"], "pad" | "names" | "people" | "status" | "score"> & {
  match: { played: number };
  copy?: PadCopy;
};

/** Namesakes are told apart by the order in which they sit. */
const peopleOn = ({ people }: Listed): string[] =>
  people.map(
    (one, seat) => `${people.slice(0, seat).filter((other) => other === one).length}${one}`,
  );

/** Takes the points of deals that another copy has out of a pad, and drops one with no others. */
function sharedDealsOnce(pads: Listed[]): Listed[] {
  const seen = new Set<string>();
  const isRepeat = (key: string) => seen.size === seen.add(key).size;
  const repeats = new Map<Listed, number[][]>();
  for (const pad of [...pads].sort((one, other) => other.match.played - one.match.played)) {
    const { token, deals = [] } = pad.copy ?? {};
    repeats.set(
      pad,
      deals.filter((points, number) => isRepeat(`${token} ${number} ${points}`)),
    );
  }
  return pads.flatMap((pad) => {
    const repeated = repeats.get(pad) ?? [];
    const totals = pad.score.totals.map((total, seat) =>
      repeated.reduce((left, points) => left - points[seat], total),
    );
    return repeated.length === pad.match.played ? [] : { ...pad, score: { ...pad.score, totals } };
  });
}

/** Those that have finished two pads or more. `pads` come newest first, whose names are shown. */
export function companies(pads: Listed[]): Company[] {
  const evenings = new Map<string, Listed[]>();
  const finished = pads.filter(({ status, match }) => status === "finished" && match.played);
  for (const pad of sharedDealsOnce(finished)) {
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
