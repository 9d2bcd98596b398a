<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../../words/i18n";
import { Attempt } from "../attempt.svelte";
import ErrorMessage from "../ErrorMessage.svelte";
import Dialog from "./Dialog.svelte";

/** Asks before something that cannot be undone, and closes once that is done. */
type Props = {
  title: string;
  yes: string;
  no?: string;
  action: () => Promise<unknown>;
  onclose: () => void;
  children: Snippet;
};
let { title, yes, no = t("cancel"), action, onclose, children }: Props = $props();
const attempt = new Attempt();
</script>

<Dialog {title} {onclose}>
  {@render children()}
  <ErrorMessage error={attempt.error} />
  <div class="row">
    <button class="button grow" onclick={onclose}>{no}</button>
    <button class="button primary grow" aria-busy={attempt.busy} onclick={() => attempt.run(() => action().then(onclose))}>{yes}</button>
  </div>
</Dialog>
