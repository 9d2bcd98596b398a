<script lang="ts">
import { untrack } from "svelte";
import type { Session } from "../../backend/session";
import { playSound } from "../../ui/browser/sounds";

/** Keeps the table's chat fresh. A nudge there is heard by whoever is awaited. */
let { session }: { session: Session } = $props();
const { state, chat } = $derived(session);
const nudge = $derived(chat?.fresh.find(({ phrase, mine }) => phrase === "nudge" && !mine));
const nudged = $derived(nudge && state.waiting_for.includes(state.seat ?? -1));

$effect(() => chat?.follow());
$effect(() => {
  if (nudged) untrack(() => playSound("nudge"));
});
</script>
