<script lang="ts" module>
export type SlowChoice = { people: number; days: number };

export const usualSlowChoice = (): SlowChoice => ({ people: 2, days: 2 });

/** Its seats are counted out first, so that it can start when the last person sits down. */
export const slowTable = ({ people, days }: SlowChoice) => ({
  seats: Array<"human">(people).fill("human"),
  days,
});
</script>

<script lang="ts">
import { FACTS } from "../../api/facts";
import { t } from "../../words/i18n";
import DaysField from "./DaysField.svelte";

let { terms = $bindable() }: { terms: SlowChoice } = $props();
</script>

<label class="field">
  <span>{t("people")}<small class="soft">{t("people-explained")}</small></span>
  <select bind:value={terms.people}>
    {#each { length: FACTS.most_players - 1 }, place}<option value={place + 2}>{place + 2}</option>{/each}
  </select>
</label>
<DaysField bind:days={terms.days} />
