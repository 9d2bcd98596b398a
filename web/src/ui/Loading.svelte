<script lang="ts" generics="T">
import type { Snippet } from "svelte";
import { t } from "../words/i18n";
import ErrorMessage from "./ErrorMessage.svelte";
import { toAppError } from "./errors";

/** Shows what `load` brings. If the server is away, it loads again once the server is back. */
type Props = {
  load: () => Promise<T>;
  waiting?: string;
  retry?: () => void;
  children: Snippet<[T]>;
};
let { load, waiting, retry = () => (loading = load()), children }: Props = $props();
let loading = $derived(load());
</script>

{#await loading}
  <p role="status">{waiting ?? t("loading")}</p>
{:then loaded}
  {@render children(loaded)}
{:catch error}
  <ErrorMessage error={toAppError(error)} {retry} />
{/await}
