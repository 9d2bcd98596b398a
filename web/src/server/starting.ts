import { t } from "../app/i18n";
import { go } from "../app/router.svelte";
import { holdSeat } from "../app/seats";
import { settings } from "../app/settings.svelte";
import { ask } from "./ask";

/** Makes a table in my name, and goes to it. */
export async function startTable(path: string, terms: object): Promise<void> {
  const body = { name: settings.name.trim() || t("default-name"), ...terms };
  const { table, token } = await ask<{ table: string; token: string }>(path, { body });
  holdSeat(table, token);
  go(`/t/${table}`);
}
