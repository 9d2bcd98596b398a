/** The service worker. A version is installed only once every file of it has come, unchanged. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

/** `revision` is the file's SHA-256. */
declare const __FILES__: { url: string; revision: string; size: number }[];
type Page = MessagePort & { url: string };
declare const self: EventTarget & {
  skipWaiting(): void;
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<Page[]> };
};

const TOTAL = __FILES__.reduce((sum, { size }) => sum + size, 0);
/** Browsers refuse these under another type, and not every host knows them. */
const TYPES: Record<string, string> = { js: "text/javascript", wasm: "application/wasm" };

async function checked(request: Request, response: Response): Promise<Response> {
  const place = __FILES__.findIndex(({ url }) => new URL(url, location.href).href === request.url);
  const { url, revision } = __FILES__[place];
  // Other apps may share the origin.
  const everyPage = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = everyPage.filter((page) => page.url.startsWith(self.registration.scope));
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
  return new Response(content, response);
}

function labelled(request: Request, response: Response): Response {
  const type = TYPES[request.url.split(".").at(-1) ?? ""] ?? response.headers.get("Content-Type");
  return new Response(response.body, { headers: { "Content-Type": type ?? "" } });
}

addPlugins([
  {
    // With `integrity` the browser holds back a file until all of it has come, which hides progress.
    requestWillFetch: async ({ event, request }) =>
      event.type === "install" ? new Request(request, { integrity: "" }) : request,
    async fetchDidSucceed({ event, request, response }) {
      if (event.type === "install") return labelled(request, await checked(request, response));
      return response.ok ? labelled(request, response) : response;
    },
    // The cache was emptied, and the host has another version by now. That one starts instead.
    handlerDidError: async ({ event, request }) =>
      event.type === "install" ? undefined : fetch(request),
  },
]);

/** Another app on this origin may empty the cache. Workbox refills only entries that have this. */
const integrityOf = (hash: string) => `sha256-${btoa(String.fromCharCode(...hexToBytes(hash)))}`;

precacheAndRoute(
  __FILES__.map((file) => ({ ...file, integrity: integrityOf(file.revision) })),
  { ignoreURLParametersMatching: [/./] },
);

self.addEventListener("activate", () => void self.clients.claim());
self.addEventListener("message", (event) => {
  if ((event as MessageEvent).data === "take-over") self.skipWaiting();
});
