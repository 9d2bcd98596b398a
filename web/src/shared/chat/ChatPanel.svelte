<script lang="ts">
import { untrack } from "svelte";
import { FACTS } from "../../api/facts";
import type { Chat, ChatMessage, QuickPhrase } from "../../backend/chat.svelte";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { screen } from "../../ui/browser/visibility.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Icon from "../../ui/Icon.svelte";
import { chatWords } from "../../words/chat";
import { t } from "../../words/i18n";
import { textOf } from "./text";

/** It fills the room that it is given. */
let { chat, onclose }: { chat: Chat; onclose?: () => void } = $props();
const attempt = new Attempt();
let list: HTMLElement;
let chosen = $state<number>();
const newest = $derived(chat.messages.at(-1)?.number);

$effect(() => {
  if (screen.isShown) chat.markRead();
});
$effect(() => {
  if (newest) list.scrollTop = list.scrollHeight;
});

function send(event: SubmitEvent) {
  event.preventDefault();
  const text = chat.draft;
  if (!text.trim()) return;
  void attempt.run(async () => {
    await chat.say(text);
    if (chat.draft.startsWith(text)) chat.draft = chat.draft.slice(text.length);
  });
}

/** A finger may want a quick phrase, which the phone's keyboard would hide. */
function takeFocus(field: HTMLElement) {
  const opener = document.activeElement as HTMLElement;
  if (!untrack(() => onclose) || !opener.matches(":focus-visible")) return;
  field.focus();
  return () => opener.focus();
}

function timeOf({ at }: ChatMessage): string {
  const date = new Date(at * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(settings.language, { ...day, hour: "numeric", minute: "2-digit" });
}
</script>

<section class="chat paper" data-zone="chat" aria-label={chatWords("title")}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div bind:this={list} class="messages" role="log" tabindex="0" aria-label={chatWords("messages")}>
    {#if chat.hasOlder}
      <button class="button" onclick={() => attempt.run(() => chat.showOlder())}>{chatWords("older")}</button>
    {/if}
    {#each chat.messages as message (message.number)}
      {const isChosen = $derived(chosen === message.number)}
      <button class={["message", { mine: message.mine }]} aria-expanded={isChosen} onclick={() => (chosen = isChosen ? undefined : message.number)}>
        <small>{#if !message.mine}<b><bdi>{message.name}</bdi></b>{/if} {timeOf(message)}</small>
        <bdi data-message>{textOf(message)}</bdi>
      </button>
      {#if isChosen}
        <div class={["row", { mine: message.mine }]} {@attach (row) => row.scrollIntoView({ block: "nearest" })}>
          {#if message.may_delete}
            <button class="button" onclick={() => attempt.run(() => chat.act("delete_message", message))}>{chatWords("delete")}</button>
          {/if}
          {#if !message.mine}
            <button class="button" onclick={() => attempt.run(() => chat.act("mute", message))}>{chatWords("mute")}</button>
          {/if}
        </div>
      {/if}
    {:else}
      <p class="soft">{chatWords("empty")}</p>
    {/each}
    {#if chat.muted.length}
      <details class="soft">
        <summary>{chatWords("muted", { count: chat.muted.length })}</summary>
        {#each chat.muted as { author, name } (author)}
          <button class="button" onclick={() => attempt.run(() => chat.unmute(author))}>{chatWords("unmute", { name })}</button>
        {/each}
      </details>
    {/if}
    <ErrorMessage error={attempt.error} />
  </div>
  {#if chat.where === "table"}
    <div class="phrases">
      {#each FACTS.phrases as QuickPhrase[] as phrase}
        <button class="button" onclick={() => attempt.run(() => chat.say(chatWords(phrase), phrase))}>{chatWords(phrase)}</button>
      {/each}
    </div>
  {/if}
  <form onsubmit={send} oninput={() => attempt.clear()}>
    <input type="text" bind:value={chat.draft} autocomplete="off" enterkeyhint="send" placeholder={chatWords("write")} aria-label={chatWords("write")} onkeydown={({ key }) => key === "Escape" && onclose?.()} {@attach takeFocus} />
    <button class="button primary icon" aria-label={chatWords("send")} aria-busy={attempt.busy}><Icon name="send" /></button>
    {#if onclose}
      <button type="button" class="button icon" aria-label={t("close")} onclick={onclose}><Icon name="close" /></button>
    {/if}
  </form>
</section>

<style>
  .chat {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    height: 100%;
    min-height: 0;
    padding: 0.4rem;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
    color: var(--text);
    user-select: text;
  }

  .messages {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    align-items: start;
    min-height: 0;
    overflow: hidden auto;
  }

  .messages > :global(*) {
    flex: none;
  }

  .messages > :first-child {
    margin-top: auto;
  }

  .message {
    display: grid;
    min-width: 44px;
    max-width: 88%;
    min-height: 44px;
    padding: 0.2rem 0.7rem;
    overflow: hidden;
    border-radius: 12px;
    background: var(--page);
    line-height: 1.3;
    text-align: start;
    user-select: text;
  }

  .message > bdi {
    white-space: pre-wrap;
  }

  .mine {
    align-self: end;
  }

  .message.mine {
    background: var(--glow-soft);
  }

  small {
    color: var(--soft);
  }

  summary {
    line-height: 44px;
    cursor: pointer;
  }

  .phrases,
  form {
    display: flex;
    flex: none;
    gap: 0.3rem;
  }

  /* The fading edge shows that there are more. */
  .phrases {
    padding-right: 2rem;
    overflow-x: auto;
    mask: linear-gradient(to left, #0002, #000 2rem);
  }

  .phrases > * {
    flex: none;
    padding: 0 0.6rem;
    font-size: 0.9rem;
    font-weight: 400;
  }

  input {
    flex: 1;
    width: 0;
  }

  @media (max-height: 500px) and (orientation: landscape) {
    .chat {
      display: grid;
      grid-template: "messages phrases" minmax(0, 1fr) "messages form" auto / 1fr 1fr;
    }

    .chat > * {
      min-width: 0;
    }

    .messages {
      grid-area: messages;
    }

    .phrases {
      flex-wrap: wrap;
      align-content: start;
      padding: 0;
      mask: none;
    }

    form {
      grid-area: form;
    }
  }
</style>
