<script lang="ts">
import type { Shapes } from "../../api/types";
import { ask, askWithRetry } from "../../backend/ask";
import SharedLink from "../../shared/sharing/SharedLink.svelte";
import Confirm from "../../ui/dialogs/Confirm.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import { clubWords } from "../../words/club";
import { meWords } from "../../words/me";

/** What an admin can do about another member. */
let { club, member, onclose }: { club: string; member: Shapes["Member"]; onclose: () => void } =
  $props();
const { person } = $derived(member);
const name = $derived(`${member.face} ${member.name}`);
const REQUESTS = { "make-admin": "make_admin", remove: "remove_member" } as const;
let part = $state<keyof typeof REQUESTS | "bring-back" | null>(null);
</script>

{#if part === null}
  <Dialog title={name} {onclose}>
    {#each ["bring-back", "make-admin", "remove"] as const as next}
      {#if next !== "make-admin" || !member.admin}<button class="button" onclick={() => (part = next)}>{clubWords(next)}</button>{/if}
    {/each}
  </Dialog>
{:else if part === "bring-back"}
  <Dialog title={name} {onclose}>
    <SharedLink load={() => ask("recovery_link", { club, person })} label={meWords("device-link")} explained={clubWords("bring-back-explained")} />
  </Dialog>
{:else}
  {const request = $derived(REQUESTS[part])}
  <Confirm title={name} yes={clubWords(part)} action={() => askWithRetry(request, { club, person })} {onclose}>
    <p>{clubWords(`${part}-explained`)}</p>
  </Confirm>
{/if}
