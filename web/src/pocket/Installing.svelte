<script lang="ts">
import { isWebKit } from "../ui/browser/detection";
import { pocketWords } from "../words/pocket";
import { install, installing } from "./installing.svelte";
import { offline } from "./offline.svelte";
</script>

<section class="stack soft">
  {#if offline.kept !== null}
    <p data-kept={offline.kept}>{pocketWords(offline.kept ? "works-offline" : "needs-connection")}</p>
  {/if}
  <!-- Safari has a notice of its own. -->
  {#if !installing.installed && !isWebKit()}
    <p class="soft">{pocketWords(installing.persistent ? "install-explained" : "may-be-cleared")}</p>
    {#if installing.offer}
      <button class="button" onclick={install}>{pocketWords("install")}</button>
    {:else}
      <p class="soft">{pocketWords("how-to-install")}</p>
    {/if}
  {/if}
</section>
