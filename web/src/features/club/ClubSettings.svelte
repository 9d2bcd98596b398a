<script lang="ts">
import { untrack } from "svelte";
import { askWithRetry } from "../../backend/ask";
import Chooser from "../../shared/rules/Chooser.svelte";
import { Chosen } from "../../shared/rules/chosen.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { clubWords } from "../../words/club";
import { meWords } from "../../words/me";
import type { Club } from "./clubs.svelte";

/** The club's name, and the game that Play starts. */
let { club, onclose }: { club: Club; onclose: () => void } = $props();
const chosen = untrack(() => new Chosen(null, { ...club.game, name: "" }));
const attempt = new Attempt();
let name = $state(untrack(() => club.name));

function save(event: SubmitEvent) {
  event.preventDefault();
  void attempt.run(() =>
    askWithRetry("describe_club", { club: club.club, name, ...chosen.terms }).then(onclose),
  );
}
</script>

<form class="stack" onsubmit={save} oninput={() => attempt.clear()}>
  <label class="stack">{clubWords("name")}<input type="text" bind:value={name} required autocomplete="off" /></label>
  <Chooser {chosen} />
  <ErrorMessage error={attempt.error} />
  <button class="button primary">{meWords("save")}</button>
</form>
