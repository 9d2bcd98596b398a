<script lang="ts" module>
/** Strokes 20 high, each with its width. Drawn, so that no device's font can crowd a card. */
const glyphs: Record<string, [string, number]> = {
  0: ["M0 5a4.5 5 0 0 1 9 0v10a4.5 5 0 0 1-9 0Z", 9],
  1: ["M0 3.2 4 0v20", 4],
  2: ["M.5 4.5C1 -1.5 12.5-1.7 12.3 5.3 12.2 10 5 13.5.5 20H13", 13],
  3: ["M1 0h11L5.5 8C15.5 7.5 15 20 6.5 20Q2 20 .3 17", 13],
  4: ["M10 20V0L0 14.5h14", 14],
  5: ["M11.8 0H2.4L1.4 9C7 5 13 8 12.8 13.7 12.6 21 3.5 21.7.4 17.4", 13],
  6: ["M9.5 0C4 2.5.3 8 .3 13.8a6.2 6.2 0 1 0 0-.1", 13],
  7: ["M.3 0h12.4L4.5 20", 13],
  8: ["M6.5 9a5.2 4.5 0 1 1 .1 0ZM6.5 9a6.2 5.5 0 1 0 .1 0Z", 13],
  9: ["M3.5 20C9 17.5 12.7 12 12.7 6.2a6.2 6.2 0 1 0 0 .1", 13],
  A: ["M0 20 7.5 0 15 20M2.7 14h9.6", 15],
  D: ["M1 0h4a9 10 0 0 1 0 20H1Z", 14],
  E: ["M12 0H1v20h11M1 10h9", 12],
  J: ["M5 0h6v14.5c0 7.3-10.5 7.3-11 1", 11],
  K: ["M1 0v20M13 0 1 12.5M5.5 8.5 14 20", 14],
  O: ["M7.5 0a7.5 10 0 1 0 .1 0Z", 15],
  Q: ["M7.5 0a7.5 9.8 0 1 0 .1 0ZM8.5 14l7 7", 15],
  R: ["M1 20V0h6a5.5 5.5 0 0 1 0 11H1m6 0 6 9", 13],
  W: ["M0 0 4.7 20 10 4l5.3 16L20 0", 20],
};
const SPACE = 6;
</script>

<script lang="ts">
/** `y` is the top of the letters; `x` is their middle, or with `left` their start. */
type Props = { text: string; x: number; y: number; size: number; ink: string; left?: boolean };
let { text, x, y, size, ink, left = false }: Props = $props();

const widthOf = (signs: string) => [...signs].reduce((sum, sign) => sum + glyphs[sign][1] + SPACE, 0);
const start = $derived(left ? 0 : (SPACE - widthOf(text)) / 2);
</script>

<g
  data-index={text}
  transform="translate({x} {y}) scale({size / 20})"
  fill="none"
  stroke={ink}
  stroke-width="3.9"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#each text as sign, place}
    <path d={glyphs[sign][0]} transform="translate({start + widthOf(text.slice(0, place))})" />
  {/each}
</g>
