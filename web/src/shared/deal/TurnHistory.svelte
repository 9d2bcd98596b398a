<script lang="ts">
import type { State } from "../../api/types";
import Prose from "../../cards/Prose.svelte";
import { turnInWords } from "../../cards/words";
import { t } from "../../words/i18n";
import { namesOf } from "../../words/players";

let { state, turns = Infinity }: { state: State; turns?: number } = $props();
const names = $derived(namesOf(state.seats, state.seat));
const shown = $derived([...(state.view?.history.slice(0, turns) ?? []).entries()].reverse());
</script>

<ol reversed>
  {#each shown as [number, { seat, turn, taken }] (number)}
    {const mark = $derived(state.marks.find((mark) => mark.turn === number))}
    <li>
      <b><bdi>{names[seat]}</bdi></b>
      <Prose played text={turnInWords(turn, taken, seat === state.seat)} />
      {#if mark}<i>({t(`by-${mark.by}`)})</i>{/if}
    </li>
  {/each}
</ol>
{#if !shown.length}<p class="soft">{t("no-turns")}</p>{/if}

<style>
  ol {
    margin: 0;
    padding-left: 2rem;
    font-size: 0.92rem;
  }

  li {
    padding: 0.25rem 0;
  }
</style>
