<script lang="ts">
import type { Shapes } from "../../api/types";
import { ask, askWithRetry } from "../../backend/ask";
import { startAgain } from "../../backend/signing-in";
import SharedLink from "../../shared/sharing/SharedLink.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import Confirm from "../../ui/dialogs/Confirm.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import { download } from "../../ui/dialogs/download";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Loading from "../../ui/Loading.svelte";
import { dateOf } from "../../words/i18n";
import { meWords } from "../../words/me";

/** My devices, and my data on the server. */
const saving = new Attempt();
let open = $state<"link" | "erase" | null>(null);
let leaving = $state.raw<Shapes["ListedDevice"] | null>(null);
let changes = $state(0);

function close() {
  [open, leaving] = [null, null];
  changes += 1;
}

async function signOut({ device, is_this }: Shapes["ListedDevice"]) {
  await askWithRetry("sign_out", { device });
  if (is_this) await startAgain(null, false);
}

const erase = () => ask("erase_me", {}, 300).then(() => startAgain(null, false));

const save = () =>
  saving.run(async () =>
    download("kalooki-my-data.json", (await ask("my_data", {}, 300)).file, "application/json"),
  );
</script>

<section class="panel stack" data-devices>
  <h2>{meWords("devices")}</h2>
  <button class="button primary" onclick={() => (open = "link")}>{meWords("add-device")}</button>
  {#key changes}
    <Loading load={() => ask("my_devices", {})}>
      {#snippet children({ devices, on_trial })}
        {#if on_trial}<p>{meWords("on-trial")}</p>{/if}
        {#each devices as device (device.device)}
          {const kind = $derived(meWords(device.kind))}
          <div class="field">
            <span>
              <b>{kind}</b>
              <small class="soft">{device.is_this ? meWords("this-one") : meWords("used", { added: dateOf(device.added), used: dateOf(device.used) })}</small>
            </span>
            <button class="button" aria-label="{meWords('sign-out')}: {kind}" onclick={() => (leaving = device)}>{meWords("sign-out")}</button>
          </div>
          {#if leaving === device}
            <Confirm title={meWords("sign-out-question")} yes={meWords("sign-out")} action={() => signOut(device)} onclose={close}>
              <p>{meWords(devices.length > 1 ? "sign-out-explained" : "sign-out-last")}</p>
            </Confirm>
          {/if}
        {/each}
      {/snippet}
    </Loading>
  {/key}
</section>
<div class="row">
  <button class="button grow" aria-busy={saving.busy} onclick={save}>{meWords("download")}</button>
  <button class="button grow" onclick={() => (open = "erase")}>{meWords("erase")}</button>
</div>
<ErrorMessage error={saving.error} />

{#if open === "link"}
  <Dialog title={meWords("add-device")} onclose={close}>
    <SharedLink load={() => ask("device_link", {})} label={meWords("device-link")} explained={meWords("link-explained")} />
  </Dialog>
{:else if open === "erase"}
  <Confirm title={meWords("erase-question")} yes={meWords("erase-yes")} action={erase} onclose={close}>
    <p>{meWords("erase-explained")}</p>
  </Confirm>
{/if}

<style>
  .field > .button {
    flex: none;
  }
</style>
