<script lang="ts">
import { signed, t } from "../app/i18n";

type Props = { graph: (number | null)[][]; names: string[]; at: number; seat: number };
let { graph, names, at, seat }: Props = $props();
let width = $state(320);

const HEIGHT = 130;
const LEFT = 34;
const DASHES = ["7 4", "2 4", "10 3 2 3", "4 2", "16 4"];

const reach = $derived(
  Math.ceil(Math.max(20, ...graph.flat().map((v) => Math.abs(v ?? 0))) / 10) * 10,
);
const x = (turn: number) => LEFT + (turn / (graph.length - 1)) * (width - LEFT - 6);
const y = (margin: number) => HEIGHT / 2 - (margin / reach) * (HEIGHT / 2 - 8);
const playing = $derived(
  names.map((_, other) => other).filter((other) => graph[0][other] !== null),
);
const dashes = (other: number) => (other === seat ? undefined : DASHES[other]);
</script>

<figure bind:clientWidth={width}>
  <figcaption class="soft">{t("graph")}</figcaption>
  <svg viewBox="0 0 {width} {HEIGHT}" height={HEIGHT} aria-hidden="true">
    {#each [reach, 0, -reach] as level}
      <line x1={LEFT} x2={width} y1={y(level)} y2={y(level)} />
      <text x={LEFT - 5} y={y(level) + 4}>{signed(level)}</text>
    {/each}
    <line class="now" x1={x(at)} x2={x(at)} y1="0" y2={HEIGHT} />
    {#each playing as other}
      <polyline
        class={{ own: other === seat }}
        stroke-dasharray={dashes(other)}
        points={graph.map((margins, turn) => `${x(turn)},${y(margins[other] ?? 0)}`).join(" ")}
      />
    {/each}
  </svg>
  <ul class="plain row soft">
    {#each playing as other}
      <li>
        <svg width="26" height="8" aria-hidden="true">
          <polyline class={{ own: other === seat }} stroke-dasharray={dashes(other)} points="0,4 26,4" />
        </svg>
        <bdi>{names[other]}</bdi>
        {signed(graph[at][other] ?? 0)}
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    margin: 0;
  }

  figure > svg {
    width: 100%;
  }

  line {
    stroke: var(--line);
  }

  .now {
    stroke: var(--glow);
    stroke-width: 3;
  }

  text {
    fill: var(--soft);
    font-size: 11px;
    text-anchor: end;
  }

  polyline {
    fill: none;
    stroke: var(--soft);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .own {
    stroke: var(--main);
    stroke-width: 3;
  }
</style>
