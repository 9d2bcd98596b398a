<script lang="ts">
import { FACTS } from "../../api/facts";
import type { Pad } from "../../api/types";
import { Attempt } from "../../ui/attempt.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Loading from "../../ui/Loading.svelte";
import Name from "../../ui/Name.svelte";
import { t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import { seatsIn } from "./entry/entering.svelte";
import { candidates } from "./model/candidates";
import type { LivePad } from "./model/live-pad.svelte";
import { myPads } from "./model/pads";
import type { Player } from "./model/players";
import { namesOn, outWords } from "./model/words";
import PlayerPicker from "./PlayerPicker.svelte";

/** Who is on the pad. Each change is sent by itself, so it undoes none that another phone made. */
let { session, pad, onclose }: { session: LivePad; pad: Pad; onclose: () => void } = $props();
const attempt = new Attempt();
/** A seat, or the place after the last for someone who joins. */
let seat = $state<number>();
let picking = $state(false);
let name = $state("");
let joining = $state(false);

const names = $derived(namesOn(pad));
const goesOn = $derived(pad.status !== "finished");
const hasRoom = $derived(
  names.length - pad.score.out.length < FACTS.most_names && names.length < FACTS.most_seats,
);
const title = $derived(joining ? padWords("someone-joins") : (names[seat ?? -1] ?? t("players")));
const club = $derived(pad.club);

const change = (work: () => Promise<void>) => attempt.run(() => work().then(onclose));

function show(chosen: number) {
  [seat, name] = [chosen, pad.names[chosen]];
}

function rename(event: SubmitEvent, seat: number) {
  event.preventDefault();
  void change(() => session.write("amend_seat", { seat, name, player: null }));
}

const pick = (seat: number, { key: player, name }: Player) =>
  change(() => session.write(joining ? "join_pad" : "amend_seat", { seat, name, player }));
</script>

{#key `${seat} ${picking}`}
  <Dialog {title} {onclose}>
    {#if seat === undefined}
      {#each names as label, place}
        <button class="button field" data-player={place} onclick={() => show(place)}><Name name={label} /><small class="soft">{outWords(pad, place)}</small></button>
      {/each}
      {#if goesOn && hasRoom}
        <button class="button primary" onclick={() => ([seat, picking, joining] = [names.length, true, true])}>{padWords("someone-joins")}</button>
      {/if}
      <label class="field">
        {padWords("first-dealer")}
        <select class="name" bind:value={() => pad.first_dealer, (seat) => attempt.run(() => session.write("set_first_dealer", { seat }))}>
          {#each seatsIn(pad, 1) as first}<option value={first}>{names[first]}</option>{/each}
        </select>
      </label>
    {:else if picking}
      {const at = $derived(seat)}
      <p class="soft">{padWords(joining ? "join-explained" : "who-is-it")}</p>
      <Loading load={async () => candidates((await myPads()).pads, club)}>
        {#snippet children(known)}
          <PlayerPicker candidates={known} taken={pad.players} onpick={(player) => pick(at, player)} />
        {/snippet}
      </Loading>
    {:else}
      {const at = $derived(seat)}
      {#if goesOn && !pad.left.includes(at)}
        <button class="button primary" onclick={() => change(() => session.write("leave_pad", { seat: at }))}>{padWords("goes-home")}</button>
        <p class="soft">{padWords("leave-explained")}</p>
      {/if}
      <form class="field" onsubmit={(event) => rename(event, at)} oninput={() => attempt.clear()}>
        <input class="grow" type="text" required autocomplete="off" bind:value={name} aria-label={padWords("name")} />
        <button class="button">{padWords("rename")}</button>
      </form>
      <button class="button" onclick={() => (picking = true)}>{padWords("is-someone-else")}</button>
    {/if}
    <ErrorMessage error={attempt.error} />
  </Dialog>
{/key}

<style>
  button.field {
    justify-content: space-between;
  }
</style>
