import type { Shapes } from "../../api/types";

type Named = Pick<Shapes["StandingRow"], "person" | "name" | "face">;

/** By person. Two people of one name are told apart by their faces. */
export function namesApart(people: Named[]): Record<string, string> {
  const counts = new Map<string, number>();
  for (const { name } of people) counts.set(name, (counts.get(name) ?? 0) + 1);
  const label = ({ name, face }: Named) => (counts.get(name) === 1 ? name : `${name} ${face}`);
  return Object.fromEntries(people.map((each) => [each.person, label(each)]));
}
