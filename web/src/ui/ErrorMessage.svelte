<script lang="ts">
import { untrack } from "svelte";
import type { AppError } from "./errors";

/** Shows a error, in view, while it is true. What was being loaded is then tried again. */
let { error, retry }: { error: AppError | null; retry?: () => unknown } = $props();
const passed = $derived(error?.passed);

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
