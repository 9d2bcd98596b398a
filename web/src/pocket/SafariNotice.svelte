<script lang="ts">
import { isListed } from "../backend/seats";
import { hasTouchScreen, isWebKit } from "../ui/browser/detection";
import { pocketWords } from "../words/pocket";
import { installing } from "./installing.svelte";
</script>

<!-- It stands first on the home page, to be read before there is anything to lose. -->
{#if isWebKit() && !installing.installed}
  <p class="panel" data-seven-days>
    <b>{pocketWords("seven-days")}</b>
    {pocketWords(hasTouchScreen() ? "install-on-ios" : "install-on-mac")}
    {#if isListed()}{pocketWords("move-games")}{/if}
  </p>
{/if}

<style>
  p {
    padding: 0.5rem 0.8rem;
    background: var(--glow-soft);
    font-size: 0.85rem;
    line-height: 1.3;
  }
</style>
