import { hrefOf, isOurs, pathOf, placeOf } from "./address";
import { addressOf, type Invitation, invitationIn } from "./invitation";
import { guardTaps } from "./taps";

export const route = $state({ path: tidyPath(), visits: 0 });

/** How to close each open dialog. While there is one, the history has an entry for Back to use. */
const dialogs: (() => void)[] = [];
/** Set while that entry is being dropped, which takes a moment, with where to go afterwards. */
let dropping: { address?: string } | null = null;

const hasSecret = (link: Invitation | null) => link?.token || link?.key;
const onDialogEntry = (): boolean => history.state?.dialog === true;

export function go(address: string): void {
  if (dropping) {
    dropping.address = address;
    return;
  }
  history[onDialogEntry() ? "replaceState" : "pushState"](null, "", hrefOf(address));
  arrive();
  scrollTo(0, 0);
}

/** The browser has gone back or forward. */
export function onPopState(): void {
  const dropped = dropping;
  dropping = null;
  if (dropped?.address) go(dropped.address);
  else if (hasSecret(invitationIn(location.href)) || pathOf(location) !== route.path) arrive();
  else if (!dropped) dialogs.at(-1)?.();
  setTimeout(syncDialogHistory);
}

/** Makes Back close a dialog. Returns what to call once the dialog has gone. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  queueMicrotask(syncDialogHistory);
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    queueMicrotask(syncDialogHistory);
  };
}

/** Adds or drops the dialogs' entry. A reload can leave one behind, too. */
export function syncDialogHistory(): void {
  if (dropping || dialogs.length > 0 === onDialogEntry()) return;
  if (dialogs.length) {
    history.pushState({ dialog: true }, "");
  } else {
    dropping = {};
    history.back();
  }
}

/** Links between our own pages need no reload. */
export function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.button !== 0;
  if (!link || modified || !isOurs(link) || link.hasAttribute("download")) return;
  event.preventDefault();
  go(pathOf(link));
}

function arrive(): void {
  route.path = tidyPath();
  route.visits += 1;
  guardTaps();
}

function tidyPath(): string {
  const invitation = invitationIn(placeOf(location));
  if (invitation) history.replaceState(history.state, "", hrefOf(addressOf(invitation)));
  return pathOf(location);
}
