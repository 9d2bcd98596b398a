<script lang="ts">
import type { State } from "../../api/types";
import Toast from "../../ui/Toast.svelte";
import { t } from "../../words/i18n";
import type { Turn } from "./turn.svelte";

/** Says that the clock made my last turn, until I start the next. */
let { turn, table }: { turn: Turn; table: State } = $props();
const last = $derived(turn.view.history.map(({ seat }) => seat).lastIndexOf(turn.view.seat ?? -1));
const missed = $derived(table.marks.some((mark) => mark.turn === last && mark.by === "clock"));
let dismissed = $state(-1);
</script>

{#if missed && last > dismissed && !turn.started}
  <Toast text={t(table.days ? "time-up-slow" : "time-up")} onclose={() => (dismissed = last)} />
{/if}
