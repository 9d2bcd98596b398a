import { WebSocket as ReconnectingSocket } from "partysocket";
import { isPad } from "../ui/browser/invitation";
import type { Backend } from "./backend";

export const server: Backend = {
  async send(request, question, seconds) {
    // A dead connection can hang for minutes, so every request has a deadline.
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), seconds * 1000);
    try {
      const response = await fetch(`/ui/${request}`, {
        method: "POST",
        body: JSON.stringify(question),
        // The server accepts the cookie only with this header, which other origins cannot send.
        headers: { "X-Kalooki": "page" },
        // Under the page's own policy, some browsers would give the origin as "null".
        referrerPolicy: "same-origin",
        signal: deadline.signal,
      });
      return { ok: response.ok, answer: await response.json() };
    } finally {
      clearTimeout(timer);
    }
  },

  watch(table) {
    const kind = isPad(table) ? "pads" : "tables";
    const address = `${location.origin.replace("http", "ws")}/ui/${kind}/${table}/socket`;
    const delays = { minReconnectionDelay: 400, maxReconnectionDelay: 3000 };
    return new ReconnectingSocket(address, [], { ...delays, maxEnqueuedMessages: 0 });
  },
};
