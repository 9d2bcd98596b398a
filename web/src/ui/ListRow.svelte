<script lang="ts">
import { t } from "../words/i18n";
import Face from "./Face.svelte";
import Icon from "./Icon.svelte";
import Unread from "./Unread.svelte";

/** A game or a pad on the home page. */
type Props = {
  href: string;
  names: string;
  note: string;
  standing: string;
  face?: string | null;
  urgent?: boolean;
  unread?: boolean;
  onremove?: () => void;
};
let { href, names, note, standing, face, urgent, unread, onremove }: Props = $props();
</script>

<div class={["panel game", { urgent }]}>
  <a class="field grow" {href}>
    {#if face !== undefined}<Face {face} />{/if}
    <span class="grow"><span class="name">{names}</span><small class="soft">{note}</small></span>
    {#if unread}<Unread />{/if}
    <b>{standing}</b>
  </a>
  {#if onremove}
    <button aria-label="{t('remove')}: {names}" onclick={onremove}><Icon name="close" size={18} /></button>
  {/if}
</div>

<style>
  .game {
    display: flex;
    padding: 0;
  }

  a {
    gap: 0.6rem;
    padding: 0.5rem 0 0.5rem 0.7rem;
    color: inherit;
    text-decoration: none;
  }

  a:only-child {
    padding-right: 0.9rem;
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    color: var(--soft);
  }

  .name {
    display: block;
    font-weight: 600;
  }

  small {
    overflow-wrap: anywhere;
  }

  b {
    color: var(--main);
    white-space: nowrap;
  }

  .urgent b {
    padding: 0.3rem 0.7rem;
    border-radius: 1rem;
    background: var(--glow);
    color: var(--on-glow);
  }
</style>
