<script lang="ts">
import Cards from "../../cards/Cards.svelte";
import ManualNodes from "./ManualNodes.svelte";
import type { ManualNode } from "./variants";

/** A meld in backticks is drawn, above the text that would type it. */
let { nodes }: { nodes: ManualNode[] } = $props();
const MELD = /^(?:(?:Joker=)?(?:10|[2-9JQKA])[cdhs]?-?){3,}$/;
</script>

{#each nodes as node}
  {#if typeof node === "string"}
    {node}
  {:else if node[0] === "ol"}
    <ol class="list" start={Number(node[1])}><ManualNodes nodes={node.slice(2)} /></ol>
  {:else if node[0] === "code" && MELD.test(`${node[1]}`)}
    <span class="meld"><Cards words={`${node[1]}`.split("-")} width={26} /><code>{node[1]}</code></span>
  {:else}
    <svelte:element this={`${node[0]}`} class={node[0] === "ul" ? "list" : null}><ManualNodes nodes={node.slice(1)} /></svelte:element>
  {/if}
{/each}

<style>
  .list {
    display: grid;
    gap: 0.6rem;
    margin: 0;
    padding-left: 1.7rem;
  }

  .meld {
    display: inline-grid;
    justify-items: center;
    margin: 2px 4px;
    vertical-align: middle;
  }

  .meld code {
    font-size: 0.8rem;
    user-select: all;
  }
</style>
