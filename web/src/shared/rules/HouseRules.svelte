<script lang="ts">
import { OPTIONS } from "../../api/facts";
import { ruleWords } from "../../words/i18n";

/** A field for each row of the package's table of house rules. */
let { rules = $bindable() }: { rules: Record<string, unknown> } = $props();
</script>

{#each OPTIONS as { name, least, most, choices }}
  {const named = $derived(typeof rules[name] === "string" ? `${name}.${rules[name]}` : name)}
  <label class={["field", { worded: typeof choices[0] === "string" }]}>
    <span>{ruleWords(name)}<small class="soft">{ruleWords(`${named}.explained`)}</small></span>
    {#if !choices.length}
      <input type="number" required min={least} max={most} bind:value={rules[name]} />
    {:else if typeof choices[0] === "boolean"}
      <input type="checkbox" bind:checked={rules[name] as boolean} />
    {:else}
      <select bind:value={rules[name]}>
        {#each choices as choice}<option value={choice}>{ruleWords(`${name}.${choice}`)}</option>{/each}
      </select>
    {/if}
  </label>
{/each}

<style>
  /* On a phone, a list of phrases would leave its explanation one word a line. */
  .worded {
    flex-wrap: wrap;
    row-gap: 0.3rem;
  }

  .worded span {
    flex: 1 1 12rem;
  }

  .worded select {
    max-width: 100%;
    margin-left: auto;
  }
</style>
