import type { Question } from "../api/types";
import { settings } from "../store/settings.svelte";
import { go, route } from "../ui/browser/router.svelte";
import { t } from "../words/i18n";
import { ask, type RequestError } from "./ask";
import { backend } from "./backend";
import { describeMe } from "./person.svelte";
import { holdSeat, MINE } from "./seats";

type Start = "create_table" | "create_on_one_device" | "create_daily" | "practise";

/** False if the player left while the pocket app was starting. They may start another game there. */
export async function isStillWanted(): Promise<boolean> {
  const visit = route.visits;
  await backend.device?.untilReady();
  return route.visits === visit;
}

/** Makes a table, and goes to it. A `typed` name becomes mine, unless it is refused. */
export async function startTable<Name extends Start>(
  request: Name,
  terms: Omit<Question<Name>, "name">,
  typed?: string,
): Promise<void> {
  if (!(await isStillWanted())) return;
  // A server takes the name first. The pocket app checks it as it makes the table.
  if (backend.people)
    await (typed === undefined ? backend.people.signUp() : describeMe({ name: typed }));
  const name = typed ?? (settings.name.trim() || t("default-name"));
  try {
    const { table, token } = await ask(request, { name, ...terms } as Question<Name>);
    if (!backend.people) settings.name = typed ?? settings.name;
    holdSeat(table, backend.people ? MINE : token);
    go(`/t/${table}`);
  } catch (error) {
    const badlyRemembered = (error as RequestError).code === "bad-name" && typed === undefined;
    if (!badlyRemembered || !settings.name) throw error;
    // The saved name was refused and this screen has no name field, so use the default name.
    settings.name = "";
    await startTable(request, terms);
  }
}
