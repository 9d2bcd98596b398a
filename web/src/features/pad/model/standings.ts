import type { Shapes } from "../../../api/types";
import { labelsFor } from "../../../words/players";
import { knownOn } from "./players";

export type Standing = {
  name: string;
  matches: number;
  wins: number;
  meanPlace: number;
  points: number;
};
/** People who play one another, and their finished pads. */
export type PlayerGroup = { pads: string[]; standings: Standing[] };
/** Of a pad that went on differently on two devices: its `token`, and each deal's points. */
export type PadCopy = { token: string; deals: number[][] };
type Listed = Pick<
  Shapes["ListedPad"],
  "pad" | "names" | "players" | "dealt_in" | "status" | "score"
> & {
  match: { played: number };
  copy?: PadCopy;
};

/** Counts a deal that copies of a pad share only once, and drops a copy with no deal of its own. */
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
      repeated.reduce((left, points) => left - (points[seat] ?? 0), total),
    );
    return repeated.length === pad.match.played ? [] : { ...pad, score: { ...pad.score, totals } };
  });
}

/**
 * The groups with at least two finished pads. Pads belong together if two people are on both, so
 * one's family and one's colleagues stay apart. The first of `pads`, the newest, gives the names.
 */
export function playerGroups(pads: Listed[]): PlayerGroup[] {
  const finished = pads.filter(({ status, match }) => status === "finished" && match.played);
  const counted = sharedDealsOnce(finished);
  let groups: Listed[][] = [];
  for (const pad of counted) {
    const isLinked = ({ players }: Listed) =>
      players.filter((key) => pad.players.includes(key)).length > 1;
    const linked = groups.filter((group) => group.some(isLinked));
    groups = [...groups.filter((group) => !linked.includes(group)), [...linked.flat(), pad]];
  }
  return groups
    .map((group) => group.sort((one, other) => counted.indexOf(one) - counted.indexOf(other)))
    .filter((theirs) => theirs.length > 1)
    .sort(([one], [other]) => counted.indexOf(one) - counted.indexOf(other))
    .map((theirs) => ({ pads: theirs.map(({ pad }) => pad), standings: standingsOf(theirs) }));
}

function standingsOf(pads: Listed[]): Standing[] {
  const [known, byId] = [knownOn(pads), new Map(pads.map((each) => [each.pad, each]))];
  const labels = labelsFor(known.map(({ name }) => name));
  return known
    .map(({ sittings }, place) => {
      const played = sittings.flatMap(({ pad, seat }) => {
        const { dealt_in, score } = byId.get(pad) as Listed;
        return dealt_in[seat] ? { place: score.places[seat], total: score.totals[seat] } : [];
      });
      return {
        name: labels[place],
        matches: played.length,
        wins: played.filter(({ place }) => place === 1).length,
        meanPlace: played.reduce((sum, { place }) => sum + place, 0) / played.length,
        points: played.reduce((sum, { total }) => sum + total, 0),
      };
    })
    .filter(({ matches }) => matches)
    .sort((a, b) => b.wins - a.wins || a.meanPlace - b.meanPlace || a.points - b.points);
}
