/** What to say of the cards. A winner is not consoled, so bad luck is then left to its bar. */
export function luckOf({ luck, result }: { luck: number; result: number }) {
  if (Math.abs(luck) < 8) return "even";
  if (luck > 0) return "good";
  return result > 0 ? null : "bad";
}
