<script lang="ts">
import type { Session } from "../../backend/session";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Face from "../../ui/Face.svelte";
import Icon from "../../ui/Icon.svelte";
import { t } from "../../words/i18n";
import { faceAt, namesOf } from "../../words/players";
import { sharingWords } from "../../words/sharing";
import { tunnel } from "../sharing/tunnel.svelte";
import { absent } from "./absent";
import NewLinks from "./NewLinks.svelte";

/** Who sits where, with the host's tools. */
let { session }: { session: Session } = $props();
const table = $derived(session.state);
const apart = $derived(!table.one_device);
const names = $derived(namesOf(table.seats, apart ? table.seat : null));
const hosting = $derived(
  table.seat !== null && table.seat === table.host && table.kind === "match",
);
const friends = $derived(table.seats.filter(({ player }) => player === "human").length > 1);
const attempt = new Attempt();
let giving = $state(false);
</script>

<ul class="plain stack">
  {#each table.seats as chair, seat}
    {const person = $derived(chair.player === "human" && chair.name !== null)}
    {const notes = $derived([
      apart && seat === table.host && t("host"),
      chair.player !== "human" && t(`player-${chair.player}`),
      apart && person && t(chair.stand_in ? "stand-in" : session.live.connected[seat] ? "connected" : "away"),
      person && friends && chair.hints && t("has-hints"),
      chair.promised && t("is-promised"),
      chair.relinked > 0 && t("was-relinked"),
    ])}
    {#if chair.name !== null}
      <li class="row">
        <Face face={faceAt(chair, seat)} />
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
        {#if hosting && !table.view && seat !== table.seat}
          <button class="button icon" aria-label="{t('free-seat')}: {names[seat]}" onclick={() => attempt.run(() => session.act("vacate", { seat }))}>
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {/if}
  {/each}
</ul>
{#if giving}
  <NewLinks {session} />
{:else if tunnel.owner && tunnel.url && table.view && absent(session).length}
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
</style>
