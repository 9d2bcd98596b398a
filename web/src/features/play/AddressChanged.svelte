<script lang="ts">
import { untrack } from "svelte";
import type { Session } from "../../backend/session";
import { absent } from "../../shared/seats/absent";
import NewLinks from "../../shared/seats/NewLinks.svelte";
import { followTunnel, tunnel } from "../../shared/sharing/tunnel.svelte";
import { store } from "../../store/store";
import { guardTaps } from "../../ui/browser/taps";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import Toast from "../../ui/Toast.svelte";
import { namesOf } from "../../words/players";
import { sharingWords } from "../../words/sharing";

/** A browser keeps its token by address, so at a tunnel's new address friends are strangers. */
let { session }: { session: Session } = $props();
const table = untrack(() => session.state.table);
/** The address that my friends know. */
let known = $state(store.addresses.get(table));
let giving = $state(false);
let dismissed = $state(false);
const names = $derived(namesOf(session.state.seats, session.state.seat));
const away = $derived(absent(session).map((seat) => names[seat]));
const inviting = $derived(!session.state.shuffled && !session.state.club);
const moved = $derived(
  tunnel.url && known && tunnel.url !== known && session.token && !session.state.rematch,
);
/** Whether a seat claim is pending, whose prompt this dialog would cover. */
const claimed = $derived(session.state.seats.some(({ claim }) => claim));

function settle() {
  known = tunnel.url ?? known;
  store.addresses.set(table, known);
}

function give() {
  giving = true;
  settle();
}

// A server that was restarted may have a tunnel now.
$effect(() => {
  if (session.online) return untrack(followTunnel);
});
$effect(() => {
  if (tunnel.url) dismissed = false;
  if (tunnel.url && !(known && (away.length || inviting))) untrack(settle);
});
</script>

{#if giving}
  <Dialog title={sharingWords("new-links")} onclose={() => (giving = false)}>
    <NewLinks {session} />
  </Dialog>
{:else if moved && away.length && !claimed && tunnel.owner}
  <Toast text={sharingWords("moved", { names: away.join(", ") })} onclose={settle} data-moved>
    <button class="button primary" onclick={give} {@attach (button) => guardTaps(button)}>{sharingWords("give-seats")}</button>
  </Toast>
{:else if moved && away.length && !claimed}
  <Toast text={sharingWords("moved-invite", { names: away.join(", ") })} onclose={settle} data-moved />
{:else if moved && inviting && !claimed}
  <Toast text={sharingWords("invite-again")} onclose={settle} data-moved />
{:else if tunnel.down && known && away.length && session.online && !dismissed && !claimed}
  <Toast text={sharingWords("friends-cut-off")} onclose={() => (dismissed = true)} data-tunnel-down />
{/if}
