<script lang="ts">
import Failure from "../app/Failure.svelte";
import { signed, t } from "../app/i18n";
import { type Trouble, troubleOf } from "../app/trouble";
import Prose from "../cards/Prose.svelte";
import { turnInWords } from "../cards/words";
import { insist, pause } from "../server/ask";
import type { Shapes } from "../server/types";
import Graph from "./Graph.svelte";
import { luckOf } from "./luck";

type Props = {
  table: string;
  deal: number;
  seat: number;
  names: string[];
  at: number;
  show: (turn: number) => void;
};
let { table, deal, seat, names, at, show }: Props = $props();
let reviewing = $state.raw<Shapes["Reviewing"]>({ progress: 0, review: null });
let trouble = $state.raw<Trouble | null>(null);
let retries = $state(0);
const { review } = $derived(reviewing);

$effect(() => {
  const [question, _] = [{ table, deal, seat }, retries];
  let wanted = true;
  reviewing = { progress: 0, review: null };
  trouble = null;
  queueMicrotask(async () => {
    try {
      while (wanted) {
        const answer = await insist("review", question);
        if (wanted) reviewing = answer;
        if (answer.review) return;
        await pause(400);
      }
    } catch (thrown) {
      if (wanted) trouble = troubleOf(thrown);
    }
  });
  return () => (wanted = false);
});

const parts = $derived(
  (["luck", "own_play", "others_play", "rest"] as const).map(
    (part) => [part, review?.[part] ?? 0] as const,
  ),
);
const widest = $derived(Math.max(10, ...parts.map(([, points]) => Math.abs(points))));
const mistakes = $derived(review?.turns.filter(({ mistake }) => mistake) ?? []);
const luck = $derived(review && luckOf(review));
</script>

{#snippet verdict({ turn, played, best, cost, mistake, missed_win }: Shapes["ReviewedTurn"])}
  <li>
    <button class={["turn", { mistake }]} onclick={() => show(turn - 1)}>
      <span class="field">
        <b>{t("turn", { number: turn })}{#if mistake}: {t(missed_win ? "moment-missed-win" : "moment-mistake")}{/if}</b>
        <b>{signed(-cost, 1)}</b>
      </span>
      <span><Prose played text={turnInWords(played)} /></span>
      {#if best !== played}<span>{t("expert-would")} <Prose played text={turnInWords(best)} /></span>{/if}
    </button>
  </li>
{/snippet}

<Failure {trouble} retry={() => retries++} />
{#if review}
  <section class="panel stack" data-review>
    <h2>{t("result-for", { name: names[seat], result: signed(review.result) })}</h2>
    <p>{luck ? t(`luck-${luck}`) : ""} {t("mistakes", { count: mistakes.length })}</p>
    <dl>
      {#each parts as [part, points]}
        <dt>{t(`part-${part}`)}</dt>
        <dd class="bar" aria-hidden="true">
          <i class={{ below: points < 0 }} style:width="{(50 * Math.abs(points)) / widest}%"></i>
        </dd>
        <dd><b>{signed(points)}</b></dd>
      {/each}
    </dl>
    <Graph graph={review.graph} {names} {at} {seat} />
    <h3>{t("moments")}</h3>
    <ul class="plain stack tight">
      {#each review.moments as { turn, seat: mover, kind, points }}
        <li>
          <button class="turn field" onclick={() => show(turn)}>
            <span>
              {#if turn}{t("turn", { number: turn })}, <bdi>{names[mover]}</bdi>:{/if}
              {t(`moment-${kind as "dealt"}`)}
            </span>
            <b>{signed(points)}</b>
          </button>
        </li>
      {/each}
    </ul>
    {#if mistakes.length}
      <h3>{t("to-learn")}</h3>
      <ul class="plain stack tight">{#each mistakes as turn}{@render verdict(turn)}{/each}</ul>
    {/if}
    <details>
      <summary>{t("all-turns")}</summary>
      <ul class="plain stack tight">{#each review.turns as turn}{@render verdict(turn)}{/each}</ul>
    </details>
    <p class="soft">{t("review-explained")}</p>
  </section>
{:else if !trouble}
  <label class="panel stack">{t("reviewing")}<progress value={reviewing.progress}></progress></label>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr 2.4rem;
    gap: 0.2rem 0.6rem;
    align-items: center;
    margin: 0;
  }

  dd {
    margin: 0;
    text-align: right;
  }

  .bar {
    position: relative;
    height: 14px;
    background: linear-gradient(var(--edge), var(--edge)) center / 1px 100% no-repeat;
  }

  i {
    position: absolute;
    left: 50%;
    height: 100%;
    border-radius: 0 4px 4px 0;
    background: var(--good);
  }

  .below {
    right: 50%;
    left: auto;
    border-radius: 4px 0 0 4px;
    background: var(--bad);
  }

  h3 {
    font-size: 1rem;
  }

  .tight {
    gap: 0.3rem;
  }

  .turn {
    width: 100%;
    padding: 0.35rem 0.6rem;
    border-radius: 10px;
    background: var(--page);
    font-size: 0.92rem;
    text-align: left;
  }

  .turn:not(.field) {
    display: grid;
    gap: 0.2rem;
  }

  .turn .field {
    min-height: 0;
  }

  .mistake b {
    color: var(--bad);
  }

  summary {
    padding: 0.5rem 0;
    cursor: pointer;
  }

  progress {
    width: 100%;
    accent-color: var(--main);
  }
</style>
