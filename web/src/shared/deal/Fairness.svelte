<script lang="ts">
import type { State } from "../../api/types";
import { verdictOn } from "../../backend/fairness/observing";
import { t } from "../../words/i18n";

let { state }: { state: State } = $props();
const verdict = $derived(verdictOn(state));
const wrong = $derived(verdict.startsWith("wrong"));
</script>

<details class={{ error: wrong, soft: !wrong }} data-fairness={verdict}>
  <summary>{t(`shuffle-${verdict}`)}</summary>
  <p>{t("shuffle-explained")}</p>
  <p>{t("commitment")}: <code>{state.revealed?.commitment}</code></p>
  <p>{t("secret")}: <code>{state.revealed?.secret}</code></p>
</details>

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>
