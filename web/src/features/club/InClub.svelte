<script lang="ts">
import { onDestroy, type Snippet, untrack } from "svelte";
import { takeTokenFromAddress } from "../../backend/seats";
import ConnectionLost from "../../shared/sharing/ConnectionLost.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { invitationIn } from "../../ui/browser/invitation";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Page from "../../ui/page/Page.svelte";
import { clubWords } from "../../words/club";
import { t } from "../../words/i18n";
import { type Club, LiveClub, myClubs } from "./clubs.svelte";
import JoinClub from "./JoinClub.svelte";

/** The frame of a club's pages, which only members get past. */
let { club, children }: { club: string; children: Snippet<[Club, LiveClub]> } = $props();
const invitation = invitationIn(location.href)?.key;
const entering = new Attempt();
let session = $state.raw<LiveClub | null>();
let isOpen = true;
takeTokenFromAddress();

const enter = () =>
  entering.run(async () => {
    const isMember = (await myClubs()).some((mine) => mine.club === club);
    if (!isOpen) return;
    // A member who copies the address must not hand out the invitation with it.
    if (isMember && invitation) history.replaceState(null, "", location.pathname);
    session = isMember ? new LiveClub(club) : null;
  });
void untrack(enter);

$effect(() => session?.chat.follow());
onDestroy(() => {
  isOpen = false;
  session?.close();
});
</script>

<Page title={session?.state?.name}>
  <ErrorMessage error={entering.error} retry={enter} />
  {#if session?.gone === "damaged"}
    <h1>{clubWords("damaged")}</h1>
  {:else if session === null || session?.gone}
    <JoinClub {club} invitation={session ? undefined : invitation} onjoin={enter} />
  {:else if session?.state}
    {@render children(session.state, session)}
  {:else if !entering.error}
    <h1 class="unseen">Kalooki</h1>
    <p role="status">{t("loading")}</p>
  {/if}
</Page>
{#if session}<ConnectionLost {session} />{/if}
