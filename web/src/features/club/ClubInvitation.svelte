<script lang="ts">
import { ask } from "../../backend/ask";
import SharedLink from "../../shared/sharing/SharedLink.svelte";
import { clubWords } from "../../words/club";
import { t } from "../../words/i18n";
import type { Club } from "./clubs.svelte";

let { club }: { club: Club } = $props();
const { club: id, invitation } = $derived(club);
</script>

{#key invitation}
  <SharedLink load={() => ask("club_link", { club: id })} label={t("invitation")} explained={clubWords("invitation-explained")} />
{/key}
