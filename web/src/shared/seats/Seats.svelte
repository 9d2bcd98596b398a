<script lang="ts">
import { PLAYERS } from "../../api/facts";
import type { Player, Shapes } from "../../api/types";
import { askWithRetry } from "../../backend/ask";
import { newToken } from "../../backend/seats";
import type { Session } from "../../backend/session";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import CopyField from "../../ui/CopyField.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { namesOf, t } from "../../words/i18n";
import { sharingWords } from "../../words/sharing";
import { tunnel } from "../sharing/tunnel.svelte";
import { absent } from "./absent";
import NewLinks from "./NewLinks.svelte";

/** Who sits where, with the host's tools, and at the server's own computer a new link. */
let { session }: { session: Session } = $props();
const table = $derived(session.state);
const apart = $derived(!table.one_device);
const names = $derived(namesOf(table.seats, apart ? table.seat : null));
const hosting = $derived(
  table.seat !== null && table.seat === table.host && table.kind === "match",
);
const friends = $derived(table.seats.filter(({ player }) => player === "human").length > 1);
const linking = $derived(apart && tunnel.owner && table.seat !== null && !table.rematch);
const attempt = new Attempt();
let replacing = $state<number>();
let issued = $state<{ seat: number; link: Shapes["Link"] }>();
let giving = $state(false);

const vacate = (seat: number, player: Player) =>
  attempt.run(() => session.act("vacate", { seat, player }));

const relink = (seat: number) =>
  attempt.run(async () => {
    const token = newToken();
    replacing = undefined;
    giving = false;
    await session.act("relink", { seat, new_token: token });
    issued = { seat, link: await askWithRetry("link", { table: table.table, token }) };
  });
</script>

<ul class="plain stack">
  {#each table.seats as chair, seat}
    {const person = $derived(chair.player === "human" && chair.name !== null)}
    {const notes = $derived([
      apart && seat === table.host && t("host"),
      chair.player !== "human" && t("computer"),
      apart && person && t(chair.stand_in ? "stand-in" : session.live.connected[seat] ? "connected" : "away"),
      person && friends && chair.hints && t("has-hints"),
      chair.promised && t("is-promised"),
      chair.relinked > 0 && t("was-relinked"),
    ])}
    <li class="row">
      <div class="grow who">
        <b><bdi>{names[seat]}</bdi></b>
        <small class="soft">{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {#if hosting && person && friends}
        <button
          class="button"
          aria-pressed={chair.hints}
          aria-label="{t('hints')}: {names[seat]}"
          onclick={() => attempt.run(() => session.act("allow_hints", { seat, allowed: !chair.hints }))}>{t("hints")}</button
        >
      {/if}
      {#if linking && person && !session.live.connected[seat] && seat !== table.seat}
        <button class="button" aria-expanded={replacing === seat} onclick={() => (replacing = replacing === seat ? undefined : seat)}>{t("new-link")}</button>
      {/if}
      {#if hosting && !table.view && seat !== table.seat}
        {#if person}
          <button class="button" onclick={() => vacate(seat, "human")}>{t("free-seat")}</button>
        {:else}
          <select
            aria-label={t("seat", { number: seat + 1 })}
            value={chair.player}
            onchange={(event) => vacate(seat, event.currentTarget.value as Player)}
          >
            {#each PLAYERS as player}
              <option value={player}>{t(`player-${player}`)}</option>
            {/each}
          </select>
        {/if}
      {/if}
    </li>
    {#if replacing === seat && !session.live.connected[seat]}
      <li class="stack" {@attach (question) => guardTaps(question)}>
        <p>{t("new-link-question", { name: names[seat] })}</p>
        <button class="button primary" onclick={() => relink(seat)}>{t("new-link-yes")}</button>
      </li>
    {:else if issued?.seat === seat}
      <li class="stack">
        <p class="soft">{t("new-link-explained", { name: names[seat] })}</p>
        <CopyField url={issued.link.url} qr={issued.link.qr} label={t("new-link")} />
      </li>
    {/if}
  {/each}
</ul>
{#if giving}
  <NewLinks {session} />
{:else if linking && tunnel.url && absent(session).length}
  <button class="button" onclick={() => (giving = true)}>{sharingWords("give-seats")}</button>
{/if}
<ErrorMessage error={attempt.error} />

<style>
  /* The buttons go below a name that needs their room. The notes do not count, and wrap. */
  .who {
    flex-basis: auto;
    min-width: 6rem;
  }

  .who small {
    width: 0;
    min-width: 100%;
  }

  /* A seat's buttons may wrap, and must not look like the next seat's. */
  li + .row {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  select {
    max-width: 55%;
  }
</style>
