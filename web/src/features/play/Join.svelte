<script lang="ts">
import { ask } from "../../backend/ask";
import { findRulesLink } from "../../shared/rules/link";
import { Attempt } from "../../ui/attempt.svelte";
import { addressOf, invitationIn } from "../../ui/browser/invitation";
import { go } from "../../ui/browser/router.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { t } from "../../words/i18n";

/** Takes a table's code, or any link of ours: an installed app has no address bar. */
const joining = new Attempt();
let code = $state("");

function join(event: SubmitEvent) {
  event.preventDefault();
  const set = findRulesLink(code);
  if (set) return go(set);
  const invitation = invitationIn(code);
  if (invitation) return go(addressOf(invitation));
  void joining.run(async () =>
    go(`/t/${(await ask("find_table", { code: code.slice(0, 200) })).table}`),
  );
}
</script>

<form class="row" onsubmit={join} oninput={() => joining.clear()}>
  <input class="grow" type="text" bind:value={code} required autocapitalize="characters" autocomplete="off" placeholder={t("link-or-code")} aria-label={t("link-or-code")} />
  <button class="button">{t("join")}</button>
</form>
<ErrorMessage error={joining.error} />
