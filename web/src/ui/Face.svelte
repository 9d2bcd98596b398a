<script lang="ts">
import Icon from "./Icon.svelte";

/** A player's face, beside their name. Its size is `--face`. Without one, it is an outline. */
let { face }: { face: string | null } = $props();
</script>

<span aria-hidden="true">{#if face}{face}{:else}<Icon name="smile" />{/if}</span>

<style>
  span {
    --size: var(--face, 2.2rem);
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: #fbeec8;
    color: #5b4a1c;
    font-size: calc(var(--size) * 0.64);
    line-height: 1;
  }

  span :global(svg) {
    width: 70%;
    height: 70%;
  }
</style>
