import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { icons } from "./build/icons.ts";
import { manual } from "./build/manual.ts";
import { served } from "./build/served.ts";

const server = { target: "http://127.0.0.1:8040", ws: true };

export default defineConfig({
  plugins: [svelte(), icons(), manual(), served()],
  build: {
    outDir: "../src/kalooki/server/page",
    emptyOutDir: true,
    // Families keep their phones for years. These are the first to have both `<dialog>` and the
    // CSS properties `translate` and `rotate`; the page needs nothing newer.
    target: ["chrome104", "safari15.4", "ios15.4", "firefox98"],
  },
  server: {
    proxy: { "/api": server, "/ui": server },
    fs: { allow: [".", "../docs", "../src/kalooki/words"] },
  },
});
