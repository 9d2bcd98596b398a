<script lang="ts">
import { t } from "../words/i18n";

/** A link, or else a line of `text`, to copy or send. */
type Props = { url?: string; text?: string; qr?: string; label: string };
let { url, text = "", qr = "", label }: Props = $props();
let field = $state<HTMLInputElement | HTMLTextAreaElement>();
let copied = $state(false);

async function copy() {
  field?.select();
  try {
    await navigator.clipboard.writeText(url ?? text);
    copied = true;
  } catch {
    // Over plain HTTP there is no clipboard object, but the older command still works.
    copied = document.execCommand("copy");
  }
}
</script>

{#if qr}<img src={qr} alt={t("qr")} width="168" height="168" />{/if}
<div class="row">
  {#if url}
    <input bind:this={field} class="grow" type="text" readonly value={url} aria-label={label} />
  {:else}
    <textarea bind:this={field} readonly rows="4" value={text} aria-label={label}></textarea>
  {/if}
  <button type="button" class={["button", { grow: !url }]} onclick={copy} aria-live="polite">{t(copied ? "copied" : "copy")}</button>
  {#if "share" in navigator}
    <button type="button" class={["button", { grow: !url }]} onclick={() => navigator.share(url ? { url } : { text }).catch(() => {})}>{t("share")}</button>
  {/if}
</div>

<style>
  img {
    justify-self: center;
    border-radius: 8px;
  }

  textarea {
    width: 100%;
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--page);
    color: inherit;
    font: inherit;
    font-size: 0.9rem;
    line-height: 1.3;
    field-sizing: content;
    resize: none;
  }
</style>
