<script lang="ts" module>
import { FACTS } from "../../api/facts";
import type { Terms } from "./choice";

const KINDS = ["one", "deals", "limit"] as const;
type MatchTerms = Omit<Terms, "rules">;
type Fields = ReturnType<typeof matchFieldsOf>;

export const matchFieldsOf = ({ deals, limit, rebuys }: MatchTerms) => ({
  match: KINDS[limit ? 2 : deals ? 1 : 0],
  deals: deals ?? FACTS.lengths.deals.default,
  limit: limit ?? FACTS.lengths.limit.default,
  rebuys,
});

export const termsIn = ({ match, deals, limit, rebuys }: Fields): MatchTerms => ({
  deals: match === "deals" ? deals : null,
  limit: match === "limit" ? limit : null,
  rebuys: match === "limit" ? rebuys : 0,
});
</script>

<script lang="ts">
import { t } from "../../words/i18n";

/** How long a match is. `one` has the words for neither deals nor a limit. */
let { fields = $bindable(), one }: { fields: Fields; one: { name: string; explained: string } } = $props();
</script>

<label class="field">
  <span>{t("match")}<small class="soft">{fields.match === "one" ? one.explained : t(`match-${fields.match}-explained`)}</small></span>
  <select bind:value={fields.match}>
    {#each KINDS as kind}<option value={kind}>{kind === "one" ? one.name : t(`match-${kind}`)}</option>{/each}
  </select>
</label>
{#if fields.match !== "one"}
  {const { least, most } = $derived(FACTS.lengths[fields.match])}
  <label class="field">
    {t(`length-${fields.match}`)}
    <input type="number" required min={least} max={most} bind:value={fields[fields.match]} />
  </label>
{/if}
{#if fields.match === "limit"}
  <label class="field">
    <span>{t("rebuys")}<small class="soft">{t("rebuys-explained")}</small></span>
    <select bind:value={fields.rebuys}>
      {#each { length: FACTS.most_rebuys + 1 }, count}<option value={count}>{count || t("no-rebuys")}</option>{/each}
    </select>
  </label>
{/if}

<style>
  input {
    flex: none;
    width: 5.5rem;
  }
</style>
