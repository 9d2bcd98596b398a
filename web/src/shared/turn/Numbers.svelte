<script lang="ts">
import type { Snippet } from "svelte";
import Prose from "../../cards/Prose.svelte";
import { t } from "../../words/i18n";

/** The numbers behind the coach's sentence, for those who ask. */
let { lines, children }: { lines: string[]; children?: Snippet } = $props();
</script>

{#if lines.length || children}
  <details data-numbers>
    <summary>{t("numbers")}</summary>
    <ul>
      {#each lines as text}<li><Prose {text} /></li>{/each}
    </ul>
    {@render children?.()}
  </details>
{/if}

<style>
  details {
    font-size: 0.875rem;
    line-height: 1.35;
  }

  summary {
    color: var(--soft);
  }

  ul {
    display: grid;
    gap: 0.3rem;
    margin: 0 0 0.3rem;
    padding-left: 1.1rem;
  }
</style>
