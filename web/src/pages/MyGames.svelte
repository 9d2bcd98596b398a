<script lang="ts">
import { untrack } from "svelte";
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { namesOf, t } from "../app/i18n";
import { heldSeats } from "../app/seats";
import { settings } from "../app/settings.svelte";
import { guardTaps } from "../app/taps";
import { ask } from "../server/ask";
import type { Shapes } from "../server/types";

type Game = Shapes["Game"];

const AT_ONCE = 15;
const seats = heldSeats();
let games = $state.raw<Game[]>([]);
let asked = $state(0);
const attempt = new Attempt();

const more = () =>
  attempt.run(async () => {
    const body = { games: seats.slice(asked, asked + AT_ONCE) };
    if (body.games.length)
      games = [...games, ...(await ask<Shapes["Games"]>("/ui/games", { body })).games];
    // The older games appear where the button was.
    if (asked) guardTaps();
    asked += AT_ONCE;
  });
void untrack(more);

const when = (game: Game) =>
  new Date(game.updated * 1000).toLocaleString(settings.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });

function standing({ status, my_turn, match, seat, kind }: Game): string {
  if (kind === "practice") return t("practice");
  if (status !== "finished") return my_turn ? t("your-turn") : t("resume");
  return match.places[seat] === 1 ? t("won") : t("points-short", { points: match.totals[seat] });
}
</script>

{#each ["unfinished", "past"] as const as group}
  {const listed = $derived(games.filter(({ status }) => (status === "finished") === (group === "past")))}
  {#if listed.length}
    <section class="stack" data-games={group}>
      <h2>{t(`games-${group}`)}</h2>
      {#each listed as game}
        <a class="panel field" href="/t/{game.table}">
          <span class="grow">
            <span class="name">{namesOf(game.seats, game.seat).filter((_, seat) => seat !== game.seat).join(", ")}</span>
            <small class="soft">{when(game)}</small>
          </span>
          <b>{standing(game)}</b>
        </a>
      {/each}
    </section>
  {/if}
{/each}
<Failure trouble={attempt.trouble} retry={more} />
{#if asked && asked < seats.length}<button class="button" onclick={more}>{t("older-games")}</button>{/if}

<style>
  a {
    padding: 0.5rem 0.9rem;
    color: inherit;
    text-decoration: none;
  }

  .name {
    display: block;
  }

  b {
    color: var(--main);
  }
</style>
