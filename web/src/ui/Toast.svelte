<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../words/i18n";
import Icon from "./Icon.svelte";

/** News that floats over the page. With `onclose` it is an alert, and stays until dismissed. */
let {
  text,
  onclose,
  children,
  ...marks
}: { text: string; onclose?: () => void; children?: Snippet; [mark: `data-${string}`]: unknown } =
  $props();
</script>

<div class="paper" role={onclose ? "alert" : "status"} {...marks}>
  <div class="stack"><p>{text}</p>{@render children?.()}</div>
  {#if onclose}
    <button class="button icon" aria-label={t("close")} onclick={onclose}><Icon name="close" /></button>
  {/if}
</div>

<style>
  [role] {
    position: fixed;
    top: 60px;
    left: 50%;
    z-index: 20;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    width: max-content;
    max-width: min(92vw, 30rem);
    padding: 0.5rem 0.9rem;
    border: 1px solid var(--edge);
    border-radius: 12px;
    background: var(--panel);
    color: var(--text);
    box-shadow: var(--shadow);
    translate: -50%;
  }

  /* Sideways, the piles are on the right. */
  @media (max-height: 500px) and (orientation: landscape) {
    [role] {
      left: 36%;
      max-width: 68vw;
    }
  }
</style>
