<script lang="ts">
import { ask } from "../../backend/ask";
import CopyField from "../../ui/CopyField.svelte";
import Loading from "../../ui/Loading.svelte";
import { t } from "../../words/i18n";
import { sharingWords } from "../../words/sharing";
import { tunnel } from "./tunnel.svelte";

/** How another device reaches a table or a pad: with a `token`, as its holder. */
type Props = { table: string; token: string | null; label: string; explained: string };
let { table, token, label, explained }: Props = $props();
const load = () => ask("link", { table, token });
</script>

{#key tunnel.url}
  <Loading {load}>
    {#snippet children({ url, qr, code, remedy, shared, tunnel: address })}
      <p class="soft">{explained}</p>
      {#if shared}
        <p class={address ? "soft" : "error"}>{sharingWords(address ? "through-tunnel" : "tunnel-down")}</p>
      {:else if remedy}
        <p class="error">{t("loopback")} <code>{remedy}</code></p>
        <p class="soft">{sharingWords("far-away")} <code>{remedy.replace(/--lan$/, "--share")}</code></p>
      {/if}
      {#if !(shared && remedy)}
        <CopyField {url} qr={remedy ? "" : qr} {label} />
      {/if}
      {#if code && token === null}<p>{t("code")}: <b data-code>{code.slice(0, 3)} {code.slice(3)}</b></p>{/if}
    {/snippet}
  </Loading>
{/key}

<style>
  code {
    white-space: nowrap;
  }

  b {
    font-size: 1.4rem;
    letter-spacing: 0.1em;
  }
</style>
