<script lang="ts">
import Cards from "../cards/Cards.svelte";
import type { Token } from "./lexer";
import Markdown from "./Markdown.svelte";

/** The little Markdown that the rules use. A meld in backticks is drawn, over its text to type. */
let { tokens = [] }: { tokens?: Token[] } = $props();
const MELD = /^(?:(?:Joker=)?(?:10|[2-9JQKA])[cdhs]?-?){3,}$/;
</script>

{#each tokens as token}
  {#if token.type === "heading"}
    {#if token.depth > 1}<h2>{token.text}</h2>{/if}
  {:else if token.type === "paragraph"}
    <p><Markdown tokens={token.tokens} /></p>
  {:else if token.type === "list"}
    <svelte:element this={token.ordered ? "ol" : "ul"} class="list" start={token.start}>
      {#each token.items as item}<li><Markdown tokens={item.tokens} /></li>{/each}
    </svelte:element>
  {:else if token.type === "strong"}
    <b>{token.text}</b>
  {:else if token.type === "codespan"}
    {#if MELD.test(token.text)}
      <span class="meld"><Cards words={token.text.split("-")} width={26} /><code>{token.text}</code></span>
    {:else}<code>{token.text}</code>{/if}
  {:else}
    {token.text}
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
