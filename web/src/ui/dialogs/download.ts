/** Hands the player a file that was made on this device. */
import { mount, unmount } from "svelte";
import { isIosApp } from "../browser/detection";
import FileReady from "./FileReady.svelte";

/** A browser does not tell a page whether a download that it has started was saved. */
export type Delivery = "saved" | "download-started" | "cancelled";

export async function download(name: string, text: string, type: string): Promise<Delivery> {
  const file = new File([text], name, { type });
  // An installed app on an iPhone has no downloads. Its share sheet offers "Save to Files".
  if (isIosApp() && navigator.canShare?.({ files: [file] })) {
    return share(file).catch((error: DOMException) => {
      if (error.name !== "NotAllowedError") throw error;
      return shareOnNextTap(file);
    });
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "download-started";
}

async function share(file: File): Promise<Delivery> {
  try {
    await navigator.share({ files: [file] });
    return "saved";
  } catch (error) {
    if ((error as DOMException).name !== "AbortError") throw error;
    return "cancelled";
  }
}

/** The share sheet opens only soon after a tap, and making the file may have taken longer. */
function shareOnNextTap(file: File): Promise<Delivery> {
  return new Promise((resolve) => {
    const end = (delivery: Delivery | Promise<Delivery>) => {
      void unmount(dialog);
      resolve(delivery);
    };
    const dialog = mount(FileReady, {
      target: document.body,
      props: { name: file.name, onsave: () => end(share(file)), onclose: () => end("cancelled") },
    });
  });
}
