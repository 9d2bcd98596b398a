/** The service's thread. It passes messages between Python, the page, storage and other tabs. */
import { startService } from "./python";
import { diagnose, log, type StorageErrorCode, withRetry } from "./store";

/** What the worker says for itself. Python's messages are JSON text. */
export type Report = { ready?: true; error?: string; storage?: StorageErrorCode | null };

const report = (update: Report) => postMessage(update);
const tabs = new BroadcastChannel("kalooki-tables");

async function store(operation: keyof typeof log, details: string): Promise<string> {
  const run = () => Reflect.apply(log[operation], log, JSON.parse(details));
  try {
    const value = await withRetry(run);
    if (operation === "extend" && value) report({ storage: null });
    return JSON.stringify({ value });
  } catch (error) {
    const code = diagnose(error);
    // If it was the computer's move, there is no request to answer with the error.
    report({ storage: code });
    return JSON.stringify({ error: code });
  }
}

startService({
  store,
  to_page: (message: string) => postMessage(message),
  to_other_tabs: (message: string) => tabs.postMessage(message),
}).then(
  (pocket) => {
    const browserStore = pocket.store;
    self.onmessage = ({ data }) => pocket.hear(data);
    tabs.onmessage = ({ data }) => browserStore.hear(data);
    report({ ready: true });
  },
  (error) => report({ error: String(error) }),
);
