<script lang="ts">
import { backend } from "../../backend/backend";
import { forgetSeat, tokenFor } from "../../backend/seats";
import { hrefOf } from "../../ui/browser/address";
import { guardTaps } from "../../ui/browser/taps";
import Confirm from "../../ui/dialogs/Confirm.svelte";
import ListRow from "../../ui/ListRow.svelte";
import { t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import { pocketWords } from "../../words/pocket";
import { type MyPad, type PadList } from "./model/pads";
import { playerGroups } from "./model/standings";
import { dayOf, namesOn, wonBy } from "./model/words";
import Standings from "./Standings.svelte";
import WhoIsWho from "./WhoIsWho.svelte";

/** My pads, and the standings that they add up to. */
let { found, onchange }: { found: PadList; onchange: () => Promise<void> } = $props();
type Row = { pad: string; href: string; names: string; note: string; standing: string };

const AT_FIRST = 3;
let shown = $state(AT_FIRST);
let removing = $state.raw<Row | null>(null);

function rowOf(pad: MyPad): Row {
  const [over, count] = [pad.status === "finished", pad.match.played];
  const end = over && count ? wonBy(pad) : "";
  const copy = pad.copy && pocketWords("one-of-copies");
  return {
    pad: pad.pad,
    href: hrefOf(`/p/${pad.pad}${pad.rematch ? "/result" : ""}`),
    names: namesOn(pad).join(", "),
    note: [dayOf(pad), t("terms-deals", { count }), end, copy].filter(Boolean).join(" · "),
    standing: over ? "" : padWords(tokenFor(pad.pad) ? "resume" : "follow"),
  };
}

const rows = $derived([
  ...found.pads.map(rowOf),
  ...found.damaged.map((pad) => ({
    pad,
    href: hrefOf(`/p/${pad}/result`),
    names: padWords("damaged-pad"),
    note: pad,
    standing: "",
  })),
]);

function older() {
  shown *= 5;
  guardTaps();
}

async function remove({ pad }: Row) {
  await backend.device?.erase(pad);
  forgetSeat(pad);
  await onchange();
}
</script>

{#if rows.length}
  <section class="stack" data-pads>
    <h2>{padWords("my-pads")}</h2>
    {#each rows.slice(0, shown) as row (row.pad)}
      <ListRow {...row} onremove={() => (removing = row)} />
    {/each}
    {#if rows.length > shown}<button class="button" onclick={older}>{padWords("older-pads")}</button>{/if}
    <WhoIsWho pads={found.pads} {onchange} />
    {#each playerGroups(found.pads) as group}
      <details class="panel">
        <summary class="name"><b>{padWords("standings")}:</b> {group.standings.map(({ name }) => name).join(", ")}</summary>
        <Standings {group} />
      </details>
    {/each}
  </section>
{/if}

{#if removing}
  {const row = $derived(removing)}
  <Confirm title={padWords("remove-question")} yes={t("remove")} no={t("keep-game")} action={() => remove(row)} onclose={() => (removing = null)}>
    <p class="name"><b>{row.names}</b></p>
    <p>{padWords(backend.device ? "remove-erases" : "remove-explained")}</p>
  </Confirm>
{/if}

<style>
  details {
    padding: 0 0.9rem;
  }

  details[open] {
    padding-bottom: 0.6rem;
  }

  summary {
    line-height: 44px;
    cursor: pointer;
  }
</style>
