<script lang="ts">
import { settings } from "../../store/settings.svelte";
import { figure, t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import type { Company } from "./standings";

let { company }: { company: Company } = $props();
const ONE_DIGIT = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
</script>

<table data-standings>
  <thead>
    <tr>
      <th scope="col">{padWords("matches", { count: company.pads.length })}</th>
      {#each [t("all-wins"), padWords("mean-place"), padWords("points")] as heading}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each company.standings as { name, wins, meanPlace, points }}
      <tr>
        <th scope="row"><bdi>{name}</bdi></th>
        <td><b>{wins}</b></td>
        <td>{meanPlace.toLocaleString(settings.language, ONE_DIGIT)}</td>
        <td>{figure(points)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }

  th,
  td {
    width: 20%;
    padding: 0.3rem 0 0.3rem 0.4rem;
    text-align: right;
  }

  th:first-child {
    width: 40%;
    padding-left: 0;
    text-align: left;
  }

  thead th {
    color: var(--soft);
    font-size: 0.8rem;
    font-weight: 400;
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
