/** A card in hand is known by its name and its copy, as in `Qh#1`, so twins keep their places. */
export const cardOfId = (id: string): string => id.split("#")[0];

/** The ids of `cards`: in the known order, new ones last. Of twins, a `spent` one goes first. */
export function arrange(
  order: readonly string[],
  cards: readonly string[],
  spent: readonly string[] = [],
) {
  const wanted = [...cards];
  const kept = new Set<string>();
  const claim = (id: string) => {
    const place = wanted.indexOf(cardOfId(id));
    if (place >= 0 && !kept.has(id)) kept.add(id) && wanted.splice(place, 1);
  };
  for (const id of order) if (!spent.includes(id)) claim(id);
  for (const id of order) claim(id);
  const ids = order.filter((id) => kept.has(id));
  for (const card of wanted) {
    let copy = 0;
    while (ids.includes(`${card}#${copy}`)) copy++;
    ids.push(`${card}#${copy}`);
  }
  return ids;
}

/** The order with `moved` put where `target` is. */
export function movedTo(order: readonly string[], moved: readonly string[], target: string) {
  if (moved.includes(target)) return [...order];
  const forward = order.indexOf(moved[0]) < order.indexOf(target);
  const rest = order.filter((id) => !moved.includes(id));
  rest.splice(rest.indexOf(target) + Number(forward), 0, ...moved);
  return rest;
}
