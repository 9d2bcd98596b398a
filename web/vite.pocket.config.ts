/** The pocket app's page and its service worker. `scripts/build_pocket.py` runs both builds. */
import { readFileSync } from "node:fs";
import { env } from "node:process";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin } from "vite";
import { courts } from "./build/courts.ts";
import { icons } from "./build/icons.ts";
import { manual } from "./build/manual.ts";
import { words } from "./build/words.ts";
import served, { compilerOptions } from "./vite.config.ts";

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;" +
  " font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'";

const stage = env.POCKET_STAGE;
const staged = (name: string) => readFileSync(`${stage}/${name}`, "utf8");

const entry: Plugin = {
  name: "entry",
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html
        .replace("/src/app/main.ts", "/src/pocket/main.ts")
        .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />$&`),
  },
};

/** Components write `href="/rules"`, and `ui/browser/address.ts` says why that needs a `#` here. */
const linksInHash = {
  markup: ({ content }: { content: string }) => ({
    code: content.replaceAll('href="/', 'href="#/'),
  }),
};

export default defineConfig(({ mode }) => {
  const build = { target: served.build?.target, outDir: `${stage}/app`, emptyOutDir: false };
  const license = { fileName: `.licences/${mode}.json` };
  if (mode === "pocket") {
    return {
      base: "./",
      plugins: [
        entry,
        svelte({ compilerOptions, preprocess: linksInHash }),
        courts(),
        icons(),
        manual(),
        words("chat", "notifications"),
      ],
      define: { __PYTHON__: staged("python.json") },
      worker: { format: "es" },
      build: { ...build, license, modulePreload: false },
    };
  }
  return {
    define: { __FILES__: staged("files.json") },
    build: {
      ...build,
      license,
      rolldownOptions: {
        input: "src/pocket/sw.ts",
        output: { format: "iife", entryFileNames: "sw.js" },
      },
    },
  };
});
