import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { env } from "node:process";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { courts } from "./build/courts.ts";
import { icons } from "./build/icons.ts";
import { manual } from "./build/manual.ts";
import { served } from "./build/served.ts";
import { words } from "./build/words.ts";

const server = { target: "http://127.0.0.1:8040", ws: true };

/** Numbers compress better than Svelte's hashes, as the class that scopes a component's styles. */
const components = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".svelte"))
  .map((file) => resolve("src", file))
  .sort();
const shortClass = ({ filename }: { filename: string }) =>
  `s${components.indexOf(resolve(filename))}`;

export const compilerOptions = { cssHash: shortClass, discloseVersion: false };

export default defineConfig({
  plugins: [
    svelte({ compilerOptions }),
    courts(),
    icons(),
    manual(),
    words(...(env.VITEST ? [] : ["pocket"])),
    served(),
  ],
  build: {
    outDir: "../src/kalooki/server/page",
    emptyOutDir: true,
    license: { fileName: "assets/licences.md" },
    // A test holds the compressed size of what the home page needs.
    chunkSizeWarningLimit: 1000,
    modulePreload: false,
    // Families keep their phones for years. These are the first to have both `<dialog>` and the
    // CSS properties `translate` and `rotate`; the page needs nothing newer.
    target: ["chrome104", "safari15.4", "ios15.4", "firefox98"],
  },
  server: {
    proxy: { "/api": server, "/ui": server },
    fs: { allow: [".", "../docs", "../src/kalooki/words"] },
  },
});
