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
  <table class="figures">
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
