/** Which games, seats and deals are a person's own. */
import type { Shapes } from "../../api/types";

type Kept =
  "table" | "one_device" | "seats" | "people" | "persons" | "winners" | "deals" | "daily" | "begun";

/** As much of a game as is kept. Costs are comparable between games of one `setting`. */
export type Played = Pick<Shapes["Game"], Kept> & {
  /** The seat's token. Copies of a game that diverged on two devices share it. */
  token: string;
  seat: number;
  finished: boolean;
  places: number[];
  setting: string;
};

/** Null for this browser's owner, or the plain name of someone who shares the device. */
export type Person = string | null;
export type Seated = { game: Played; seat: number };
export type MyDeal = { table: string; deal: number; seat: number; ended: number; setting: string };

/** Null for practice, and for an opened record. */
export function playedOf(game: Shapes["Game"], token: string): Played | null {
  const { table, kind, seat, one_device, seats, people, persons, winners, deals, daily, begun } =
    game;
  if (seat === null || (kind !== "match" && kind !== "daily")) return null;
  return {
    ...{ table, token, seat, one_device, seats, people, persons, winners, deals, daily, begun },
    finished: game.status === "finished",
    places: game.score.places,
    setting: [...seats.map(({ player }) => player).sort(), ...Object.values(game.rules)].join(),
  };
}

/** A filter that lets each key through once. */
function firstOfEach(): (...key: unknown[]) => boolean {
  const seen = new Set<string>();
  return (...key) => seen.size < seen.add(key.join()).size;
}

/** A filter that lets each deal through once, though several copies of its game may hold it. */
export function eachDealOnce(): (game: Played, deal: Shapes["FinishedDeal"]) => boolean {
  const isFirst = firstOfEach();
  return (game, deal) => isFirst(game.token, deal.key);
}

/**
 * Oldest first. Of games restored from another device, a copy with the same deals is left out, and
 * at each day's deal the attempt that was finished first counts.
 */
export function counted(games: Played[]): Played[] {
  const byStart = [...games].sort((a, b) => a.begun - b.begun || a.table.localeCompare(b.table));
  const ended = ({ deals }: Played) => deals[0]?.ended ?? Number.MAX_SAFE_INTEGER;
  const isFirst = firstOfEach();
  const counts = ({ table, token, daily, deals, finished }: Played) =>
    daily ? isFirst(daily.day) : isFirst(token, finished, deals.at(-1)?.key ?? table);
  const kept = new Set([...byStart].sort((a, b) => ended(a) - ended(b)).filter(counts));
  return byStart.filter((game) => kept.has(game));
}

/** All who have passed this device round, by their plain names, each with its latest spelling. */
export function peopleOnDevice(games: Played[]): Map<string, string> {
  const people = new Map<string, string>();
  for (const game of games.filter(({ one_device }) => one_device))
    for (const [seat, person] of game.people.entries())
      if (person !== null) people.set(person, game.seats[seat].name ?? person);
  return people;
}

/** Which of them I am: the one whose name this browser's own seats bear most often. */
export function ownerOf(games: Played[]): string | undefined {
  const own = games.map(({ people, seat }) => people[seat]);
  const uses = (person: string) => own.filter((name) => name === person).length;
  return [...peopleOnDevice(games).keys()].sort((one, other) => uses(other) - uses(one))[0];
}

/** A seat of this browser's own is its owner's, whatever the name. On one device, names decide. */
export function seatsOf(games: Played[], person: Person): Seated[] {
  const name = person ?? ownerOf(games) ?? "";
  return games.flatMap((game) => {
    const seat = game.one_device ? game.people.indexOf(name) : person === null ? game.seat : -1;
    return seat < 0 ? [] : { game, seat };
  });
}

/** The finished deals in which the person made a turn, oldest first. */
export function dealsOf(games: Played[], person: Person): MyDeal[] {
  const isNew = eachDealOnce();
  return seatsOf(games, person)
    .flatMap(({ game, seat }) =>
      game.deals.flatMap((deal, place) =>
        deal.own_turns[seat] && isNew(game, deal)
          ? { table: game.table, deal: place + 1, seat, ended: deal.ended, setting: game.setting }
          : [],
      ),
    )
    .sort((one, other) => one.ended - other.ended);
}
