/** Turns the manual's rules into those of one game. */
export type Values = Record<string, number | boolean | string>;

/**
 * Text, or a list of a tag and its children. The first child of `ol` is its first number, and that of a
 * `passage` or a `variant` is the condition under which it holds.
 */
export type ManualNode = string | ManualNode[];

function holds(conditions: string, values: Values): boolean {
  return conditions.split(" ").every((condition) => {
    const [name, wanted] = condition.split("=");
    return wanted === undefined ? Boolean(values[name]) : String(values[name]) === wanted;
  });
}

export const inForce = (nodes: ManualNode[], values: Values): ManualNode[] =>
  nodes.flatMap((node): ManualNode[] => {
    if (typeof node === "string") return [node];
    const [tag, ...children] = node;
    if (tag !== "passage" && tag !== "variant") return [[tag, ...inForce(children, values)]];
    const [condition, ...text] = children as [string, ...ManualNode[]];
    if (!holds(condition, values)) return [];
    return inForce(tag === "variant" ? filled(text, values) : set(text, values[condition]), values);
  });

/** In a variant, an option's name in backticks stands for its value. */
const filled = (text: ManualNode[], values: Values): ManualNode[] =>
  text.map((node) =>
    node[0] === "code" && `${node[1]}` in values ? `${values[`${node[1]}`]}` : node,
  );

/** A text value replaces the whole passage. A number replaces only the first number in it. */
function set(text: ManualNode[], value: Values[string]): ManualNode[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "number") return text;
  const first = text.findIndex((node) => typeof node === "string" && /\d/.test(node));
  return text.map((node, place) => (place === first ? `${node}`.replace(/\d+/, `${value}`) : node));
}
