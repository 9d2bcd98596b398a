<script lang="ts">
import type { State, View } from "../../api/types";
import { knownCards } from "../../board/frames";
import Cards from "../../cards/Cards.svelte";
import Prose from "../../cards/Prose.svelte";
import { turnInWords } from "../../cards/words";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import Face from "../../ui/Face.svelte";
import { figure, t } from "../../words/i18n";
import { faceAt, namesOf } from "../../words/players";

/** What a tap on another player shows, after so many `turns` of the deal. */
type Props = { state: State; seat: number; turns: number; total: number; onclose: () => void };
let { state, seat, turns, total, onclose }: Props = $props();
const chair = $derived(state.seats[seat]);
const played = $derived((state.view as View).history.slice(0, turns));
const own = $derived(played.filter((past) => past.seat === seat));
const last = $derived(own.at(-1));
const known = $derived(knownCards(played, seat));
const opened = $derived(own.some(({ turn }) => turn.includes("meld")));
</script>

<Dialog title={namesOf(state.seats, state.seat)[seat]} {onclose}>
  <div class="field" style:--face="3.5rem">
    <Face face={faceAt(chair, seat)} />
    <p class="grow">
      {#if chair.player !== "human"}<b>{t(`player-${chair.player}`)}.</b> {t(`style-${chair.player}`)}<br />{/if}
      <span class="soft">{t(opened ? "has-opened" : "has-not-opened")} · {t("points-short", { points: figure(total) })}</span>
    </p>
  </div>
  {#if last}<p><b>{t("last-turn")}:</b> <Prose played text={turnInWords(last.turn, last.taken)} /></p>{/if}
  <div class="stack" data-known>
    <p>{t(known.length ? "known-cards" : "no-known-cards")}</p>
    {#if known.length}<Cards words={known} width={36} />{/if}
  </div>
</Dialog>
