<script lang="ts">
import { ask } from "../../backend/ask";
import { backend } from "../../backend/backend";
import { hrefOf } from "../../ui/browser/address";
import { guardTaps } from "../../ui/browser/taps";
import CopyField from "../../ui/CopyField.svelte";
import Loading from "../../ui/Loading.svelte";
import { t } from "../../words/i18n";
import Remedy from "../sharing/Remedy.svelte";
import type { Choice } from "./choice";
import type { Chosen } from "./chosen.svelte";
import { placeOfSet } from "./link";

/** What can be done with a kept set: send it, or remove it. */
let { chosen, set }: { chosen: Chosen; set: Choice } = $props();

const load = async () =>
  backend.device ? { url: location.origin + location.pathname, remedy: null } : ask("address", {});

function remove() {
  chosen.forget(set);
  guardTaps();
}
</script>

<section class="panel stack">
  <div class="field">
    <h2><bdi>{set.name}</bdi></h2>
    <button type="button" class="button" onclick={remove}>{t("remove")}</button>
  </div>
  <p class="soft">{t("set-link-explained")}</p>
  <Loading {load}>
    {#snippet children({ url, remedy })}
      {#if remedy}<Remedy {remedy} />{/if}
      <CopyField url={url + hrefOf(placeOfSet(set))} label={t("set-link")} />
    {/snippet}
  </Loading>
</section>

<style>
  button {
    flex: none;
  }
</style>
