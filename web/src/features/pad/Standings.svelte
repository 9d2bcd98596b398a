<script lang="ts">
import Name from "../../ui/Name.svelte";
import { decimal, figure, t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import type { PlayerGroup } from "./model/standings";

let { group }: { group: PlayerGroup } = $props();
</script>

<table class="figures" data-standings>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t("players")}</span></th>
      {#each [padWords("matches"), t("all-wins"), padWords("mean-place"), padWords("points")] as heading}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each group.standings as { name, matches, wins, meanPlace, points }}
      <tr>
        <th scope="row"><Name {name} /></th>
        <td>{matches}</td>
        <td><b>{wins}</b></td>
        <td>{decimal(meanPlace)}</td>
        <td>{figure(points)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  /* The name gets what the numbers leave. */
  tbody th {
    max-width: 0;
  }

  thead tr th {
    padding-left: 0.55rem;
    font-size: 0.68rem;
    font-weight: 400;
  }
</style>
