<script lang="ts">
import { untrack } from "svelte";
import { FACTS } from "../../api/facts";
import type { Pad } from "../../api/types";
import { padTerms } from "../../shared/rules/words";
import { Attempt } from "../../ui/attempt.svelte";
import { go } from "../../ui/browser/router.svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Icon from "../../ui/Icon.svelte";
import Loading from "../../ui/Loading.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import Deals from "./Deals.svelte";
import Entry from "./entry/Entry.svelte";
import { Entering, seatsIn } from "./entry/entering.svelte";
import type { LivePad } from "./model/live-pad.svelte";
import { myPads } from "./model/pads";
import { playerGroups } from "./model/standings";
import { namesOn, newsAfter, oddWins, stepInWords, termsOn, wonBy } from "./model/words";
import PadMenu, { type Part } from "./PadMenu.svelte";
import PadPlayers from "./PadPlayers.svelte";
import PadTerms from "./PadTerms.svelte";
import Standings from "./Standings.svelte";
import Totals from "./Totals.svelte";

let { session, pad, past }: { session: LivePad; pad: Pad; past: boolean } = $props();
const entering = untrack(() => new Entering(pad.pad));
const [again, redoing] = [new Attempt(), new Attempt()];
let part = $state<Part | null>(null);

const keeper = $derived(session.token !== null);
const finished = $derived(pad.status === "finished");
const names = $derived(namesOn(pad));
const number = $derived(pad.results.length + 1);
const { deals, played } = $derived(pad.match);
const title = $derived.by(() => {
  if (finished) return played ? wonBy(pad) : padWords("ended");
  // A void deal has a number on the sheet, but is not one of the match's.
  return deals
    ? t("deal-of", { number, count: deals + number - 1 - played })
    : t("deal", { number });
});

const mayGoOn = $derived(
  names.length - pad.score.out.length > 1 && !(deals && played >= FACTS.lengths.deals.most),
);
const isTied = $derived(pad.score.places.filter((place) => place === 1).length > 1);

const playAgain = () =>
  again.run(async () => {
    await session.write("play_pad_again", {});
    if (past) go(`/p/${pad.pad}`);
    guardTaps();
  });

const oneMoreDeal = () =>
  again.run(async () => {
    const more = { deals: played + 1, limit: null, rebuys: 0, later: [], extra: true };
    if (deals && played >= deals) await session.write("change_terms", more);
    else await session.write("close_pad", { closed: false });
    guardTaps();
  });

const redo = () =>
  redoing.run(async () => {
    await session.write("redo_step", { step: pad.steps + 1, version: pad.version });
    guardTaps();
  });

$effect(() => entering.dropSaved(pad));
$effect(() => entering.store());

async function ourCompany({ pad: id }: Pad) {
  const { pads } = await myPads();
  return playerGroups(pads).find((group) => group.pads.includes(id));
}

/** Scrolls to the top first, so that the totals are in view when the entry dialog closes. */
function begin(winner: number | null) {
  scrollTo(0, 0);
  entering.begin(pad, winner);
}

function startOver() {
  entering.drop(entering.next);
  guardTaps();
}
</script>

