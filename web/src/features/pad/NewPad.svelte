<script lang="ts">
import { FACTS } from "../../api/facts";
import Chooser from "../../shared/rules/Chooser.svelte";
import { Chosen, chosen as forTables } from "../../shared/rules/chosen.svelte";
import { padTerms } from "../../shared/rules/words";
import { settings } from "../../store/settings.svelte";
import { store } from "../../store/store";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { AppError } from "../../ui/errors";
import Page from "../../ui/Page.svelte";
import { padWords } from "../../words/pad";
import MyPads from "./MyPads.svelte";
import { lastCompany, startPad } from "./pads";

let { club }: { club?: string } = $props();
/** Pads store their own choice of rules, so that it does not change the next computer game. */
const chosen = new Chosen(store.padChoice, forTables.choice);
const last = lastCompany();
/** Until something is changed, the one thing to do is to play as last time. */
let changed = $state(!last);
const [repeating, starting] = [new Attempt(), new Attempt()];
const typed = $state(
  Array.from(
    { length: FACTS.most_names },
    (_, seat) => (last?.names ?? [settings.name])[seat] ?? "",
  ),
);
const names = $derived(typed.map((name) => name.trim()).filter(Boolean));
/** One spare name field is always shown. The count never falls, so none vanishes while typing. */
let fields = 2;
const shown = $derived.by(() => {
  fields = Math.max(fields, ...typed.map((name, seat) => (name.trim() ? seat + 2 : 0)));
  return Math.min(fields, typed.length);
});

function oninput() {
  changed = true;
  starting.clear();
}

function start(event: SubmitEvent) {
  event.preventDefault();
  void starting.run(async () => {
    if (names.length < 2) throw new AppError({ key: "pad.two-names", values: {} });
    await startPad(names, chosen.terms, club);
  });
}

/** A phone's Enter leads to the next name, where it would otherwise start with too few. */
function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const { nextElementSibling: next } = event.currentTarget;
  if (next instanceof HTMLInputElement) next.focus();
  else event.currentTarget.blur();
}
</script>

<Page title={padWords("new")}>
  <hgroup><h1>{padWords("new")}</h1><p class="soft">{padWords("explained")}</p></hgroup>
  {#if last}
    <button class="button primary again" onclick={() => repeating.run(() => startPad(last.names, last.terms, club))}>
      {padWords("as-last-time")}
      <small>{last.names.join(", ")}</small>
      <small>{padTerms(last.terms)}</small>
    </button>
    <ErrorMessage error={repeating.error} />
  {/if}
  <form class="stack" onsubmit={start} {oninput}>
    <div class="panel stack">
      <div><h2>{padWords(last ? "or-others" : "who-plays")}</h2><small class="soft">{padWords("order", { most: FACTS.most_names })}</small></div>
      {#each { length: shown }, seat}
        {const label = $derived(padWords("player", { number: seat + 1 }))}
        <input
          type="text"
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="next"
          placeholder={label}
          aria-label={label}
          bind:value={typed[seat]}
          {onkeydown}
        />
      {/each}
    </div>
    <Chooser {chosen} noTerms={{ name: padWords("no-end"), explained: padWords("no-end-explained") }} />
    <div class={["stack", { foot: changed }]}>
      <ErrorMessage error={starting.error} />
      <button class={["button", { primary: changed }]}>{padWords("start")}</button>
    </div>
  </form>
  {#if !club}<MyPads />{/if}
</Page>

<style>
  .again {
    display: grid;
    gap: 0.2rem;
    padding: 0.7rem;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }

  .again small {
    font-size: 0.88rem;
    font-weight: 400;
  }

  /* The rules are usually right as they are, so the way on must not be below them. */
  .foot {
    position: sticky;
    bottom: max(0.5rem, env(safe-area-inset-bottom));
  }

  form :global(:is(input, select, summary, button)) {
    scroll-margin-bottom: 4rem;
  }
</style>
