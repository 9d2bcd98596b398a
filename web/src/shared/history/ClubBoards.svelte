<script lang="ts">
import { ask } from "../../backend/ask";
import { me } from "../../backend/person.svelte";
import Loading from "../../ui/Loading.svelte";
import { clubWords } from "../../words/club";
import { signed } from "../../words/i18n";

/** Everyone's result on a day's deal, in each of my clubs or in the one `club`. */
let { day, club }: { day: string; club?: string } = $props();
const load = async () => (me.person ? ask("daily_boards", { day }) : []);
</script>

<Loading {load} waiting="">
  {#snippet children(boards)}
    {#each boards.filter((board) => board.club === (club ?? board.club)) as { name, played, rows }}
      <div class="stack" data-board>
        {#if !club}<h3><bdi>{name}</bdi></h3>{/if}
        {#if rows.length}
          <table class="figures">
            <tbody>
              {#each rows as row}
                <tr class={{ mine: row.person === me.person }}>
                  <th scope="row"><bdi>{row.name}</bdi></th>
                  <td>{signed(row.score)}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        {:else}
          <p>{clubWords("daily-hidden", { count: played })}</p>
          <a class="button" href="/today">{clubWords("daily-play")}</a>
        {/if}
      </div>
    {/each}
  {/snippet}
</Loading>
