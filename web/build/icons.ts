/** Draws the home screen's icons from the page's own, and links a manifest that names them. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { decode, encode } from "fast-png";
import type { Plugin } from "vite";

const FELT = "#17553f";

/** An icon has few colours, and with a palette its file is less than half the size. */
function withPalette(png: Uint8Array): Uint8Array {
  const { width, height, data } = decode(png);
  const pixels = Array.from({ length: width * height }, (_, at) =>
    new DataView(data.buffer, data.byteOffset).getUint32(4 * at, true),
  );
  // The encoder needs the translucent ones first, and the highest byte is the opacity.
  const colours = [...new Set(pixels)].sort((one, other) => one - other);
  if (colours.length > 256) return png;
  const palette = colours.map((colour) => [0, 8, 16, 24].map((bits) => (colour >>> bits) & 255));
  const places = Uint8Array.from(pixels, (colour) => colours.indexOf(colour));
  const translucent = palette[0][3] < 255;
  const written = translucent ? palette : palette.map((colour) => colour.slice(0, 3));
  return encode(
    { width, height, data: places, channels: 1, palette: written },
    { zlib: { level: 9 } },
  );
}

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
      const draw = (svg: string, value: number, background?: string, name = "icon") =>
        emit(
          `${name}.png`,
          withPalette(
            new Resvg(svg, { fitTo: { mode: "width", value }, background }).render().asPng(),
          ),
        );
      const icon = (file: string, size: number, purpose: string) => ({
        src: basename(file),
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      });
      const plain = readFileSync("src/ui/icon.svg", "utf8");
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
          // The server also shows this one in chat programs, and finds it by its name.
          icon(draw(padded, 512, FELT, "preview"), 512, "maskable"),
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
