<script lang="ts" generics="T">
import { type Snippet, untrack } from "svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import Page from "../app/Page.svelte";
import { guardTaps } from "../app/taps";
import { troubleOf } from "../app/trouble";
import type { Way } from "../coach/ways";
import { reviewWords } from "../coach/words";
import { isGone } from "./exercise.svelte";

/** What is loaded fills the screen. Until then, and if it fails, there is a page with a way on. */
type Props = { load: () => Promise<T>; back: Way; children: Snippet<[T]> };
let { load, back, children }: Props = $props();

const start = () => load().finally(() => guardTaps());
let loading = $state.raw(untrack(start));
const retry = () => (loading = start());
</script>

{#await loading}
  <Page><h1 class="unseen">Kalooki</h1><p role="status">{t("loading")}</p></Page>
{:then loaded}
  {@render children(loaded)}
{:catch thrown}
  <Page>
    <h1 class="unseen">Kalooki</h1>
    <Failure trouble={troubleOf(thrown)} {retry} />
    {#if !isGone(thrown)}<button class="button primary" onclick={retry}>{reviewWords("retry")}</button>{/if}
    <a class={["button", { primary: isGone(thrown) }]} href={back.href}>{back.label}</a>
  </Page>
{/await}
