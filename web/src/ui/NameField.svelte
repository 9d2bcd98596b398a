<script lang="ts">
import { t } from "../words/i18n";

let { name = $bindable() }: { name: string } = $props();
</script>

<label class="stack">
  {t("your-name")}
  <input type="text" bind:value={name} required autocomplete="nickname" />
</label>
