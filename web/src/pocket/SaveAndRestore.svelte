<script lang="ts">
import { sentence } from "../words/i18n";
import { pocketMessage, pocketWords } from "../words/pocket";
import { restoreGames, saveGames, transferring } from "./files.svelte";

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
