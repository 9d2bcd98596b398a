import { t } from "../app/i18n";
import { go } from "../app/router.svelte";
import { holdSeat } from "../app/seats";
import { settings } from "../app/settings.svelte";
import { ask, type Refused } from "./ask";

/** Makes a table, and goes to it. A `typed` name is remembered once the server has taken it. */
export async function startTable(path: string, terms: object, typed?: string): Promise<void> {
  const body = { name: typed ?? (settings.name.trim() || t("default-name")), ...terms };
  try {
    const { table, token } = await ask<{ table: string; token: string }>(path, { body });
    settings.name = typed ?? settings.name;
    holdSeat(table, token);
    go(`/t/${table}`);
  } catch (failure) {
    const badlyRemembered = (failure as Refused).code === "bad-name" && typed === undefined;
    if (!badlyRemembered || !settings.name) throw failure;
    // There is no field here in which to mend it.
    settings.name = "";
    await startTable(path, terms);
  }
}
