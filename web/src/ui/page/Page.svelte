<script lang="ts">
import type { Snippet } from "svelte";
import { LANGUAGES } from "../../api/facts";
import { settings } from "../../store/settings.svelte";
import { languageName } from "../../words/catalogues";
import { t } from "../../words/i18n";
import Dialog from "../dialogs/Dialog.svelte";
import Face from "../Face.svelte";
import Icon from "../Icon.svelte";
import icon from "../icon.svg";
import Settings from "./Settings.svelte";

let { title = "", children }: { title?: string; children: Snippet } = $props();
let adjusting = $state(false);
const next = $derived(LANGUAGES[(LANGUAGES.indexOf(settings.language) + 1) % LANGUAGES.length]);

$effect(() => {
  document.title = title ? `${title} · Kalooki` : "Kalooki";
});
</script>

<div class="page">
  <header class="row">
    <a class="grow brand" href="/"><img src={icon} alt="" width="32" height="32" />Kalooki</a>
    <button class="button" lang={next} onclick={() => (settings.language = next)}>{languageName(next)}</button>
    <button class="button icon" data-action="settings" aria-label={t("settings")} onclick={() => (adjusting = true)}>
      <Icon name="settings" />
    </button>
    <a class="button icon" href="/me" aria-label={t("me")}><Face face={settings.face} /></a>
  </header>
  <main class="stack">{@render children()}</main>
</div>

{#if adjusting}
  <Dialog title={t("settings")} onclose={() => (adjusting = false)}><Settings /></Dialog>
{/if}

<style>
  .brand {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 44px;
    color: var(--text);
    font-size: 1.25rem;
    font-weight: 700;
    text-decoration: none;
  }

  header {
    --panel: transparent;
    --edge: transparent;
    gap: 0.35rem;
  }

  main {
    gap: 1rem;
  }
</style>
