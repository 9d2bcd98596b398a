<script lang="ts">
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { AppError } from "../../ui/errors";
import { message, t } from "../../words/i18n";
import { LONGEST_NAME, tidyName } from "./choice";
import type { Chosen } from "./chosen.svelte";

/** Keeps the choice under a name, unless `reportValidity` points at a faulty field. */
type Props = { chosen: Chosen; typed: string; reportValidity: () => boolean };
let { chosen, typed = $bindable(), reportValidity }: Props = $props();
let error = $state.raw<AppError | null>(null);
const name = $derived(tidyName(typed));
const kept = $derived(name !== "" && name === chosen.choice.name);
const taken = $derived(chosen.sets.some((set) => set.name === name));

function keep() {
  error = name ? null : new AppError(message("set-needs-name"));
  if (!name || !reportValidity()) return;
  chosen.keep({ ...chosen.choice, name });
  guardTaps();
}

/** Enter would otherwise send the form that this is part of. */
function onkeydown(event: KeyboardEvent) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  keep();
}
</script>

<svelte:document onsubmitcapture={() => name && !kept && keep()} />

<p class="soft">{t("set-explained")}</p>
<div class="row">
  <input
    class="grow"
    type="text"
    maxlength={LONGEST_NAME}
    autocomplete="off"
    placeholder={t("set-name")}
    aria-label={t("set-name")}
    bind:value={typed}
    oninput={() => (error = null)}
    {onkeydown}
  />
  <button type="button" class="button" aria-disabled={kept} aria-live="polite" onclick={keep}>
    {t(kept ? "set-kept" : taken ? "set-replace" : "set-keep")}
  </button>
</div>
<ErrorMessage {error} />

<style>
  p {
    padding-top: 0.65rem;
    border-top: 1px solid var(--line);
  }
</style>
