<script lang="ts">
import type { Session } from "../../backend/session";
import CopyField from "../../ui/CopyField.svelte";
import Loading from "../../ui/Loading.svelte";
import { namesOf } from "../../words/players";
import { sharingWords } from "../../words/sharing";
import { linksForAbsent } from "./absent";

/** Gives everyone who is away a link that brings them back. */
let { session }: { session: Session } = $props();
const names = $derived(namesOf(session.state.seats, session.state.seat));
// Deferred, so that Svelte tracks no state here, and asks once.
const load = () => Promise.resolve().then(() => linksForAbsent(session));
</script>

<Loading {load}>
  {#snippet children(links)}
    <p class="soft">{sharingWords(links.length ? "new-links-explained" : "all-here")}</p>
    {#each links as { seat, url } (seat)}
      <b class="name">{names[seat]}</b>
      <CopyField {url} label={names[seat]} />
    {/each}
  {/snippet}
</Loading>
