<script lang="ts">
import type { Shapes } from "../../api/types";
import { ask, askWithRetry } from "../../backend/ask";
import { me } from "../../backend/person.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Loading from "../../ui/Loading.svelte";
import { clubWords } from "../../words/club";
import { decimal } from "../../words/i18n";
import { namesApart } from "./names";

/** Who plays best, with the luck taken out. */
let { club, year, members }: { club: string; year: number; members: Shapes["Member"][] } = $props();
const attempt = new Attempt();

async function hide({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
  const hides_cost = box.checked;
  await attempt.run(() => askWithRetry("describe_me", { hides_cost }));
  box.checked = hides_cost !== (attempt.error !== null);
}
</script>

<section class="panel stack" data-skills>
  <h2>{clubWords("skills")}</h2>
  <Loading load={() => ask("skills", { club, year }, 60)}>
    {#snippet children({ rows, least_deals, is_mine_hidden })}
      {const names = $derived(namesApart(members))}
      {#if rows.length}
        <table class="figures">
          <thead>
            <tr><th scope="col"><span class="unseen">{clubWords("player")}</span></th><th scope="col">{clubWords("cost")}</th></tr>
          </thead>
          <tbody>
            {#each rows as { person, deals, cost, lead }, place (person)}
              <tr class={{ mine: person === me.person }}>
                <th scope="row">
                  <bdi>{names[person]}</bdi>
                  <small class="soft">{[lead && clubWords(`lead-${lead}`, { name: names[rows[place + 1].person] }), clubWords("from-deals", { count: deals })].filter(Boolean).join(" · ")}</small>
                </th>
                <td>{decimal(cost)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
      <p class="soft">{clubWords("skills-explained", { count: least_deals })}</p>
      <label class="field">{clubWords("hide-cost")}<input type="checkbox" checked={is_mine_hidden} disabled={attempt.busy} onchange={hide} /></label>
      <ErrorMessage error={attempt.error} />
    {/snippet}
  </Loading>
</section>

<style>
  small {
    font-weight: 400;
  }

  thead th:last-child {
    min-width: 5.5rem;
  }
</style>
