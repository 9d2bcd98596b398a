<script lang="ts">
import { backend } from "../backend/backend";
import { isOutsider, me } from "../backend/person.svelte";
import { startTable } from "../backend/starting";
import Card from "../cards/Card.svelte";
import MyClubs from "../features/club/MyClubs.svelte";
import TodayLink from "../features/daily/TodayLink.svelte";
import RunningPads from "../features/pad/RunningPads.svelte";
import { chosen } from "../shared/rules/chosen.svelte";
import { labelled } from "../shared/rules/words";
import { settings } from "../store/settings.svelte";
import { Attempt } from "../ui/attempt.svelte";
import ErrorMessage from "../ui/ErrorMessage.svelte";
import Face from "../ui/Face.svelte";
import Page from "../ui/page/Page.svelte";
import Tile from "../ui/Tile.svelte";
import { t } from "../words/i18n";
import { padWords } from "../words/pad";
import { characterName, faceAt } from "../words/players";
import HomeGames from "./HomeGames.svelte";

const playing = new Attempt();
const waiting = $derived(playing.busy && backend.device?.isReady() === false);
const seats = $derived(Array.from({ length: settings.opponents }, (_, place) => place + 1));

const play = () =>
  playing.run(() =>
    startTable("create_table", {
      seats: ["human", ...seats.map(() => settings.level)],
      ...chosen.terms,
    }),
  );
</script>

<Page>
  {#if me.backupFailed}<a class="button error" href="/server">{t("backup-failed")}</a>{/if}
  {#if backend.device}<backend.device.Notice />{/if}
  {#key backend.device?.restores()}<HomeGames /><RunningPads />{/key}
  <MyClubs />
  <section class="hero felt">
    <div class="fan" aria-hidden="true">
      {#each ["Jh", "Qh", "Kh", "Ah", "Joker"] as word, place}
        <span style:--place={place - 2}><Card {word} /></span>
      {/each}
    </div>
    <hgroup><h1>{t("title")}</h1><p class="soft">{t("subtitle")}</p></hgroup>
    {#if isOutsider()}
      <p class="private" data-private>{t("private-server")}</p>
    {:else}
      <button class="button primary play" data-action="play" aria-busy={playing.busy} onclick={play}>
        {t(waiting ? "loading" : "play-computer")}
      </button>
      <a class="field chosen" href="/choose" data-chosen>
        <span class="faces">{#each seats as seat}<Face face={faceAt({ player: settings.level }, seat)} />{/each}</span>
        <span class="grow">
          <b>{seats.length > 1 ? t("opponent-count", { count: seats.length }) : characterName(settings.level, 1)} · {t(`level-${settings.level}`)}</b>
          <small class="soft"><bdi>{chosen.choice.name || labelled(chosen.terms)}</bdi></small>
        </span>
        <u>{t("change")}</u>
      </a>
      <ErrorMessage error={playing.error} />
    {/if}
  </section>
  {#if isOutsider()}
    <a class="button" href="/rules">{t("rules")}</a>
  {:else}
    <nav class="tiles">
      <Tile href="/new" icon="people" title={t("play-friends")} note={t(backend.device ? "friends-note-device" : "friends-note")} />
      {#key backend.device?.restores()}<TodayLink />{/key}
      <Tile href="/learn" icon="book" title={t("learn")} note={t("learn-note")} />
      <Tile href="/pad" icon="pad" title={padWords("title")} note={t("pad-note")} />
    </nav>
  {/if}
  {#if backend.device}<backend.device.Installing />{/if}
</Page>

<style>
  .hero {
    display: grid;
    grid-template: "fan title" auto "play play" auto "chosen chosen" auto / auto minmax(0, 1fr);
    gap: 0.6rem 0.9rem;
    align-items: center;
    padding: 1rem 1rem 0.5rem;
    border-radius: var(--rounder);
  }

  .hero > :global(.error) {
    grid-column: 1 / -1;
  }

  h1 {
    font-size: clamp(1.3rem, 5vw, 2.2rem);
  }

  p {
    line-height: 1.2;
  }

  .fan {
    display: flex;
    padding: 0 0.8rem 0.6rem;
  }

  .fan span {
    width: clamp(38px, 9vw, 72px);
    margin: 0 clamp(-14px, -2vw, -8px);
    box-shadow: var(--shadow);
    rotate: calc(var(--place) * 8deg);
    translate: 0 calc(var(--place) * var(--place) * 2px);
  }

  .play {
    grid-area: play;
    min-height: 56px;
    font-size: 1.2rem;
  }

  .private {
    grid-area: play;
  }

  .chosen {
    grid-area: chosen;
    gap: 0.6rem;
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
  }

  .faces {
    display: flex;
    padding-left: 0.9rem;
  }

  .faces > :global(*) {
    margin-left: -0.9rem;
    box-shadow: var(--shadow);
  }

  @media (max-height: 400px) {
    .hero {
      grid-template: "play chosen" auto / 1fr 1fr;
      padding: 0.6rem;
    }

    .fan,
    .soft:not(small) {
      display: none;
    }

    hgroup {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
