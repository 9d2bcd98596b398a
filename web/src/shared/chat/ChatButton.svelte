<script lang="ts">
import type { Chat } from "../../backend/chat.svelte";
import Icon from "../../ui/Icon.svelte";
import { chatWords } from "../../words/chat";

let { chat, open = $bindable() }: { chat: Chat; open: boolean } = $props();
const label = $derived(
  chat.unread ? chatWords("unread", { count: chat.unread }) : chatWords("title"),
);
</script>

<button class="button icon" data-action="chat" aria-label={label} aria-expanded={open} onclick={() => (open = !open)}>
  <Icon name="chat" />
  {#if chat.unread}<span class="badge" data-unread>{Math.min(99, chat.unread)}</span>{/if}
</button>

<style>
  button {
    position: relative;
  }

  span {
    position: absolute;
    top: 1px;
    right: 0;
  }
</style>
