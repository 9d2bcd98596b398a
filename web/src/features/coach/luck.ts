/** Which remark to make on a deal's luck. A winner gets none for bad luck: the bar shows it. */
export function luckOf({ luck, result, rest }: Record<"luck" | "result" | "rest", number>) {
  if (Math.abs(luck) < 8) return "even";
  if (Math.abs(luck) < Math.abs(rest)) return null;
  if (luck > 0) return "good";
  return result > 0 ? null : "bad";
}