<Page title={padWords("title")}>
  <div class="stack" data-pad data-move={pad.version}>
    <div class="field">
      <hgroup class="grow">
        <h1>{title}</h1>
        <small class="soft">{padTerms(termsOn(pad))}</small>
      </hgroup>
      <button class="button icon" aria-label={t("menu")} onclick={() => (part = "menu")}><Icon name="menu" /></button>
    </div>
    <Totals {pad} />
    <nav>
      <button class="button" onclick={() => (part = "meld")}>{padWords("meld")}</button>
      {#if keeper}<button class="button" onclick={() => (part = "players")}>{padWords("players")}</button>{/if}
      <a class="button" href="/p/{pad.pad}/rules">{t("rules")}</a>
      <button class="button" onclick={() => (part = "share")}>{padWords("share")}</button>
    </nav>
    <div class="soft" role="status">
      {#each newsAfter(pad, number - 1) as news}<p>{news}</p>{/each}
      {#each oddWins(pad) as note}<p class="error">{note}</p>{/each}
      {#if pad.uncounted}<p class="error" data-uncounted>{padWords("uncounted", { count: pad.uncounted })}</p>{/if}
      {#if !keeper}<p>{padWords(session.misled ? "misled" : "following")}</p>{/if}
    </div>
    {#if finished}
      <Loading load={() => ourCompany(pad)}>
        {#snippet children(group)}
          {#if group}<section class="panel stack"><h2>{padWords("standings")}</h2><Standings {group} /></section>{/if}
        {/snippet}
      </Loading>
    {/if}
    {#if pad.to_undo || pad.to_redo}
      <section class="stack">
        <div class="field">
          <h2>{t("score-sheet")}</h2>
          {#if keeper && pad.to_undo}<button class="button" onclick={() => (part = "undo")}><Icon name="undo" size={18} />{t("undo")}</button>{/if}
        </div>
        {#if keeper && pad.to_redo && !finished}
          <button class="button" data-action="redo" onclick={redo}>{padWords("redo", { step: stepInWords(pad.to_redo) })}</button>
        {/if}
        <ErrorMessage error={redoing.error} />
        {#if number > 1}<Deals {pad} correct={keeper ? (deal) => entering.correct(pad, deal) : undefined} />{/if}
      </section>
    {/if}
  </div>
  {#if keeper}
    <section class="onward stack">
      {#if finished}
        <ErrorMessage error={again.error} />
        <div class="row">
          {#if mayGoOn && !pad.rematch}<button class="button grow" onclick={oneMoreDeal}>{padWords(isTied && played ? "tie-break" : "one-more-deal")}</button>{/if}
          <button class="button primary grow" onclick={playAgain}>{pad.rematch ? padWords("to-next-match") : t("play-again")}</button>
        </div>
      {:else if entering.next && entering.next !== entering.open}
        <div class="row">
          <button class="button primary grow" onclick={() => entering.resume()}>{padWords("go-on", { number: entering.next.number })}</button>
          <button class="button" onclick={startOver}>{t("clear")}</button>
        </div>
      {:else}
        {const seats = $derived(seatsIn(pad, number))}
        <div class="field">
          <h2>{padWords("who-went-out")}</h2>
          <button class="nobody" onclick={() => begin(null)}>{padWords("nobody")}</button>
        </div>
        <div class="people" style:--across={seats.length === 4 ? 2 : Math.min(3, seats.length)}>
          {#each seats as seat (seat)}
            <button class="button primary" data-winner={seat} onclick={() => begin(seat)}><bdi>{names[seat]}</bdi></button>
          {/each}
        </div>
      {/if}
    </section>
  {/if}
</Page>

{#if keeper && entering.open}
  {#key entering.open}<Entry {session} {pad} {entering} />{/key}
{:else if part === "players"}
  <PadPlayers {session} {pad} onclose={() => (part = null)} />
{:else if part === "terms"}
  <PadTerms {session} {pad} onclose={() => (part = null)} />
{:else if part}
  <PadMenu {session} {pad} bind:part />
{/if}

<style>
  h1 {
    font-size: 1.25rem;
  }

  [data-pad] {
    /* With little above it, the keeper's panel is still at the foot of the screen. */
    min-height: calc(100vh - 15rem);
    margin-top: -0.5rem;
  }

  [data-pad] :global(:is(a, button)) {
    scroll-margin-bottom: 11rem;
  }

  nav {
    display: flex;
    gap: 5px;
  }

  nav .button {
    flex: auto;
    padding: 0 0.3rem;
    font-size: 0.82rem;
  }

  .onward {
    position: sticky;
    bottom: 0;
    gap: 0.3rem;
    margin: 0 -0.9rem -2.5rem;
    padding: 0.5rem 0.9rem max(0.6rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--page);
  }

  .onward .field {
    margin: -0.5rem 0 -0.3rem;
  }

  .nobody {
    min-width: 44px;
    min-height: 44px;
    color: var(--main);
    font-size: 0.9rem;
    text-decoration: underline;
  }

  .people {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 5px;
  }

  .people .button {
    height: 48px;
    padding: 0 0.3rem;
  }

  bdi {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  @media (max-height: 500px) {
    .onward {
      position: static;
      order: -1;
      margin-block: -0.8rem 0;
      border: 0;
    }
  }
</style>
