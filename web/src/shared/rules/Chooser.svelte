<script lang="ts">
import { untrack } from "svelte";
import { PRESETS } from "../../api/facts";
import { ruleWords, t } from "../../words/i18n";
import { brief, type Choice, isValid, nearest, suggested } from "./choice";
import { type Chosen, chosen as forTables } from "./chosen.svelte";
import HouseRules from "./HouseRules.svelte";
import MatchFields, { matchFieldsOf, termsIn } from "./MatchFields.svelte";
import SavedRules from "./SavedRules.svelte";
import SaveRules from "./SaveRules.svelte";
import { described, matchWords, presetName } from "./words";

/** The part of a form that chooses the game. Whatever is valid is remembered at once. */
type Props = { chosen?: Chosen; noTerms?: { name: string; explained: string } };
/** `noTerms` labels a match with neither deals nor a limit: on a pad, that is endless. */
let { chosen = forTables, noTerms }: Props = $props();

const fieldsOf = (choice: Choice) => ({ rules: { ...choice.rules }, ...matchFieldsOf(choice) });

let fields = $state(untrack(() => fieldsOf(chosen.choice)));
let typedName = $state(untrack(() => chosen.choice.name));
let root: HTMLElement;
let beforeTyping: Choice | undefined;
const { name, rules } = $derived(chosen.choice);
const one = $derived(noTerms ?? { name: t("match-one"), explained: t("match-one-explained") });
const near = $derived(nearest(rules));

function show(choice: Choice) {
  [fields, typedName] = [fieldsOf(choice), choice.name];
}

function pick(choice: Choice) {
  chosen.choose(choice);
  show(choice);
}

$effect(() => chosen.follow(show));

$effect(() => {
  const { match } = fields;
  const typed: Choice = { name: "", rules: { ...fields.rules }, ...termsIn(fields) };
  untrack(() => {
    const [now, before] = [typed, { ...chosen.choice, name: "" }].map(brief);
    // The digits on the way to a number that is not allowed were never meant.
    const isWhole = (match === "one" || fields[match]) && isValid(typed);
    if (!isWhole && beforeTyping) chosen.choose(beforeTyping);
    else if (isWhole && JSON.stringify(now) !== JSON.stringify(before)) chosen.choose(typed);
  });
});

const reportValidity = () =>
  [...root.querySelectorAll("input")].every((input) => input.reportValidity());
</script>

<div class="stack" bind:this={root} onfocusin={() => (beforeTyping = chosen.choice)}>
  <fieldset class="panel stack" aria-label={t("choose-game")}>
    {#each PRESETS as preset}
      <label class="field">
        <span>
          <b>{presetName(preset.rules)}</b>
          <small class="soft">
            {ruleWords(`preset.${preset.name}.explained`)}
            {matchWords(suggested(preset)) || one.name}.
          </small>
        </span>
        <input
          type="radio"
          name="game"
          checked={!name && near.preset === preset}
          onchange={() => pick(suggested(preset))}
        />
      </label>
    {/each}
    {#each chosen.sets as set}
      <label class="field">
        <span class="grow"><b><bdi>{set.name}</bdi></b><small class="soft">{described(set, 3, one.name)}</small></span>
        <input type="radio" name="game" checked={name === set.name} onchange={() => pick(set)} />
      </label>
    {/each}
  </fieldset>
  <div class="panel stack">
    <MatchFields bind:fields {one} />
  </div>
  <details class="panel">
    <summary>{t("house-rules")} {#if near.changed.length}<span class="soft">· {t("terms-changes", { count: near.changed.length })}</span>{/if}</summary>
    <div class="stack">
      <HouseRules bind:rules={fields.rules} />
      <SaveRules {chosen} bind:typed={typedName} {reportValidity} />
    </div>
  </details>
  {#if name}{#key chosen.choice}<SavedRules {chosen} set={chosen.choice} />{/key}{/if}
</div>

<style>
  div :global([type="number"]) {
    flex: none;
    width: 5.5rem;
  }

  summary {
    font-weight: 600;
    line-height: 28px;
    cursor: pointer;
  }
</style>
