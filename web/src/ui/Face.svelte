<script lang="ts">
import Icon from "./Icon.svelte";

/** A person's face, beside their name. Without one, it is an outline or a computer. */
let { face, computer = false }: { face: string | null; computer?: boolean } = $props();
</script>

<span aria-hidden="true">{#if face}{face}{:else}<Icon name={computer ? "computer" : "smile"} />{/if}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    border-radius: 50%;
    background: var(--glow-soft);
    font-size: 1.35rem;
    line-height: 1;
  }
</style>
