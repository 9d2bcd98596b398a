<script lang="ts">
import type { Shapes } from "../../api/types";
import { t } from "../../words/i18n";
import { sharingWords } from "../../words/sharing";

/** How to start the server so that other devices can reach it. */
let { remedy }: { remedy: Shapes["Remedy"] } = $props();
</script>

{#if remedy.command}
  <p class="error">{t("loopback")} <code>{remedy.command} --lan</code></p>
  <p class="soft">{sharingWords("far-away")} <code>{remedy.command} --share</code></p>
{:else}
  <p class="error">{sharingWords("serve-others")} <code>--host 0.0.0.0</code></p>
{/if}

<style>
  code {
    white-space: nowrap;
  }
</style>
