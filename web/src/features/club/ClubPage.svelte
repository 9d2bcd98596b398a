<script lang="ts">
import { me } from "../../backend/person.svelte";
import { textOf } from "../../shared/chat/text";
import ClubBoards from "../../shared/history/ClubBoards.svelte";
import { today } from "../../shared/history/today";
import Face from "../../ui/Face.svelte";
import ListRow from "../../ui/ListRow.svelte";
import { chatWords } from "../../words/chat";
import { clubWords } from "../../words/club";
import { dailyWords } from "../../words/daily";
import { dateOf } from "../../words/i18n";
import { padWords } from "../../words/pad";
import ClubInvitation from "./ClubInvitation.svelte";
import InClub from "./InClub.svelte";
import { namesAt } from "./names";
import Standings from "./Standings.svelte";
import Tables from "./Tables.svelte";

let { club }: { club: string } = $props();
const MOST_RESULTS = 5;
</script>

<InClub {club}>
  {#snippet children(state, { chat })}
    {const nameOf = (person: string) => state.members.find((each) => each.person === person)?.name ?? "?"}
    {const results = $derived(state.tables.filter(({ status }) => status === "finished").slice(0, MOST_RESULTS))}
    <div class="field">
      <h1><bdi>{state.name}</bdi></h1>
      <a class="button" href="/c/{club}/members">{clubWords("members")}</a>
    </div>
    <Tables club={state} />
    {const said = $derived(chat.messages.at(-1))}
    <ListRow href="/c/{club}/chat" names={chatWords("title")} note={said ? `${said.name}: ${textOf(said).slice(0, 80)}` : chatWords("empty")} standing="" unread={chat.unread > 0} />
    {#each state.returns as { person, by, at }}
      <p class="panel" data-return>{clubWords("brought-back", { name: nameOf(person), admin: nameOf(by), date: dateOf(at) })}</p>
    {/each}
    {#if state.members.length === 1}
      <section class="panel stack"><h2>{clubWords("invite")}</h2><ClubInvitation club={state} /></section>
    {:else}
      {const around = $derived(state.members.filter(({ around, person }) => around && person !== me.person))}
      <section class="row" data-around>
        <span class="soft">{clubWords(around.length ? "around" : "nobody-around")}</span>
        {#each around as { person, name, face } (person)}<span class="row who"><Face {face} /><bdi>{name}</bdi></span>{/each}
      </section>
    {/if}
    <section class="panel stack">
      <h2>{clubWords("table-of", { year: String(state.year) })}</h2>
      <Standings rows={state.standings} most={10} />
      <a class="button" href="/c/{club}/standings">{clubWords("more")}</a>
    </section>
    <section class="panel stack">
      <h2>{dailyWords("title")}</h2>
      {const day = $derived(today().day)}
      <ClubBoards {day} {club} />
    </section>
    {#if results.length}
      <section class="stack" data-results>
        <h2>{clubWords("results")}</h2>
        {#each results as { table, seats, winners, totals, at } (table)}
          {const names = $derived(namesAt(seats, state.members))}
          <ListRow
            href="/t/{table}/result"
            names={clubWords("first", { names: winners.map((seat) => names[seat]).join(", ") })}
            note={[...names.map((name, seat) => `${name} ${totals[seat]}`), dateOf(at)].join(" · ")}
            standing=""
          />
        {/each}
      </section>
    {/if}
    {#each state.pads.slice(0, MOST_RESULTS) as { pad, names, at, status } (pad)}
      <ListRow href="/p/{pad}{status === 'finished' ? '/result' : ''}" names={names.join(", ")} note="{padWords('title')} · {dateOf(at)}" standing="" />
    {/each}
    <a class="button" href="/c/{club}/pad">{clubWords("new-pad")}</a>
  {/snippet}
</InClub>

<style>
  .field > .button {
    flex: none;
  }

  .who {
    flex-wrap: nowrap;
    gap: 0.3rem;
  }
</style>
