<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { sentence } from "../app/i18n";
import { restoreGames, saveGames, type Tally } from "./files";
import { askToKeep, install, installing } from "./installing.svelte";
import { offline } from "./offline.svelte";
import { pocketMessage, pocketWords } from "./words";

let { onrestored }: { onrestored: () => void } = $props();
const attempt = new Attempt();
let done = $state.raw<(Tally & { what: "saved" | "restored" }) | null>(null);
let picker: HTMLInputElement;

const run = (what: "saved" | "restored", work: () => Promise<Tally>) =>
  attempt.run(async () => {
    done = null;
    done = { what, ...(await work()) };
  });

async function restore() {
  const file = picker.files?.[0];
  if (!file) return;
  askToKeep();
  await run("restored", () => restoreGames(file));
  picker.value = "";
  onrestored();
}
</script>

<section class="panel stack" aria-busy={attempt.busy}>
  <h2>{pocketWords("on-this-device")}</h2>
  {#if offline.kept !== null}
    <p data-kept={offline.kept}>{pocketWords(offline.kept ? "works-offline" : "needs-connection")}</p>
  {/if}
  {#if !installing.installed}
    <p class="soft">{pocketWords(installing.persistent ? "install-explained" : "may-be-cleared")}</p>
    {#if installing.offer}
      <button class="button primary" onclick={install}>{pocketWords("install")}</button>
    {:else}
      <p class="soft">{pocketWords("how-to-install")}</p>
    {/if}
  {/if}
  <div class="row">
    <button class="button grow" data-action="save-games" onclick={() => run("saved", saveGames)}>{pocketWords("save-games")}</button>
    <button class="button grow" onclick={() => picker.click()}>{pocketWords("restore-games")}</button>
  </div>
  <input bind:this={picker} type="file" hidden data-action="restore-games" onchange={restore} />
  {#if done}
    <p role="status">
      {pocketWords(done.what, { count: done.games })}
      {#if done.damaged}{pocketWords("left-out", { count: done.damaged })}{/if}
    </p>
  {/if}
  <Failure trouble={attempt.trouble} />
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
