/** What only the served page's build writes, for `kalooki/server/http/pages.py`. */
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

export const served = (): Plugin => ({
  name: "served",
  writeBundle({ dir }, bundle) {
    const table = readFileSync("src/app/routes.ts", "utf8");
    const paths = [...table.matchAll(/\broute\(\s*"([^"]+)"/g)].map(([, path]) => path);
    writeFileSync(`${dir}/routes.json`, JSON.stringify(paths));
    for (const name of Object.keys(bundle).filter((name) => /\.(js|css|svg)$/.test(name)))
      writeFileSync(`${dir}/${name}.gz`, gzipSync(readFileSync(`${dir}/${name}`), { level: 9 }));
  },
});
