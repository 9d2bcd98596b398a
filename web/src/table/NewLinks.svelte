<script lang="ts">
import { namesOf } from "../app/i18n";
import Loading from "../app/Loading.svelte";
import type { Session } from "../server/session";
import { linksForAbsent } from "./absent";
import SharedLink from "./SharedLink.svelte";
import { sharingWords } from "./sharing";

/** Gives everyone who is away a new link to their seat. */
let { session }: { session: Session } = $props();
const names = $derived(namesOf(session.state.seats, session.state.seat));
// Not at once: a change of the table must not load this again, and loading changes the table.
const load = () => Promise.resolve().then(() => linksForAbsent(session));
</script>

<Loading {load}>
  {#snippet children(links)}
    <p class="soft">{sharingWords(links.length ? "new-links-explained" : "all-here")}</p>
    {#each links as { seat, url } (seat)}
      <b class="name">{names[seat]}</b>
      <SharedLink {url} label={names[seat]} />
    {/each}
  {/snippet}
</Loading>
