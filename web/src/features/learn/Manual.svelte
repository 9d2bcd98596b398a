<script lang="ts">
import { offline } from "../../backend/ask";
import { settings } from "../../store/settings.svelte";
import Loading from "../../ui/Loading.svelte";
import ManualNodes from "./ManualNodes.svelte";
import { manualTexts } from "./manual-texts";
import { inForce, type Values } from "./variants";

/** A page of the manual in my language, for the house rules in `values`. */
type Props = { name: "rules" | "advice"; values?: Values };
let { name, values = {} }: Props = $props();

async function load() {
  const file = `../../../../docs/${name}`;
  const text = manualTexts[`${file}.${settings.language}.md`] ?? manualTexts[`${file}.md`];
  try {
    return inForce(await text(), values);
  } catch {
    throw offline();
  }
}
</script>

<!-- A browser remembers a failed import for as long as the page lives. -->
<Loading {load} retry={() => location.reload()}>
  {#snippet children(nodes)}<article class="stack"><ManualNodes {nodes} /></article>{/snippet}
</Loading>
