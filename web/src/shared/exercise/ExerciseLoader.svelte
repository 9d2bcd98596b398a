<script lang="ts" generics="T">
import { type Snippet, untrack } from "svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { toAppError } from "../../ui/errors";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { reviewWords } from "../../words/review";
import type { Link } from "../history/links";
import { isGone } from "./exercise.svelte";

/** What is loaded fills the screen. Until then, and if it fails, there is a page with a way on. */
type Props = { load: () => Promise<T>; back: Link; waiting?: string; children: Snippet<[T]> };
let { load, back, waiting, children }: Props = $props();

const start = () => load().finally(() => guardTaps());
let loading = $state.raw(untrack(start));
const retry = () => (loading = start());
</script>

{#await loading}
  <Page><h1 class="unseen">Kalooki</h1><p role="status">{waiting ?? t("loading")}</p></Page>
{:then loaded}
  {@render children(loaded)}
{:catch error}
  <Page>
    <h1 class="unseen">Kalooki</h1>
    <ErrorMessage error={toAppError(error)} {retry} />
    {#if !isGone(error)}<button class="button primary" onclick={retry}>{reviewWords("retry")}</button>{/if}
    <a class={["button", { primary: isGone(error) }]} href={back.href}>{back.label}</a>
  </Page>
{/await}
