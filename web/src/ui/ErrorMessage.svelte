<script lang="ts">
import { untrack } from "svelte";
import type { AppError } from "./errors";

/** Shows an error and scrolls to it. Once an outage ends, it hides the error and calls `retry`. */
let { error, retry }: { error: AppError | null; retry?: () => unknown } = $props();
const passed = $derived(error?.resolved);

$effect(() => {
  if (passed) untrack(() => retry?.());
});
</script>

{#if error && !passed}
  <p class="error" role="alert" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>{error.text}</p>
{/if}

<style>
  p {
    scroll-margin: 1rem;
  }
</style>
