<script lang="ts">
import type { ComponentProps } from "svelte";
import Icon from "./Icon.svelte";

/** A small button: an icon over its name. */
type Props = {
  icon: ComponentProps<typeof Icon>["name"];
  label: string;
  idle?: boolean;
  onclick: () => void;
};
let { icon, label, idle = false, onclick }: Props = $props();
</script>

<button class="button icon" aria-disabled={idle} {onclick}><Icon name={icon} size={20} />{label}</button>

<style>
  .button.icon {
    flex-direction: column;
    gap: 0;
    min-width: clamp(48px, 8vw, 72px);
    padding: 0 3px;
    font-size: 0.72rem;
  }
</style>
