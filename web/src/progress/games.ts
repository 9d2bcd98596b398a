/** Which games, seats and deals are a person's own. */
import type { Shapes } from "../server/types";

type Kept = "table" | "one_device" | "seats" | "people" | "winners" | "deals" | "daily" | "begun";

/** As much of a game as is kept. Costs are comparable between games of one `setting`. */
export type Played = Pick<Shapes["Game"], Kept> & {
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
export function playedOf(game: Shapes["Game"]): Played | null {
  const { table, kind, seat, one_device, seats, people, winners, deals, daily, begun } = game;
  if (seat === null || (kind !== "match" && kind !== "daily")) return null;
  return {
    ...{ table, seat, one_device, seats, people, winners, deals, daily, begun },
    finished: game.status === "finished",
    places: game.score.places,
    setting: [...seats.map(({ player }) => player).sort(), ...Object.values(game.rules)].join(),
  };
}

/** Oldest first. Two devices' games may be merged, and then a day's first attempt counts. */
export function counted(games: Played[]): Played[] {
  const days = new Set<string>();
  return [...games]
    .sort((one, other) => one.begun - other.begun || one.table.localeCompare(other.table))
    .filter(({ daily }) => !daily || (!days.has(daily.day) && days.add(daily.day)));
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
  return seatsOf(games, person)
    .flatMap(({ game: { table, setting, deals }, seat }) =>
      deals.flatMap(({ ended, own_turns }, place) =>
        own_turns[seat] ? { table, deal: place + 1, seat, ended, setting } : [],
      ),
    )
    .sort((one, other) => one.ended - other.ended);
}
