<script lang="ts">
import { t } from "../../words/i18n";
import { sharingWords } from "../../words/sharing";

/** What lets other devices in: a whole command after `./play`, and an option after `serve`. */
let { remedy }: { remedy: string } = $props();
</script>

{#if remedy.endsWith("--lan")}
  <p class="error">{t("loopback")} <code>{remedy}</code></p>
  <p class="soft">{sharingWords("far-away")} <code>{remedy.replace(/--lan$/, "--share")}</code></p>
{:else}
  <p class="error">{sharingWords("serve-others")} <code>{remedy}</code></p>
{/if}

<style>
  code {
    white-space: nowrap;
  }
</style>
