<script lang="ts" module>
export type Part =
  "menu" | "meld" | "share" | "text" | "csv" | "players" | "terms" | "writer" | "undo" | "end";
</script>

<script lang="ts">
import { untrack } from "svelte";
import { Attempt } from "../../ui/attempt.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import { download } from "../../ui/dialogs/download";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { t } from "../../words/i18n";
import { settings } from "../../store/settings.svelte";
import TryIt from "../../shared/rules/TryIt.svelte";
import { ask } from "../../backend/ask";
import { backend } from "../../backend/backend";
import type { Pad, Question } from "../../api/types";
import SharedLink from "../../shared/sharing/SharedLink.svelte";
import CopyField from "../../ui/CopyField.svelte";
import type { LivePad } from "./model/live-pad.svelte";
import { dealInWords, sheetAsText, stepInWords, termsOn } from "./model/words";
import { padTerms } from "../../shared/rules/words";
import { padWords } from "../../words/pad";

/** A pad's menu, and its simple dialogs. */
type Props = { session: LivePad; pad: Pad; part: Part | null };
let { session, pad, part = $bindable() }: Props = $props();
const attempt = new Attempt();
/** The pad as it was when the menu opened, so that Undo cannot remove what came later. */
const shown = untrack(() => pad);
let separator = $state(padWords("separator") as Question<"pad_as_csv">["separator"]);

const change = (work: () => Promise<void>) =>
  attempt.run(async () => {
    await work();
    part = null;
  });

const undo = () => change(() => session.write("undo_step", { step: shown.steps, version: shown.version }));
const end = () => change(() => session.write("close_pad", { closed: true }));

const saveCsv = () =>
  attempt.run(async () => {
    const { file } = await ask("pad_as_csv", { pad: pad.pad, language: settings.language, separator });
    // Swedish writes a date as ISO does, and this is the local one.
    const day = new Date(pad.started * 1000).toLocaleDateString("sv");
    await download(`kalooki-${day}.csv`, file, "text/csv");
  });
</script>

{#snippet leadsTo(next: Part)}
  <button class="button grow" onclick={() => (part = next)}>{padWords(next)}</button>
{/snippet}

{#key part}
  <Dialog title={padWords(part ?? "menu")} onclose={() => (part = null)}>
    {#if part === "menu"}
      <p class="soft">{padTerms(termsOn(pad), Infinity)}</p>
      {#if session.token}
        {@render leadsTo("terms")}
        {#if !backend.device}{@render leadsTo("writer")}{/if}
        {#if pad.status !== "finished"}{@render leadsTo("end")}{/if}
      {/if}
      <a class="button" href="/pad">{padWords("new")}</a>
    {:else if part === "meld"}
      <TryIt rules={pad.rules} bare />
    {:else if part === "share"}
      {#if !backend.device}
        <SharedLink load={() => ask("invitation", { table: pad.pad })} label={padWords("link")} explained={padWords("link-explained")} />
      {/if}
      <div class="row">{@render leadsTo("text")}{@render leadsTo("csv")}</div>
    {:else if part === "writer"}
      <SharedLink load={() => ask("invitation_to_write", { pad: pad.pad, token: session.token ?? "" })} label={padWords(part)} explained={padWords("writer-explained")} />
    {:else if part === "text"}
      <div class="text"><CopyField text={sheetAsText(pad)} label={padWords(part)} /></div>
    {:else if part === "csv"}
      <label class="field">
        <span>{padWords("columns")}<small class="soft">{padWords("columns-explained")}</small></span>
        <select bind:value={separator}>
          <option value=",">{padWords("commas")}</option>
          <option value=";">{padWords("semicolons")}</option>
        </select>
      </label>
      <button class="button primary" onclick={saveCsv}>{padWords("save-csv")}</button>
    {:else if part === "undo" && shown.to_undo}
      {const result = shown.results[shown.to_undo.number - 1]}
      <p><b>{stepInWords(shown.to_undo)}</b><br />{result ? dealInWords(shown, result) : ""}</p>
      <div class="row">
        <button class="button grow" onclick={() => (part = null)}>{t("keep-game")}</button>
        <button class="button primary grow" onclick={undo}>{t("undo")}</button>
      </div>
    {:else if part === "end"}
      <p>{padWords("end-explained")}</p>
      <button class="button primary" onclick={end}>{padWords(part)}</button>
    {/if}
    <ErrorMessage error={attempt.error} />
  </Dialog>
{/key}

<style>
  .text :global(textarea) {
    height: 50vh;
  }
</style>
