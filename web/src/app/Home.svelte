<script lang="ts">
import { FACTS, LEVELS } from "../api/facts";
import { ask } from "../backend/ask";
import { backend } from "../backend/backend";
import { holdSeat } from "../backend/seats";
import { startTable } from "../backend/starting";
import Card from "../cards/Card.svelte";
import MyClubs from "../features/club/MyClubs.svelte";
import TodayLink from "../features/daily/TodayLink.svelte";
import MyPads from "../features/pad/MyPads.svelte";
import { chosen } from "../shared/rules/chosen.svelte";
import { findRulesLink } from "../shared/rules/link";
import { described } from "../shared/rules/words";
import { settings } from "../store/settings.svelte";
import { Attempt } from "../ui/attempt.svelte";
import { addressOf, invitationIn } from "../ui/browser/invitation";
import { go } from "../ui/browser/router.svelte";
import ErrorMessage from "../ui/ErrorMessage.svelte";
import Page from "../ui/Page.svelte";
import { t } from "../words/i18n";
import { padWords } from "../words/pad";
import { progressWords } from "../words/progress";
import { reviewWords } from "../words/review";
import MyGames from "./MyGames.svelte";

const [playing, joining, opening] = [new Attempt(), new Attempt(), new Attempt()];
let code = $state("");
const waiting = $derived(playing.busy && backend.device?.isReady() === false);
let picker: HTMLInputElement;

const play = () =>
  playing.run(() =>
    startTable("create_table", {
      seats: ["human", ...Array(settings.opponents).fill(settings.level)],
      ...chosen.terms,
    }),
  );

function join(event: SubmitEvent) {
  event.preventDefault();
  const set = findRulesLink(code);
  if (set) return go(set);
  const invitation = invitationIn(code);
  if (invitation) return go(addressOf(invitation));
  void joining.run(async () =>
    go(`/t/${(await ask("find_table", { code: code.slice(0, 200) })).table}`),
  );
}

/** One byte more than a record may hold is enough for the service to say that it is too large. */
async function inBase64(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, FACTS.largest_record + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function openRecord() {
  const file = picker.files?.[0];
  if (!file) return;
  await opening.run(async () => {
    const { table } = await ask("import_record", { file: await inBase64(file) }, 60);
    holdSeat(table, "");
    go(`/t/${table}/deals/1`);
  });
  // So that choosing the same file again, once it is mended, counts as a change.
  if (opening.error) picker.value = "";
}
</script>

<Page>
  {#if backend.device}<backend.device.Notice />{/if}
  <MyClubs />
  <section class="hero stack">
    <div class="fan" aria-hidden="true">
      {#each ["10h", "Jh", "Joker", "Kh", "Ah"] as word, place}
        <span style:--place={place - 2}><Card {word} /></span>
      {/each}
    </div>
    <hgroup><h1>{t("title")}</h1><p>{t("subtitle")}</p></hgroup>
    <button class="button play" data-action="play" aria-busy={playing.busy} onclick={play}>
      {t(waiting ? "loading" : "play-computer")}
    </button>
    <div class="row">
      <select class="grow" bind:value={settings.opponents} aria-label={t("opponents")}>
        {#each { length: FACTS.most_players - 1 }, place}<option value={place + 1}>{t("opponent-count", { count: place + 1 })}</option>{/each}
      </select>
      <select class="grow" bind:value={settings.level} aria-label={t("level")}>
        {#each LEVELS as level}<option value={level}>{t(`level-${level}`)}</option>{/each}
      </select>
    </div>
    <a class="field chosen" href="/choose" data-chosen>
      <bdi class="grow">{chosen.choice.name || described(chosen.terms, 1)}</bdi>
      <b>{t("change")}</b>
    </a>
    <ErrorMessage error={playing.error} />
  </section>
  <div class="stack">
    {#key backend.device?.restores()}<TodayLink />{/key}
    <div class="pair">
      <a class="button" href="/new">{t("play-friends")}</a>
      <a class="button" href="/learn">{t("learn")}</a>
    </div>
    {#if !backend.device}
      <form class="row" onsubmit={join} oninput={() => joining.clear()}>
        <input
          class="grow"
          type="text"
          bind:value={code}
          required
          autocapitalize="characters"
          autocomplete="off"
          placeholder={t("link-or-code")}
          aria-label={t("link-or-code")}
        />
        <button class="button">{t("join")}</button>
      </form>
      <ErrorMessage error={joining.error} />
    {/if}
  </div>
  <nav>
    <a href="/rules">{t("rules")}</a>
    <a href="/puzzles">{reviewWords("puzzles")}</a>
    <a href="/progress">{progressWords("title")}</a>
    <a href="/advice">{t("advice")}</a>
    <a href="/pad">{padWords("title")}</a>
  </nav>
  {#key backend.device?.restores()}<MyPads /><MyGames />{/key}
  <input bind:this={picker} type="file" hidden onchange={openRecord} />
  <button class="button" onclick={() => picker.click()}>{t("open-record")}</button>
  <ErrorMessage error={opening.error} />
  {#if backend.device}<backend.device.SaveAndRestore />{/if}
</Page>

<style>
  .hero {
    --focus: #fff;
    padding: 1.2rem 1rem 1rem;
    border-radius: 18px;
    background: var(--felt);
    box-shadow: inset 0 0 60px #0004;
  }

  p {
    font-size: 0.9rem;
  }

  hgroup {
    color: var(--on-felt);
    text-align: center;
  }

  .fan {
    display: flex;
    justify-content: center;
    padding-bottom: 0.7rem;
  }

  .fan span {
    width: clamp(58px, 11vw, 84px);
    margin: 0 -3px;
    rotate: calc(var(--place) * 8deg);
    translate: 0 calc(var(--place) * var(--place) * 4px);
  }

  .play {
    min-height: 56px;
    border: 0;
    background: var(--glow);
    color: #241a00;
    font-size: 1.15rem;
  }

  .chosen {
    padding: 0.2rem 0.8rem;
    border: 1px solid #fff6;
    border-radius: 10px;
    color: var(--on-felt);
    font-size: 0.9rem;
    line-height: 1.25;
    text-decoration: none;
  }

  .chosen b {
    text-decoration: underline;
  }

  .pair {
    display: flex;
    gap: 0.5rem;
  }

  .pair .button {
    flex: auto;
    padding: 0 0.4rem;
    font-size: 0.95rem;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    margin: -0.75rem 0 -0.5rem;
  }

  nav a {
    display: grid;
    place-items: center;
    min-height: 44px;
    padding: 0 0.5rem;
    font-size: 0.9rem;
    font-weight: 600;
  }

  /* So that the quiet links begin on a small phone's first screen. */
  @media (max-height: 700px) {
    .hero {
      gap: 0.5rem;
      padding: 0.8rem;
    }

    .fan {
      padding-bottom: 0.4rem;
    }

    .fan span {
      width: 40px;
      translate: 0 calc(var(--place) * var(--place) * 3px);
    }
  }
</style>
