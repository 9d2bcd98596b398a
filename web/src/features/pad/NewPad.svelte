<script lang="ts">
import Loading from "../../ui/Loading.svelte";
import Page from "../../ui/page/Page.svelte";
import { padWords } from "../../words/pad";
import MyPads from "./MyPads.svelte";
import { candidates } from "./model/candidates";
import { myPads, type PadList } from "./model/pads";
import type { Player } from "./model/players";
import PadForm from "./PadForm.svelte";

let { club }: { club?: string } = $props();
let found = $state.raw<PadList>({ pads: [], damaged: [] });
let known = $state.raw<Player[]>([]);

async function list() {
  const listed = await myPads();
  [found, known] = [listed, await candidates(listed.pads, club)];
}
</script>

<Page title={padWords("new")}>
  <hgroup><h1>{padWords("new")}</h1><p class="soft">{padWords("explained")}</p></hgroup>
  <Loading load={list}>
    {#snippet children()}
      <PadForm pads={found.pads} candidates={known} {club} />
      {#if !club}<MyPads {found} onchange={list} />{/if}
    {/snippet}
  </Loading>
</Page>
