import { ask } from "../../backend/ask";

const LOOK_EVERY = 2000;
const ADDRESS = /[a-z\d-]+\.trycloudflare\.com(:\d+)?(?!\.?[\w@:-])/i;

/** A tunnel's origin, from its address as it is typed or as a chat program leaves it. */
export function tunnelIn(text: string): string | null {
  const [host] = ADDRESS.exec(text) ?? [];
  return host ? `https://${host.toLowerCase()}` : null;
}

/**
 * The server's public address, which changes whenever its tunnel is started again.
 * `owner` says that this page is at the server's own computer.
 */
export const tunnel = $state({ url: null as string | null, down: false, owner: false });

/** Keeps that fresh, if there is a tunnel and this page is not behind it. Returns a way to stop. */
export function followTunnel(): () => void {
  let [timer, stopped] = [0, false];
  async function look() {
    const found = await ask("sharing", {}).catch(() => null);
    if (stopped) return;
    if (found) [tunnel.url, tunnel.down] = [found.tunnel, found.shared && !found.tunnel];
    if (found) tunnel.owner = found.owner;
    if (!found || (found.shared && found.tunnel !== location.origin))
      timer = window.setTimeout(look, LOOK_EVERY);
  }
  void look();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
