<script lang="ts">
import { LEVELS } from "../../api/facts";
import { signed, t } from "../../words/i18n";
import { progressWords } from "../../words/progress";
import type { Rival } from "./tally";

let { rivals }: { rivals: Rival[] } = $props();

/** The levels in their order, then the friends, most played first. */
const rows = $derived([
  ...LEVELS.flatMap((level) => rivals.filter(({ player }) => player === level)),
  ...rivals.filter(({ player }) => player === "human").sort((a, b) => b.games - a.games),
]);
</script>

<section class="panel stack" data-rivals>
  <h2>{progressWords("rivals")}</h2>
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t("opponents")}</span></th>
        {#each ["games", "ahead", "lead"] as const as column}<th scope="col">{progressWords(column)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { player, name, games, ahead, deals, lead }}
        <tr>
          <th scope="row"><bdi>{player === "human" ? name : t(`player-${player}`)}</bdi></th>
          <td>{games}</td>
          <td>{ahead}</td>
          <td>{deals ? signed(lead / deals) : "–"}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">{progressWords("rivals-explained")}</p>
</section>

<style>
  table {
    border-collapse: collapse;
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.35rem 0 0.35rem 0.5rem;
    border-bottom: 1px solid var(--line);
    line-height: 1.15;
    text-align: right;
  }

  th:first-child {
    width: 100%;
    padding-left: 0;
    font-weight: 400;
    text-align: left;
  }

  thead th {
    font-size: 0.8rem;
    vertical-align: bottom;
  }
</style>
