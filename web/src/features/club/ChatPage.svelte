<script lang="ts">
import ChatPanel from "../../shared/chat/ChatPanel.svelte";
import { closeNotifications } from "../../shared/notifications/push.svelte";
import { t } from "../../words/i18n";
import InClub from "./InClub.svelte";

let { club }: { club: string } = $props();

$effect(() => void closeNotifications(`/c/${club}`));
</script>

<InClub {club}>
  {#snippet children(state, { chat })}
    <div class="field">
      <h1 class="name">{state.name}</h1>
      <a class="button" href="/c/{club}">{t("to-club")}</a>
    </div>
    <div class="talk"><ChatPanel {chat} /></div>
  {/snippet}
</InClub>

<style>
  .button {
    flex: none;
  }

  .talk {
    height: max(12rem, 100vh - 10rem);
    height: max(12rem, 100dvh - 10rem);
    margin-bottom: -2rem;
  }
</style>
