<script lang="ts">
import Loading from "../app/Loading.svelte";
import { settings } from "../app/settings.svelte";
import { offline } from "../server/ask";
import { lexer } from "./lexer";
import Markdown from "./Markdown.svelte";
import { manualTexts } from "./manual-texts";

/** A page of the manual in my language, after any `rewrite`. */
type Props = { name: "rules" | "advice"; rewrite?: (text: string) => string };
let { name, rewrite = (text) => text }: Props = $props();

async function load() {
  const file = `../../../docs/${name}`;
  const text = manualTexts[`${file}.${settings.language}.md`] ?? manualTexts[`${file}.md`];
  try {
    return lexer(rewrite(await text()));
  } catch {
    throw offline();
  }
}
</script>

<!-- A browser remembers a failed import for as long as the page lives. -->
<Loading {load} retry={() => location.reload()}>
  {#snippet children(tokens)}<article class="stack"><Markdown {tokens} /></article>{/snippet}
</Loading>
