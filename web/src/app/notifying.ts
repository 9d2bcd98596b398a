/** The served page's service worker. It shows notifications, and keeps no files. */

/** As `kalooki/server/push/payloads.py` writes it. */
type Payload = Record<"title" | "body" | "language" | "tag" | "url", string> & { waiting: number };
type Tab = { url: string; focus(): Promise<unknown>; postMessage(message: object): void };
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  skipWaiting(): void;
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: object): Promise<Tab[]>; openWindow(url: string): Promise<unknown> };
  oninstall(): void;
  onpush(event: Lasting & { data: { json(): Payload } }): void;
  onnotificationclick(event: Lasting & { notification: Notification }): void;
};

self.oninstall = () => self.skipWaiting();

self.onpush = (event) => {
  const { title, body, language, tag, url, waiting } = event.data.json();
  const options = { body, lang: language, tag, renotify: true, data: { url } };
  const badge = navigator.setAppBadge?.(waiting).catch(() => {});
  event.waitUntil(Promise.all([self.registration.showNotification(title, options), badge]));
};

self.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.url));
};

async function open(url: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((each) => new URL(each.url).pathname === url) ?? tabs[0];
  if (!tab) return void (await self.clients.openWindow(url));
  tab.postMessage({ url });
  await tab.focus();
}

export {};
