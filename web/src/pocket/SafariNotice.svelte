<script lang="ts">
import { allHeld } from "../app/seats";
import { hasTouchScreen, isWebKit } from "../platform/browser";
import { installing } from "./installing.svelte";
import { pocketWords } from "./words";
</script>

<!-- It stands first on the home page, to be read before there is anything to lose. -->
{#if isWebKit() && !installing.installed}
  <p class="panel" data-seven-days>
    <b>{pocketWords("seven-days")}</b>
    {pocketWords(hasTouchScreen() ? "install-on-ios" : "install-on-mac")}
    {#if allHeld().length}{pocketWords("move-games")}{/if}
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
