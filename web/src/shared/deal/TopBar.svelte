<script lang="ts">
import type { Chat } from "../../backend/chat.svelte";
import { settings } from "../../store/settings.svelte";
import Icon from "../../ui/Icon.svelte";
import { t } from "../../words/i18n";
import ChatButton from "../chat/ChatButton.svelte";

/** What is being played, my score, and the table's own buttons. */
type Props = {
  terms: string;
  score: string;
  chat?: Chat;
  chatting: boolean;
  onmenu: () => void;
  onhide?: () => void;
};
let { terms, score, chat, chatting = $bindable(), onmenu, onhide }: Props = $props();
</script>

<div class="terms">
  {#if terms}<p data-terms>{terms}</p>{/if}
  {#if score}<b data-my-score>{score}</b>{/if}
</div>
<header>
  {#if onhide}
    <button class="button icon" aria-label={t("hide-cards")} title={t("hide-cards")} onclick={onhide}><Icon name="hide" /></button>
  {/if}
  {#if chat}<ChatButton {chat} bind:open={chatting} />{/if}
  <button class="button icon" data-action="mute" aria-label={t(settings.sound ? "mute" : "unmute")} onclick={() => (settings.sound = !settings.sound)}>
    <Icon name={settings.sound ? "sound" : "mute"} />
  </button>
  <button class="button icon" data-action="menu" aria-label={t("menu")} onclick={onmenu}><Icon name="menu" /></button>
</header>

<style>
  .terms {
    display: grid;
    grid-area: terms;
    align-content: center;
    min-width: 0;
    padding: 0 0 0 12px;
    font-size: clamp(0.8rem, 1.8vh, 1.05rem);
    line-height: 1.2;
  }

  p {
    max-height: 2.4em;
    overflow: hidden;
    color: var(--soft);
  }

  header {
    --panel: transparent;
    --edge: transparent;
    z-index: 1;
    display: flex;
    grid-area: tools;
    justify-self: end;
    align-items: center;
    justify-content: end;
    padding: 1px 4px;
  }

  /* The seats take its place. The menu has it too. */
  @media (max-height: 500px) and (orientation: landscape) {
    .terms {
      display: none;
    }
  }
</style>
