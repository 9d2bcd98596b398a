<script lang="ts">
import type { Snippet } from "svelte";

/** The keys go under what is being entered, or beside it on a phone that lies on its side. */
let { children, keys }: { children: Snippet; keys: Snippet } = $props();
</script>

<div class="stack whole">
  <div class="stack">{@render children()}</div>
  {@render keys()}
</div>

<style>
  .stack {
    gap: 0.5rem;
  }

  @media (max-height: 500px) and (orientation: landscape) {
    .whole {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .stack .stack {
      gap: 0.3rem;
    }
  }
</style>
