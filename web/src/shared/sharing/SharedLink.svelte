<script lang="ts">
import type { Shapes } from "../../api/types";
import CopyField from "../../ui/CopyField.svelte";
import Loading from "../../ui/Loading.svelte";
import { t } from "../../words/i18n";
import { sharingWords } from "../../words/sharing";
import Remedy from "./Remedy.svelte";
import { tunnel } from "./tunnel.svelte";

/** A link for another device, with what it takes for that device to reach this server. */
type Props = { load: () => Promise<Shapes["Link"]>; label: string; explained: string };
let { load, label, explained }: Props = $props();
</script>

{#key tunnel.url}
  <Loading {load}>
    {#snippet children({ url, qr, code, remedy, shared, tunnel: address })}
      <p class="soft">{explained}</p>
      {#if shared}
        <p class={address ? "soft" : "error"}>{sharingWords(address ? "through-tunnel" : "tunnel-down")}</p>
      {:else if remedy}
        <Remedy {remedy} />
      {/if}
      {#if !(shared && remedy)}
        <CopyField {url} qr={remedy ? "" : qr} {label} />
      {/if}
      {#if code}<p>{t("or-code")} <b data-code>{code.slice(0, 3)} {code.slice(3)}</b></p>{/if}
    {/snippet}
  </Loading>
{/key}

<style>
  b {
    font-size: 1.4rem;
    letter-spacing: 0.1em;
  }
</style>
