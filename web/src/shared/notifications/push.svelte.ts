/** This device's subscription to notifications. */
import type { Question } from "../../api/types";
import { ask } from "../../backend/ask";
import { me } from "../../backend/person.svelte";
import { settings } from "../../store/settings.svelte";
import { hasTouchScreen, isInstalled, isWebKit } from "../../ui/browser/detection";
import { go } from "../../ui/browser/router.svelte";
import { AppError } from "../../ui/errors";
import { tunnelIn } from "../sharing/tunnel.svelte";

type Obstacle = "insecure" | "tunnel" | "install" | "unsupported" | "denied";

/** It is `unknown` in the pocket app, and until the browser has answered. */
export const push = $state({ status: "unknown" as Obstacle | "unknown" | "off" | "on" });

let registration: ServiceWorkerRegistration | undefined;

function obstacle(): Obstacle | null {
  if (tunnelIn(location.host)) return "tunnel";
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator))
    return isWebKit() && hasTouchScreen() && !isInstalled() ? "install" : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

/** `worker` is the service worker's address. */
export async function startPush(worker: string): Promise<void> {
  const found = obstacle();
  if (found && found !== "denied") {
    push.status = found;
    return;
  }
  try {
    navigator.serviceWorker.onmessage = ({ data }) => go(data.url);
    await navigator.serviceWorker.register(worker, { scope: "/" });
    registration = await navigator.serviceWorker.ready;
    push.status = found ?? ((await registration.pushManager.getSubscription()) ? "on" : "off");
  } catch {
    push.status = "unsupported";
  }
  $effect.root(() => {
    // At each visit too, since a browser may replace a subscription, and its owner may travel.
    $effect(() => {
      const wishes = myWishes();
      if (push.status === "on" && me.person) subscribe(wishes).catch(() => {});
    });
  });
}

/** To be called in a tap, or the browser will not ask for permission. */
export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) === "granted") {
    await subscribe(myWishes());
    push.status = "on";
  } else push.status = obstacle() ?? "off";
}

export async function turnOff(): Promise<void> {
  await ask("unsubscribe", {});
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  push.status = "off";
}

/** Removes the notifications that lead to the page that is open. */
export async function closeNotifications(path: string): Promise<void> {
  for (const shown of (await registration?.getNotifications().catch(() => [])) ?? [])
    if (shown.data?.url.startsWith(path)) shown.close();
}

const myWishes = () => ({
  language: settings.language,
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  quiet: [settings.quietFrom, settings.quietUntil],
});

async function subscribe(wishes: ReturnType<typeof myWishes>): Promise<void> {
  const { pushManager } = registration as ServiceWorkerRegistration;
  const options = { userVisibleOnly: true, applicationServerKey: (await ask("push_key", {})).key };
  const subscription = await pushManager
    .subscribe(options)
    .catch(async (error: DOMException) => {
      // It was made with the key of another database that was served at this address.
      if (error.name !== "InvalidStateError") throw error;
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    })
    .catch(() => {
      throw new AppError({ key: "notifications.failed", values: {} });
    });
  await ask("subscribe", { ...subscription.toJSON(), ...wishes } as Question<"subscribe">);
}
