<script lang="ts">
import type { Session } from "../../backend/session";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import { t } from "../../words/i18n";
import EndMatch from "./EndMatch.svelte";

/** For someone who is out of a match that nobody else is playing on. */
let { session }: { session: Session } = $props();
let asking = $state(false);
</script>

<button class="button primary grow" onclick={() => (asking = true)}>{t("end-match")}</button>
{#if asking}
  <Dialog title={t("end-match")} onclose={() => (asking = false)}>
    <EndMatch {session} onclose={() => (asking = false)} />
  </Dialog>
{/if}
