<script lang="ts">
import { me } from "../backend/person.svelte";
import { applySettings } from "../store/settings.svelte";
import { followLink, onPopState, route, syncDialogHistory } from "../ui/browser/router.svelte";
import { wakeSound } from "../ui/browser/sounds";
import NotFound from "../ui/page/NotFound.svelte";
import Toast from "../ui/Toast.svelte";
import { t } from "../words/i18n";
import NotLoaded from "./NotLoaded.svelte";
import { ROUTES } from "./routes";
import { pageAt } from "./routing";

const found = $derived(pageAt(ROUTES, route.path));

$effect(applySettings);
$effect(syncDialogHistory);

/** A browser cannot point at a faulty field that is folded away, and would say nothing. */
function unfold({ target }: Event) {
  for (const section of document.querySelectorAll("details"))
    section.open ||= section.contains(target as Element);
}
</script>

<svelte:window onpopstate={onPopState} onclick={wakeSound} onpointerup={wakeSound} onchange={wakeSound} />
<svelte:document onclick={followLink} oninvalidcapture={unfold} />

{#key route.visits}
  {#if found}
    {#await found.page() then { default: Shown }}
      <Shown {...found.props} />
    {:catch}
      <NotLoaded />
    {/await}
  {:else}
    <NotFound message={t("no-page")} />
  {/if}
{/key}
{#if me.signedOut}<Toast text={t("signed-out")} onclose={() => (me.signedOut = false)} />{/if}
