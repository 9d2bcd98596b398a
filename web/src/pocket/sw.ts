/** The service worker. A version is installed only once every file of it has come, unchanged. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

/** `revision` is the file's SHA-256. */
declare const __FILES__: { url: string; revision: string; size: number }[];
declare const self: EventTarget & {
  skipWaiting(): void;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<MessagePort[]> };
};

const TOTAL = __FILES__.reduce((sum, { size }) => sum + size, 0);
/** Browsers refuse these under another type, and not every host knows them. */
const TYPES: Record<string, string> = { js: "text/javascript", wasm: "application/wasm" };

async function checked(request: Request, response: Response): Promise<Response> {
  const place = __FILES__.findIndex(({ url }) => new URL(url, location.href).href === request.url);
  const { url, revision } = __FILES__[place];
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  // Files come one at a time, in the list's order.
  let received = __FILES__.slice(0, place).reduce((sum, { size }) => sum + size, 0);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, onward) {
      received += part.length;
      for (const page of pages) page.postMessage({ progress: received / TOTAL });
      onward.enqueue(part);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  const hash = bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", content)));
  if (hash !== revision) throw new Error(`${url} is not of this version`);
  const type = TYPES[url.split(".").at(-1) ?? ""] ?? response.headers.get("Content-Type") ?? "";
  return new Response(content, { headers: { "Content-Type": type } });
}

addPlugins([
  {
    fetchDidSucceed: async ({ event, request, response }) =>
      event.type === "install" ? checked(request, response) : response,
  },
]);
precacheAndRoute(__FILES__, { ignoreURLParametersMatching: [/./] });

self.addEventListener("activate", () => void self.clients.claim());
self.addEventListener("message", () => self.skipWaiting());
