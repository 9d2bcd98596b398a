/** What only the served page's build writes, for `kalooki/server/http/pages.py`. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

export const served = (): Plugin => ({
  name: "served",
  writeBundle({ dir }, bundle) {
    const table = readFileSync("src/app/routes.ts", "utf8");
    const paths = [...table.matchAll(/\broute\(\s*"([^"]+)"/g)].map(([, path]) => path);
    writeFileSync(`${dir}/routes.json`, JSON.stringify(paths));
    // Vite lists the licences of bundled code, and misses that of a file which only a style names.
    const font = readFileSync("node_modules/@fontsource-variable/figtree/LICENSE", "utf8");
    appendFileSync(`${dir}/assets/licences.md`, `\n## Figtree, the typeface\n\n${font}`);
    for (const name of Object.keys(bundle).filter((name) => /\.(js|css|svg)$/.test(name)))
      writeFileSync(`${dir}/${name}.gz`, gzipSync(readFileSync(`${dir}/${name}`), { level: 9 }));
  },
});
