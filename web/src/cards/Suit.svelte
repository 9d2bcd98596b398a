<script lang="ts" module>
import { settings } from "../app/settings.svelte";

/** Each shape fills a 20 × 20 box. */
const shapes: Record<string, string> = {
  d: "M10 0Q13.5 5.5 18 10 13.5 14.5 10 20 6.5 14.5 2 10 6.5 5.5 10 0Z",
  h: "M10 19.5C6 14.5.5 11 .5 6 .5.5 8-.5 10 5 12-.5 19.5.5 19.5 6c0 5-5.5 8.5-9.5 13.5Z",
  s: "M10 0c3.5 4.5 9 7.5 9 12 0 4.5-5.5 5.5-8 2q.3 4 2.5 6h-7Q8.7 18 9 14c-2.5 3.5-8 2.5-8-2C1 7.5 6.5 4.5 10 0Z",
  c: "M7.2 8.2a4.5 4.5 0 1 1 5.6 0 4.5 4.5 0 1 1-1.9 5.6q.4 4.2 2.6 6.2h-7q2.2-2 2.6-6.2A4.5 4.5 0 1 1 7.2 8.2Z",
  joker: "M3 15Q4 9 0 7q5-3 7.5 2Q7 4 10 1q3 3 2.5 8Q15 4 20 7q-4 2-3 8ZM3 16.5h14V19H3Z",
  crown: "M2 15 0 4l6 5 4-8 4 8 6-5-2 11ZM2 16.5h16V19H2Z",
};

export function inkOf(suit: string): string {
  const inks: Record<string, string> = { h: "#c2182b", d: "#c2182b", c: "#1b1f24", s: "#1b1f24" };
  if (settings.fourColours) Object.assign(inks, { d: "#1257c4", c: "#12722f" });
  return inks[suit] ?? "#6a2bb0";
}
</script>

<script lang="ts">
let { suit, x, y, size }: { suit: string; x: number; y: number; size: number } = $props();
</script>

<path d={shapes[suit]} transform="translate({x - size / 2} {y - size / 2}) scale({size / 20})" />
