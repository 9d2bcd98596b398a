<script lang="ts">
import { t } from "../app/i18n";

let { url, qr = "", label }: { url: string; qr?: string; label: string } = $props();
let field: HTMLInputElement;
let copied = $state(false);

async function copy() {
  field.select();
  try {
    await navigator.clipboard.writeText(url);
    copied = true;
  } catch {
    // Over plain HTTP there is no clipboard object, but the older command still works.
    copied = document.execCommand("copy");
  }
}
</script>

{#if qr}<img src={qr} alt={t("qr")} width="168" height="168" />{/if}
<div class="row">
  <input bind:this={field} class="grow" type="text" readonly value={url} aria-label={label} />
  <button type="button" class="button" onclick={copy} aria-live="polite">{t(copied ? "copied" : "copy")}</button>
  {#if "share" in navigator}
    <button type="button" class="button" onclick={() => navigator.share({ url }).catch(() => {})}>{t("share")}</button>
  {/if}
</div>

<style>
  img {
    justify-self: center;
    border-radius: 8px;
  }
</style>
