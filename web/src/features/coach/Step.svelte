<script lang="ts">
import Icon from "../../ui/Icon.svelte";

/** An arrow to the one before or after. Where there is none, it keeps its place and does nothing. */
type Props = { icon: "back" | "forward"; label: string; href: string | false };
let { icon, label, href }: Props = $props();
</script>

{#if href}
  <a class="button icon" {href} aria-label={label}><Icon name={icon} /></a>
{:else}
  <button class="button icon" disabled aria-label={label}><Icon name={icon} /></button>
{/if}
