<script lang="ts" generics="T">
import type { Snippet } from "svelte";
import Failure from "./Failure.svelte";
import { t } from "./i18n";
import { troubleOf } from "./trouble";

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
{:catch thrown}
  <Failure trouble={troubleOf(thrown)} {retry} />
{/await}
