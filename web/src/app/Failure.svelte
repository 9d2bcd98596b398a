<script lang="ts">
import { untrack } from "svelte";
import type { Trouble } from "./trouble";

/** Shows a trouble, in view, while it is true. What was being loaded is then tried again. */
let { trouble, retry }: { trouble: Trouble | null; retry?: () => unknown } = $props();
const passed = $derived(trouble?.passed);

$effect(() => {
  if (passed) untrack(() => retry?.());
});
</script>

{#if trouble && !passed}
  <p class="error" role="alert" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>{trouble.text}</p>
{/if}

<style>
  p {
    scroll-margin: 1rem;
  }
</style>
