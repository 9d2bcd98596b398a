<script lang="ts">
import { waiting } from "../../backend/waiting.svelte";
import { store } from "../../store/store";
import Icon from "../../ui/Icon.svelte";
import Unread from "../../ui/Unread.svelte";
import { clubWords } from "../../words/club";
import { myClubs } from "./clubs.svelte";

let clubs = $state.raw(store.clubs.get());
// Without the server, the clubs that were known stay on show.
myClubs().then(
  (found) => (clubs = found),
  () => {},
);
</script>

{#each clubs as { club, name } (club)}
  <a class="panel field" href="/c/{club}" data-club>
    <span class="grow"><b class="name">{name}</b><small class="soft">{clubWords("my-club")}</small></span>
    {#if waiting.unread.includes(club)}<Unread />{/if}
    <Icon name="forward" />
  </a>
{/each}

<style>
  a {
    padding: 0.5rem 0.9rem;
    border-color: var(--main);
    color: inherit;
    text-decoration: none;
  }

  b {
    display: block;
    font-size: 1.15rem;
  }
</style>
