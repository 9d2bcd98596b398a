<script lang="ts">
import type { Shapes } from "../../api/types";
import Prose from "../../cards/Prose.svelte";
import { turnInWords } from "../../cards/words";
import { type PastDeal, turnAddress } from "../../shared/history/links";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Graph from "../../ui/Graph.svelte";
import { kindOf } from "../../words/coach";
import { t } from "../../words/i18n";
import { inPoints, reviewWords } from "../../words/review";
import Lessons from "./Lessons.svelte";
import { luckOf } from "./luck";
import type { Reviewing } from "./reviewing.svelte";
import { ownTurn, playersIn } from "./turns";

type Props = {
  of: PastDeal;
  result: Shapes["Replay"]["result"];
  reviewing: Reviewing;
  seat: number;
  mine: number | null;
  names: string[];
  at: number;
  show: (turn: number) => void;
};
let { of, result, reviewing, seat, mine, names, at, show }: Props = $props();
const { review, hinted, error, retry } = $derived(reviewing);

const parts = $derived(
  (["luck", "own_play", "others_play", "rest"] as const).map(
    (part) => [part, review?.[part] ?? 0] as const,
  ),
);
const widest = $derived(Math.max(10, ...parts.map(([, points]) => Math.abs(points))));
const mistakes = $derived(review?.turns.filter(({ mistake }) => mistake) ?? []);
const marked = $derived(review?.turns.filter(({ by }) => by) ?? []);
const luck = $derived(review && luckOf(review));
const lead = $derived(Math.round(review?.result ?? 0));
const turnName = (turn: number) =>
  t("turn", { number: ownTurn(turn, review ? playersIn(review) : 1) });
</script>

{#snippet moment({ turn, seat: mover, kind, points }: Shapes["Moment"])}
  <span>
    {#if turn}{turnName(turn)}, <bdi>{names[mover]}</bdi>:{/if}
    {t(`moment-${kind as "dealt"}`)}
  </span>
  <b class="points">{inPoints(points)}</b>
{/snippet}

<ErrorMessage {error} {retry} />
{#if review}
  <section class="panel stack" data-review>
    <h2>{result.winner === seat ? reviewWords("won", { name: names[seat] }) : t("result-for", { name: names[seat], points: result.penalties[seat] ?? 0 })}</h2>
    <p>{luck ? t(`luck-${luck}`) : ""} {t("mistakes", { count: mistakes.length })}</p>
    {#if marked.length}<p class="soft" data-marked>{reviewWords("marked", { count: marked.length })}</p>{/if}
    {#if hinted.length}<p class="soft" data-hinted>{reviewWords("hinted", { count: hinted.length })}</p>{/if}
    {#if review.lessons.length}<Lessons {of} {review} mine={seat === mine} />{/if}
    <details data-numbers>
      <summary>{t("numbers")}</summary>
      <div class="stack">
        <h3>{reviewWords(`parts-${lead > 0 ? "ahead" : lead ? "behind" : "level"}`, { points: t("points", { points: Math.abs(lead) }) })}</h3>
        <dl>
          {#each parts as [part, points]}
            <dt>{t(`part-${part}`)}</dt>
            <dd class="bar" aria-hidden="true">
              <i class={{ below: points < 0 }} style:width="{(50 * Math.abs(points)) / widest}%"></i>
            </dd>
            <dd class="points"><b>{inPoints(points)}</b></dd>
          {/each}
        </dl>
        <Graph graph={review.graph} {names} {at} {seat} perNumber={playersIn(review)} />
        <h3>{t("moments")}</h3>
        <ul class="plain stack tight">
          {#each review.moments as each}
            <li>
              {#if each.kind === "mistake" || each.kind === "missed-win"}
                <a class="turn field" href={turnAddress(of, each.turn)}>{@render moment(each)}</a>
              {:else}
                <button class="turn field" onclick={() => show(each.turn)}>{@render moment(each)}</button>
              {/if}
            </li>
          {/each}
        </ul>
        <p class="soft">{t("review-explained")}</p>
      </div>
    </details>
    <details>
      <summary>{t("all-turns")}</summary>
      <ul class="plain stack tight">
        {#each review.turns as { turn, played, cost, mistake, reason, by }}
          <li>
            <a class={["turn", { mistake }]} href={turnAddress(of, turn)}>
              <span class="field">
                <b>{turnName(turn)}{hinted.includes(turn) ? ` (${reviewWords("with-hint")})` : ""}{by ? `: ${reviewWords(`by-${by}`)}` : mistake ? `: ${kindOf(reason)}` : ""}</b>
                {#if !by}<b class="points">{inPoints(-cost, 1)}</b>{/if}
              </span>
              <span><Prose played text={turnInWords(played, null, seat === mine && !by)} /></span>
            </a>
          </li>
        {/each}
      </ul>
    </details>
  </section>
{:else if error}
  <button class="button primary" onclick={retry}>{reviewWords("retry")}</button>
{:else}
  <label class="panel stack">{t("reviewing")}<progress value={reviewing.progress}></progress></label>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr auto;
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

  .points {
    white-space: nowrap;
  }

  .tight {
    gap: 0.3rem;
  }

  .turn {
    width: 100%;
    padding: 0.35rem 0.6rem;
    border-radius: 10px;
    background: var(--page);
    color: var(--text);
    font-size: 0.92rem;
    text-align: left;
    text-decoration: none;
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
