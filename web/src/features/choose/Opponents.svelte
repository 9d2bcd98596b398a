<script lang="ts">
import { FACTS, LEVELS } from "../../api/facts";
import { settings } from "../../store/settings.svelte";
import Face from "../../ui/Face.svelte";
import { t } from "../../words/i18n";
import { characterName, faceAt } from "../../words/players";
</script>

<fieldset class="panel stack" aria-label={t("level")}>
  {#each LEVELS as level}
    <label class="field">
      <Face face={faceAt({ player: level }, 1)} />
      <span class="grow"><b>{characterName(level, 1)} · {t(`level-${level}`)}</b><small class="soft">{t(`style-${level}`)}</small></span>
      <input type="radio" name="level" value={level} bind:group={settings.level} />
    </label>
  {/each}
  <label class="field">
    {t("opponents")}
    <select bind:value={settings.opponents}>
      {#each { length: FACTS.most_players - 1 }, place}<option value={place + 1}>{t("opponent-count", { count: place + 1 })}</option>{/each}
    </select>
  </label>
</fieldset>
