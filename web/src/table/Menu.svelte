<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import Dialog from "../app/Dialog.svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import { go } from "../app/router.svelte";
import Settings from "../app/Settings.svelte";
import type { Way } from "../coach/ways";
import type { Session } from "../server/session";
import EndMatch from "./EndMatch.svelte";
import Invitation from "./Invitation.svelte";
import Log from "./Log.svelte";
import RecordLink from "./RecordLink.svelte";
import ScoreSheet from "./ScoreSheet.svelte";
import Seats from "./Seats.svelte";
import { termsOf } from "./scores";

type Props = { session: Session; keeper: Session; back: Way | null; onclose: () => void };
let { session, keeper, back, onclose }: Props = $props();
const table = $derived(session.state);
const match = $derived(table.kind === "match");
const seated = $derived(session.token !== null && !table.one_device);
/** A position from a past deal has no table of its own to ask for the rules. */
const rulesOf = $derived((session.token ? null : table.practised?.table) ?? table.table);
const me = $derived(keeper.state.seats[keeper.state.seat ?? -1]);
const attempt = new Attempt();

const offered = $derived({
  log: true,
  settings: true,
  "score-sheet": match,
  players: match,
  invitation: match && !table.one_device,
  "own-link": seated,
  leave: seated && match && table.status !== "finished",
  "end-match": me?.left === false && match && table.status !== "finished",
});
let part = $state<keyof typeof offered | "menu">("menu");

const leave = () =>
  attempt.run(async () => {
    await session.act("leave", {});
    go("/");
  });
</script>

{#key part}
  <Dialog title={t(part)} {onclose}>
    {#if part === "menu"}
      <p class="soft">{termsOf(table).join(" · ") || t("terms-standard")}</p>
      <nav>
        {#each Object.keys(offered) as (keyof typeof offered)[] as item}
          {#if offered[item]}<button class="button" onclick={() => (part = item)}>{t(item)}</button>{/if}
        {/each}
        <a class="button" href="/t/{rulesOf}/rules">{t("rules")}</a>
        {#if back}<a class="button" href={back.href}>{back.label}</a>{/if}
        <a class="button" href="/">{t("home")}</a>
      </nav>
    {:else if part === "log"}
      <Log state={table} />
    {:else if part === "settings"}
      <Settings />
    {:else if part === "score-sheet"}
      <ScoreSheet state={table} />
      {#if table.results.length}<RecordLink table={table.table} />{/if}
    {:else if part === "players"}
      <Seats session={keeper} />
    {:else if part === "end-match"}
      <EndMatch session={keeper} {onclose} />
    {:else if part === "leave"}
      <p>{t("leave-explained")}</p>
      <Failure trouble={attempt.trouble} />
      <button class="button primary" onclick={leave}>{t("leave")}</button>
    {:else}
      <Invitation {session} own={part === "own-link"} />
    {/if}
  </Dialog>
{/key}

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  nav > * {
    min-height: 52px;
  }
</style>
