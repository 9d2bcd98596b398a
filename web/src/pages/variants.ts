/** Turns the manual's rules into those of one game. The comment in docs/rules.md gives the marks. */
export type Values = Record<string, number | boolean | string>;

const PASSAGE = /\[([^\]]+)\]\[([^\]]+)\]/g;
const VARIANT = /\n( +)- `([^`]+)`: (.*(?:\n\1 {2}.*)*)/g;

function holds(conditions: string, values: Values): boolean {
  return conditions.split(" ").every((condition) => {
    const [name, wanted] = condition.split("=");
    return wanted === undefined ? Boolean(values[name]) : String(values[name]) === wanted;
  });
}

export function inForce(manual: string, values: Values): string {
  return manual
    .replaceAll("\r\n", "\n")
    .replace(VARIANT, (_, __, conditions: string, text: string) =>
      holds(conditions, values)
        ? ` ${text.replace(/`(\w+)`/g, (code, name) => String(values[name] ?? code))}`
        : "",
    )
    .replace(PASSAGE, (_, text: string, label: string) => {
      const value = values[label];
      if (!holds(label, values)) return "";
      if (typeof value === "string") return value;
      return typeof value === "number" ? text.replace(/\d+/, String(value)) : text;
    })
    .replace(/^( *\d+\.)\s+/gm, "$1 ")
    .replace(/\n +(?=\n)/g, "");
}
