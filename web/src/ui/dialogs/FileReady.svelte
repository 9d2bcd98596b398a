<script lang="ts">
import { pocketWords } from "../../words/pocket";
import Dialog from "./Dialog.svelte";

type Props = { name: string; onsave: () => void; onclose: () => void };
let { name, onsave, onclose }: Props = $props();
</script>

<Dialog title={pocketWords("file-ready")} {onclose}>
  <p class="name">{name}</p>
  <button class="button primary" onclick={onsave}>{pocketWords("save-file")}</button>
</Dialog>
