<script lang="ts">
import type { Shapes } from "../../api/types";
import { askWithRetry } from "../../backend/ask";
import { me } from "../../backend/person.svelte";
import { startTable } from "../../backend/starting";
import { labelled } from "../../shared/rules/words";
import SlowTerms, {
  type SlowChoice,
  slowTable,
  usualSlowChoice,
} from "../../shared/seats/SlowTerms.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { go } from "../../ui/browser/router.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import ListRow from "../../ui/ListRow.svelte";
import { clubWords } from "../../words/club";
import { dateOf, t } from "../../words/i18n";
import type { Club } from "./clubs.svelte";
import { namesAt } from "./names";

/** The way to my cards: Play, and the club's open tables. */
let { club }: { club: Club } = $props();
const attempt = new Attempt();

type Table = Shapes["ClubTable"];
const seatAt = ({ seats }: Table) => seats.findIndex(({ person }) => person === me.person);
const taken = ({ seats }: Table) => seats.filter(({ name }) => name !== null);
function namesOfOthers(table: Table): string {
  const others = taken(table).filter(({ person }) => person !== me.person);
  return namesAt(others.length ? others : taken(table), club.members).join(", ");
}

const open = $derived(club.tables.filter(({ status }) => status !== "finished"));
const mine = $derived(open.filter((table) => seatAt(table) >= 0));
const others = $derived(open.filter((table) => seatAt(table) < 0));
const next = $derived(open.find(({ table }) => table === club.to_play));

let slow = $state<SlowChoice | null>(null);

const create = (terms: object = {}) =>
  attempt.run(() =>
    startTable("create_table", {
      seats: ["human", "human"],
      ...club.game,
      club: club.club,
      ...terms,
    }),
  );
const play = () =>
  attempt.run(async () =>
    go(`/t/${(await askWithRetry("play_in_club", { club: club.club })).table}`),
  );

function standing(table: Table): string {
  if (seatAt(table) < 0) return table.has_room ? t("join") : clubWords("watch");
  return table.begun && table.awaited.includes(seatAt(table)) ? t("your-turn") : t("resume");
}
</script>

<section class="stack" data-tables>
  <button class="button primary play" data-action="club-play" aria-busy={attempt.busy} onclick={play}>
    {next?.begun ? t("resume") : clubWords("play")}
    <small class="name">{next ? clubWords("at-the-table", { names: namesOfOthers(next) }) : labelled(club.game)}</small>
  </button>
  <ErrorMessage error={attempt.error} />
  {#each [...mine, ...others].filter((table) => table !== next) as table (table.table)}
    <ListRow href="/t/{table.table}" names={namesOfOthers(table)} note={[dateOf(table.at), table.days && t("terms-days", { count: table.days })].filter(Boolean).join(" · ")} standing={standing(table)} />
  {/each}
  <div class="row">
    <button class="button grow" onclick={() => (slow = usualSlowChoice())}>{clubWords("over-days")}</button>
    {#if next}<button class="button grow" onclick={() => create()}>{clubWords("another-table")}</button>{/if}
  </div>
</section>

{#if slow}
  <Dialog title={clubWords("over-days")} onclose={() => (slow = null)}>
    <SlowTerms bind:terms={slow} />
    <ErrorMessage error={attempt.error} />
    <button class="button primary" onclick={() => slow && create(slowTable(slow))}>{t("create-table")}</button>
  </Dialog>
{/if}

<style>
  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    align-content: center;
    height: 72px;
    font-size: 1.3rem;
  }

  small {
    font-size: 0.85rem;
    font-weight: 400;
    line-height: 1.3;
  }
</style>
