/** Draws the home screen's icons from the page's own, and links a manifest that names them. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const FELT = "#17553f";

export function icons(): Plugin {
  const links: Record<string, string> = {};
  let base: string;
  return {
    name: "icons",
    apply: "build",
    configResolved(config) {
      base = config.base;
    },
    async renderStart() {
      const renderer = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
      await initWasm(readFileSync(renderer));
      const emit = (name: string, source: string | Uint8Array) =>
        this.getFileName(this.emitFile({ type: "asset", name, source }));
      const draw = (svg: string, value: number, background?: string) =>
        emit(
          "icon.png",
          new Resvg(svg, { fitTo: { mode: "width", value }, background }).render().asPng(),
        );
      const icon = (file: string, size: number, purpose: string) => ({
        src: basename(file),
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      });
      const plain = readFileSync("src/app/icon.svg", "utf8");
      // A phone cuts its own shape out of a full square, and may leave only the middle.
      const padded = plain.replace('viewBox="0 0 64 64"', 'viewBox="-8 -8 80 80"');
      const manifest = {
        name: "Kalooki",
        // From `assets`, where the manifest lies.
        start_url: "../",
        scope: "../",
        display: "standalone",
        theme_color: FELT,
        background_color: FELT,
        icons: [
          icon(draw(plain, 192), 192, "any"),
          icon(draw(plain, 512), 512, "any"),
          icon(draw(padded, 512, FELT), 512, "maskable"),
        ],
      };
      links.manifest = emit("kalooki.webmanifest", JSON.stringify(manifest));
      links["apple-touch-icon"] = draw(plain, 180, FELT);
    },
    transformIndexHtml: () =>
      Object.entries(links).map(([rel, file]) => ({
        tag: "link",
        attrs: { rel, href: base + file },
        injectTo: "head",
      })),
  };
}
