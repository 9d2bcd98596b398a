<script lang="ts" module>
import { settings } from "../store/settings.svelte";

/** Each shape fills a 20 × 20 box. */
const shapes: Record<string, string> = {
  d: "M10 0Q13.5 5.5 18 10 13.5 14.5 10 20 6.5 14.5 2 10 6.5 5.5 10 0Z",
  h: "M10 19.5C6 14.5.5 11 .5 6 .5.5 8-.5 10 5 12-.5 19.5.5 19.5 6c0 5-5.5 8.5-9.5 13.5Z",
  s: "M10 0c3.5 4.5 9 7.5 9 12 0 4.5-5.5 5.5-8 2q.3 4 2.5 6h-7Q8.7 18 9 14c-2.5 3.5-8 2.5-8-2C1 7.5 6.5 4.5 10 0Z",
  c: "M7.2 8.2a4.5 4.5 0 1 1 5.6 0 4.5 4.5 0 1 1-1.9 5.6q.4 4.2 2.6 6.2h-7q2.2-2 2.6-6.2A4.5 4.5 0 1 1 7.2 8.2Z",
  joker:
    "M4.5 16Q5.5 8 1.8 9.6 3.5 2.5 8 9.5 7.5 5 10 2.5q2.5 2.5 2 7 4.5-7 6.2.1Q14.5 8 15.5 16ZM4 17.2h12V20H4Z" +
    "M0 11.4a1.8 1.8 0 1 0 0-.1M16.4 11.4a1.8 1.8 0 1 0 0-.1M8.2 1.9a1.8 1.8 0 1 0 0-.1",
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
