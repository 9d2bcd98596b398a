<script lang="ts">
import { splitName } from "../words/players";

/** A name on one line. */
let { name }: { name: string } = $props();
const [start, number] = $derived(splitName(name));
</script>

<b title={name}><bdi class="name">{start}</bdi>{#if number}<span>{number}</span>{/if}</b>

<style>
  b {
    display: inline-flex;
    min-width: 0;
    max-width: 100%;
  }

  /* A tight line has no room for the accent of Ś or Ż. */
  bdi {
    margin-block: -0.2em;
    padding-block: 0.2em;
  }

  span {
    white-space: pre;
  }
</style>
