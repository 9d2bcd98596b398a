<script lang="ts">
import { lastToken } from "../../backend/signing-in";
import { addressOf, invitationIn } from "../../ui/browser/invitation";
import Toast from "../../ui/Toast.svelte";
import { sharingWords } from "../../words/sharing";
import { isSameServer } from "./proof";
import { tunnelIn } from "./tunnel.svelte";

/** A page behind a dead tunnel cannot learn the new address, but it can carry its person there. */
let typed = $state("");
let wrong = $state<"bad-address" | "other-server" | null>(null);

async function move(event: SubmitEvent) {
  event.preventDefault();
  const [origin, link, token] = [tunnelIn(typed), invitationIn(typed), lastToken()];
  if (!origin) wrong = "bad-address";
  else if (link?.path === "/device") location.assign(origin + addressOf(link));
  else if (token && !(await isSameServer(origin, token))) wrong = "other-server";
  else location.assign(origin + addressOf({ path: location.pathname, token }));
}
</script>

<Toast text={sharingWords("cut-off")} data-offline>
  <form class="row" onsubmit={move} oninput={() => (wrong = null)}>
    <input class="grow" type="text" bind:value={typed} required autocapitalize="off" aria-label={sharingWords("new-address")} />
    <button class="button primary">{sharingWords("go-there")}</button>
  </form>
  {#if wrong}<p class="error">{sharingWords(wrong)}</p>{/if}
</Toast>
