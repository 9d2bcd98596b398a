<script lang="ts">
import { guardTaps } from "../../ui/browser/taps";
import { padWords } from "../../words/pad";
import { isolated, labelsFor } from "../../words/players";
import { apartKey, guestKey, type Player, resembles } from "./model/players";

/** One tap for someone who is known, and a name for anyone else. `taken` are keys. */
type Props = { candidates: Player[]; taken: string[]; onpick: (player: Player) => void };
let { candidates, taken, onpick }: Props = $props();
const AT_FIRST = 12;
let typed = $state("");
let alike = $state.raw<Player[]>([]);
let showsAll = $state(false);
let field = $state<HTMLElement>();

const labels = $derived(labelsFor(candidates.map(({ name }) => name)));
const labelOf = (player: Player) => isolated(labels[candidates.indexOf(player)] ?? player.name);
const free = $derived(candidates.filter(({ key }) => !taken.includes(key)));

function pick(player: Player) {
  if (alike.length) guardTaps();
  [typed, alike] = ["", []];
  onpick(player);
}

/** Takes what has been typed. False if a question must be answered first. */
export function add(): boolean {
  const name = typed.trim();
  alike = name ? free.filter((known) => resembles(known.name, name)) : [];
  if (name && !alike.length) pick({ key: guestKey(), name });
  return !alike.length;
}

function onkeydown(event: KeyboardEvent) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  add();
}

/** The next name moves into the place of the one that was tapped. */
function tap(player: Player, { currentTarget, detail }: MouseEvent) {
  guardTaps((currentTarget as Element).parentElement as Element);
  if (!detail) field?.focus();
  onpick(player);
}
</script>

{#if free.length && !alike.length}
  <div class="row" data-known-players>
    {#each free.slice(0, showsAll ? Infinity : AT_FIRST) as player (player.key)}
      <button type="button" class="button" onclick={(event) => tap(player, event)}>{player.face ?? ""} <bdi>{labelOf(player)}</bdi></button>
    {/each}
    {#if free.length > AT_FIRST && !showsAll}
      <button type="button" class="button" onclick={() => (showsAll = true)}>{padWords("more-names")}</button>
    {/if}
  </div>
{/if}
<div class="field" hidden={alike.length > 0}>
  <input
    bind:this={field}
    class="grow"
    type="text"
    autocomplete="off"
    autocapitalize="words"
    enterkeyhint="next"
    placeholder={padWords("new-name")}
    aria-label={padWords("new-name")}
    bind:value={typed}
    {onkeydown}
  />
  <button type="button" class="button" onclick={() => add() && field?.focus()}>{padWords("add")}</button>
</div>
{#if alike.length}
  <div class="stack question" role="alert" tabindex="-1" data-same-person {@attach (box) => box.focus()}>
    <p>{padWords("same-as-before", { name: isolated(typed.trim()) })}</p>
    {#each alike as player (player.key)}
      <button type="button" class="button" onclick={() => pick(player)}>{padWords("yes-it-is", { name: labelOf(player) })}</button>
    {/each}
    <button type="button" class="button" onclick={() => pick({ key: apartKey(), name: typed.trim() })}>{padWords("someone-else")}</button>
  </div>
{/if}

<style>
  .field {
    gap: 0.4rem;
  }

  [hidden] {
    display: none;
  }

  .question {
    scroll-margin-bottom: 4rem;
    padding: 0.6rem;
    border-radius: var(--round);
    background: var(--glow-soft);
  }
</style>
