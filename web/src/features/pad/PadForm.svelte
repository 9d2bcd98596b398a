<script lang="ts">
import { untrack } from "svelte";
import { FACTS } from "../../api/facts";
import Chooser from "../../shared/rules/Chooser.svelte";
import { Chosen, chosen as forTables } from "../../shared/rules/chosen.svelte";
import { padTerms } from "../../shared/rules/words";
import { store } from "../../store/store";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { AppError } from "../../ui/errors";
import Icon from "../../ui/Icon.svelte";
import Name from "../../ui/Name.svelte";
import { padWords } from "../../words/pad";
import { isolated, labelsFor } from "../../words/players";
import { mayWrite } from "./model/candidates";
import { type MyPad, startPad } from "./model/pads";
import { isMember, type Player } from "./model/players";
import PlayerPicker from "./PlayerPicker.svelte";

/** Who plays on a new pad, and what. */
type Props = { pads: MyPad[]; candidates: Player[]; club?: string };
let { pads, candidates, club }: Props = $props();
/** Pads store their own choice of rules, so that it does not change the next computer game. */
const chosen = new Chosen(store.padChoice, forTables.choice);
const [repeating, starting] = [new Attempt(), new Attempt()];
let players = $state.raw<Player[]>([]);
let picker = $state<PlayerPicker>();
const labels = $derived(labelsFor(players.map(({ name }) => name)));

const last = $derived.by(() => {
  const pad = pads.find((each) => mayWrite(each.pad) && each.club === (club ?? null));
  if (!pad) return null;
  const stillThere = ({ key }: Player) =>
    !club || !isMember(key) || candidates.some((each) => each.key === key);
  const all = pad.players.map((key, seat) => ({ key, name: pad.names[seat] }));
  const began = all.filter((_, seat) => pad.dealt_in[seat] || !pad.left.includes(seat));
  const again = began.filter(stillThere).slice(0, FACTS.most_names);
  return again.length > 1
    ? { players: again, terms: { rules: pad.rules, ...pad.usual_terms } }
    : null;
});
/** Until something is changed, the one thing to do is to play as last time. */
let changed = $state(untrack(() => !last));

function seat(all: Player[]) {
  [players, changed] = [all, true];
  starting.clear();
}

function remove(player: Player) {
  seat(players.filter((other) => other !== player));
  guardTaps();
}

function start(event: SubmitEvent) {
  event.preventDefault();
  if (picker?.add() === false) return;
  void starting.run(async () => {
    if (players.length < 2) throw new AppError({ key: "pad.two-names", values: {} });
    await startPad(players, chosen.terms, club);
  });
}
</script>

{#if last}
  <button class="button primary again" onclick={() => repeating.run(() => startPad(last.players, last.terms, club))}>
    {padWords("as-last-time")}
    <small>{labelsFor(last.players.map(({ name }) => name)).map(isolated).join(", ")}</small>
    <small>{padTerms(last.terms)}</small>
  </button>
  <ErrorMessage error={repeating.error} />
{/if}
<form class="stack" onsubmit={start} oninput={() => seat(players)}>
  <div class="panel stack">
    <div><h2>{padWords("who-plays")}</h2><small class="soft">{padWords("order", { most: FACTS.most_names })}</small></div>
    {#if players.length < FACTS.most_names}
      <PlayerPicker bind:this={picker} {candidates} taken={players.map(({ key }) => key)} onpick={(player) => seat([...players, player])} />
    {/if}
    {#if players.length}
      <ol class="plain" data-seated>
        {#each players as player, place (player.key)}
          <li class="field">
            <span class="soft">{place + 1}.</span>
            <span class="grow"><Name name={labels[place]} /></span>
            <button type="button" class="button icon" aria-label={padWords("take-off", { name: labels[place] })} onclick={() => remove(player)}><Icon name="close" /></button>
          </li>
        {/each}
      </ol>
    {/if}
  </div>
  <Chooser {chosen} noTerms={{ name: padWords("no-end"), explained: padWords("no-end-explained") }} />
  <div class={["stack", { foot: changed }]}>
    <ErrorMessage error={starting.error} />
    <button class={["button", { primary: changed }]}>{padWords("start")}</button>
  </div>
</form>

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

  li {
    --edge: transparent;
    border-top: 1px solid var(--line);
  }

  /* The rules are usually right as they are, so the start button stays in view without scrolling. */
  .foot {
    position: sticky;
    bottom: max(0.5rem, env(safe-area-inset-bottom));
  }

  form :global(:is(input, select, summary, button)) {
    scroll-margin-bottom: 4rem;
  }
</style>
