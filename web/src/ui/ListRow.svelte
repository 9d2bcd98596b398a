<script lang="ts">
import { t } from "../words/i18n";
import Icon from "./Icon.svelte";
import Unread from "./Unread.svelte";

/** A game or a pad on the home page. */
type Props = {
  href: string;
  names: string;
  note: string;
  standing: string;
  unread?: boolean;
  onremove?: () => void;
};
let { href, names, note, standing, unread, onremove }: Props = $props();
</script>

<div class="panel game">
  <a class="field grow" {href}>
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
    padding: 0.5rem 0 0.5rem 0.9rem;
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
  }

  small {
    overflow-wrap: anywhere;
  }

  b {
    color: var(--main);
  }
</style>
