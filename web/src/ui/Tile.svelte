<script lang="ts">
import type { ComponentProps, Snippet } from "svelte";
import Icon from "./Icon.svelte";

/** One of a page's few large choices. */
type Props = {
  href: string;
  icon: ComponentProps<typeof Icon>["name"];
  title: string;
  note: string;
  children?: Snippet;
  [mark: `data-${string}`]: unknown;
};
let { href, icon, title, note, children, ...marks }: Props = $props();
</script>

<a class="panel" {href} {...marks}>
  <span class="field"><span class="icon"><Icon name={icon} /></span>{@render children?.()}</span>
  <b>{title}</b>
  <small class="soft">{note}</small>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 0.5rem 0.8rem 0.7rem;
    box-shadow: 0 1px 2px #0001;
    line-height: 1.2;
    text-decoration: none;
  }

  .icon {
    display: grid;
    padding: 0.45rem;
    border-radius: 50%;
    background: var(--glow-soft);
    color: var(--main);
  }

  b {
    font-size: 1.05rem;
  }
</style>
