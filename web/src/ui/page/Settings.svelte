<script lang="ts">
import { LANGUAGES } from "../../api/facts";
import { settings } from "../../store/settings.svelte";
import { languageName } from "../../words/catalogues";
import { t } from "../../words/i18n";

const switches = [
  "arrangeHand",
  "largeCards",
  "fourColours",
  "polishLetters",
  "confirmDiscards",
  "markRisks",
  "sound",
  "flashTitle",
] as const;
</script>

<label class="field">
  {t("language")}
  <select bind:value={settings.language}>
    {#each LANGUAGES as language}<option value={language} lang={language}>{languageName(language)}</option>{/each}
  </select>
</label>
<label class="field">
  {t("theme")}
  <select bind:value={settings.theme}>
    {#each ["auto", "light", "dark"] as const as theme}
      <option value={theme}>{t(`theme-${theme}`)}</option>
    {/each}
  </select>
</label>
<label class="field">
  {t("speed")}
  <select bind:value={settings.speed}>
    {#each ["slow", "normal", "fast", "instant"] as const as speed}
      <option value={speed}>{t(`speed-${speed}`)}</option>
    {/each}
  </select>
</label>
{#each switches as option}
  <label class="field">{t(`setting-${option}`)}<input type="checkbox" bind:checked={settings[option]} /></label>
{/each}
