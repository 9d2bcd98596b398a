<script lang="ts">
/** A few large numbers side by side, each over its name. */
let { figures }: { figures: [name: string, value: string | number][] } = $props();
</script>

<dl>
  {#each figures as [name, value]}
    <div><dt class="soft">{name}</dt><dd>{value}</dd></div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
    margin: 0;
    text-align: center;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    line-height: 1.2;
  }

  dd {
    margin: 0;
    font-size: 1.8rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
</style>
