<script lang="ts">
import { ask } from "../../backend/ask";
import { playSound } from "../../ui/browser/sounds";
import Toast from "../../ui/Toast.svelte";
import { t } from "../../words/i18n";

/** Tells a player who is reading a review that the others have started a rematch. */
let { table }: { table: string } = $props();
const LOOK_EVERY = 3000;
let invited = $state(false);

// It asks instead of watching the table, where a reader would count as present.
$effect(() => {
  let [timer, stopped] = [0, false];
  async function look() {
    const news = await ask("rematch_news", { table }).then(
      ({ news }) => news,
      () => "none-yet",
    );
    if (stopped) return;
    invited = news === "waiting";
    if (invited) playSound("nudge");
    else if (news === "none-yet") timer = window.setTimeout(look, LOOK_EVERY);
  }
  void look();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
});
</script>

{#if invited}
  <Toast text={t("rematch-waiting")} onclose={() => (invited = false)}>
    <a class="button primary" href="/t/{table}">{t("join-rematch")}</a>
  </Toast>
{/if}
