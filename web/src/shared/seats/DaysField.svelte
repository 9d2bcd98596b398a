<script lang="ts">
import { FACTS } from "../../api/facts";
import { t } from "../../words/i18n";

let { days = $bindable() }: { days: number } = $props();
</script>

<label class="field">
  <span>{t("days")}<small class="soft">{t("days-explained")}</small></span>
  <select bind:value={days}>
    {#each { length: FACTS.most_days }, place}<option value={place + 1}>{t("time-days", { count: place + 1 })}</option>{/each}
  </select>
</label>
