/** The service's thread. It passes messages between Python, the page, storage and other tabs. */
import { startService } from "./python";
import { diagnose, log, type StorageTrouble, withRetry } from "./store";

/** What the worker says for itself. Python's messages are JSON text. */
export type Report = { ready?: true; failure?: string; storage?: StorageTrouble | null };

const report = (news: Report) => postMessage(news);
const tabs = new BroadcastChannel("kalooki-tables");

async function store(operation: keyof typeof log, details: string): Promise<string> {
  const run = () => Reflect.apply(log[operation], log, JSON.parse(details));
  try {
    const value = await withRetry(run);
    if (operation === "extend" && value) report({ storage: null });
    return JSON.stringify({ value });
  } catch (error) {
    const trouble = diagnose(error);
    // The computer's moves have no asker to be refused.
    report({ storage: trouble });
    return JSON.stringify({ trouble });
  }
}

startService({
  store,
  to_page: (message: string) => postMessage(message),
  to_other_tabs: (message: string) => tabs.postMessage(message),
}).then(
  (pocket) => {
    const { log } = pocket;
    self.onmessage = ({ data }) => pocket.hear(data);
    tabs.onmessage = ({ data }) => log.hear(data);
    report({ ready: true });
  },
  (error) => report({ failure: String(error) }),
);
