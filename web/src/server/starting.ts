import { t } from "../app/i18n";
import { go, route } from "../app/router.svelte";
import { holdSeat } from "../app/seats";
import { settings } from "../app/settings.svelte";
import { ask, type Refused } from "./ask";
import { home } from "./home";
import type { Question } from "./types";

type Start = "create_table" | "create_on_one_device" | "create_daily" | "practise";

/** False if the player left while the pocket app was starting. They may start another game there. */
export async function isStillWanted(): Promise<boolean> {
  const visit = route.visits;
  await home.device?.untilReady();
  return route.visits === visit;
}

/** Makes a table, and goes to it. A `typed` name is remembered once the server has taken it. */
export async function startTable<Name extends Start>(
  request: Name,
  terms: Omit<Question<Name>, "name">,
  typed?: string,
): Promise<void> {
  if (!(await isStillWanted())) return;
  const name = typed ?? (settings.name.trim() || t("default-name"));
  try {
    const { table, token } = await ask(request, { name, ...terms } as Question<Name>);
    settings.name = typed ?? settings.name;
    holdSeat(table, token);
    go(`/t/${table}`);
  } catch (failure) {
    const badlyRemembered = (failure as Refused).code === "bad-name" && typed === undefined;
    if (!badlyRemembered || !settings.name) throw failure;
    // There is no field here in which to mend it.
    settings.name = "";
    await startTable(request, terms);
  }
}
