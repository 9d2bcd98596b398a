<script lang="ts">
import { addressOf, invitationIn, pathTo } from "../../ui/browser/invitation";
import Toast from "../../ui/Toast.svelte";
import { sharingWords } from "../../words/sharing";
import { isSameServer } from "./proof";
import { tunnelIn } from "./tunnel.svelte";

/** A page behind a dead tunnel cannot learn the new address, but it can carry its seat there. */
let { table, token }: { table: string; token: string | null } = $props();
let typed = $state("");
let wrong = $state<"bad-address" | "other-server" | null>(null);

async function move(event: SubmitEvent) {
  event.preventDefault();
  const [origin, link] = [tunnelIn(typed), invitationIn(typed)];
  if (!origin) wrong = "bad-address";
  else if (link?.token) location.assign(origin + addressOf(link));
  else if (token && !(await isSameServer(origin, table, token))) wrong = "other-server";
  else location.assign(origin + addressOf({ path: pathTo(table), token }));
}
</script>

<Toast text={sharingWords("cut-off")} data-offline>
  <form class="row" onsubmit={move} oninput={() => (wrong = null)}>
    <input class="grow" type="text" bind:value={typed} required autocapitalize="off" aria-label={sharingWords("new-address")} />
    <button class="button primary">{sharingWords("go-there")}</button>
  </form>
  {#if wrong}<p class="error">{sharingWords(wrong)}</p>{/if}
</Toast>
