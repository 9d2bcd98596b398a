<script lang="ts">
import { isWebKit } from "../ui/browser/detection";
import { sentence } from "../words/i18n";
import { pocketMessage, pocketWords } from "../words/pocket";
import { restoreGames, saveGames, transferring } from "./files.svelte";
import { install, installing } from "./installing.svelte";
import { offline } from "./offline.svelte";

let picker: HTMLInputElement;

function restore() {
  const file = picker.files?.[0];
  // So that choosing the same file again counts as a change.
  picker.value = "";
  if (file) void restoreGames(file);
}
</script>

<section class="panel stack" aria-busy={transferring.busy}>
  <h2>{pocketWords("on-this-device")}</h2>
  {#if offline.kept !== null}
    <p data-kept={offline.kept}>{pocketWords(offline.kept ? "works-offline" : "needs-connection")}</p>
  {/if}
  <!-- Safari has a notice of its own. -->
  {#if !installing.installed && !isWebKit()}
    <p class="soft">{pocketWords(installing.persistent ? "install-explained" : "may-be-cleared")}</p>
    {#if installing.offer}
      <button class="button primary" onclick={install}>{pocketWords("install")}</button>
    {:else}
      <p class="soft">{pocketWords("how-to-install")}</p>
    {/if}
  {/if}
  <div class="row">
    <button class="button grow" data-action="save-games" onclick={saveGames}>{pocketWords("save-games")}</button>
    <button class="button grow" onclick={() => picker.click()}>{pocketWords("restore-games")}</button>
  </div>
  <input bind:this={picker} type="file" hidden data-action="restore-games" onchange={restore} />
</section>
<details class="panel">
  <summary>{pocketWords("other-devices")}</summary>
  <p>{sentence(pocketMessage("needs-server"))}</p>
</details>
<a class="button" href="licences.txt">{pocketWords("licences")}</a>

<style>
  summary {
    font-weight: 600;
    line-height: 28px;
    cursor: pointer;
  }
</style>
