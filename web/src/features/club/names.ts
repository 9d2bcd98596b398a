import type { Shapes } from "../../api/types";
import { namesOf } from "../../words/players";

type Named = Pick<Shapes["StandingRow"], "person" | "name" | "face">;

/** By person. Two people of one name are told apart by their faces. */
export function namesApart(people: Named[]): Record<string, string> {
  const counts = new Map<string, number>();
  for (const { name } of people) counts.set(name, (counts.get(name) ?? 0) + 1);
  const label = ({ name, face }: Named) => (counts.get(name) === 1 ? name : `${name} ${face}`);
  return Object.fromEntries(people.map((each) => [each.person, label(each)]));
}

/** Members are called what they are called on the rest of the club's page. */
export function namesAt(seats: Shapes["ClubSeat"][], members: Named[]): string[] {
  const known = namesApart(members);
  return namesOf(seats, null).map((name, seat) => known[seats[seat].person ?? ""] ?? name);
}
