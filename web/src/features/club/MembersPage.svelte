<script lang="ts">
import type { Shapes } from "../../api/types";
import { askWithRetry } from "../../backend/ask";
import { me } from "../../backend/person.svelte";
import { go } from "../../ui/browser/router.svelte";
import Confirm from "../../ui/dialogs/Confirm.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import Face from "../../ui/Face.svelte";
import Icon from "../../ui/Icon.svelte";
import { clubWords } from "../../words/club";
import { t } from "../../words/i18n";
import ClubInvitation from "./ClubInvitation.svelte";
import ClubSettings from "./ClubSettings.svelte";
import InClub from "./InClub.svelte";
import MemberMenu from "./MemberMenu.svelte";
import { namesApart } from "./names";

let { club }: { club: string } = $props();
let open = $state<"invite" | "replace" | "settings" | "leave" | null>(null);
let member = $state.raw<Shapes["Member"] | null>(null);
const onclose = () => (open = null);

async function leave() {
  await askWithRetry("remove_member", { club, person: me.person ?? "" });
  go("/");
}
</script>

<InClub {club}>
  {#snippet children(state, session)}
    {const isAdmin = $derived(state.invitation !== null)}
    <div class="field">
      <h1>{clubWords("members")}</h1>
      <a class="button" href="/c/{club}">{t("to-club")}</a>
    </div>
    {#if isAdmin}<button class="button primary" onclick={() => (open = "invite")}>{clubWords("invite")}</button>{/if}
    <ul class="panel stack" data-members>
      {#each state.members as each (each.person)}
        <li class="field">
          <Face face={each.face} />
          <span class="grow">
            <b><bdi>{each.name}</bdi></b>
            <small class="soft">{[each.admin && clubWords("admin"), each.around && clubWords("is-around")].filter(Boolean).join(" · ")}</small>
          </span>
          {#if isAdmin && each.person !== me.person}
            <button class="button icon" aria-label="{t('menu')}: {namesApart(state.members)[each.person]}" onclick={() => (member = each)}><Icon name="menu" /></button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if isAdmin}
      <button class="button" onclick={() => (open = "settings")}>{clubWords("settings")}</button>
    {:else}
      <p class="soft">{clubWords("admins-invite")}</p>
    {/if}
    <button class="button" onclick={() => (open = "leave")}>{clubWords("leave")}</button>

    {#if member}
      <MemberMenu {club} {member} onclose={() => (member = null)} />
    {:else if open === "invite"}
      <Dialog title={t("invitation")} {onclose}>
        <ClubInvitation club={state} />
        <button class="button" onclick={() => (open = "replace")}>{clubWords("replace")}</button>
      </Dialog>
    {:else if open === "replace"}
      <Confirm
        title={clubWords("replace")}
        yes={clubWords("replace-yes")}
        action={() => askWithRetry("replace_invitation", { club }).then(() => session.refetch())}
        onclose={() => (open = "invite")}
      >
        <p>{clubWords("replace-explained")}</p>
      </Confirm>
    {:else if open === "settings"}
      <Dialog title={clubWords("settings")} {onclose}><ClubSettings club={state} {onclose} /></Dialog>
    {:else if open === "leave"}
      {const isLastAdmin = $derived(isAdmin && state.members.filter(({ admin }) => admin).length === 1)}
      {const heir = $derived(state.members.find(({ person }) => person !== me.person))}
      <Confirm title={clubWords("leave")} yes={clubWords("leave")} action={leave} {onclose}>
        <p>{clubWords(heir ? "leave-explained" : "leave-last")}</p>
        {#if isLastAdmin && heir}<p>{clubWords("heir", { name: heir.name })}</p>{/if}
      </Confirm>
    {/if}
  {/snippet}
</InClub>

<style>
  ul {
    margin: 0;
  }
</style>
