/** Checks that the page's folders import each other in one direction only. `scripts/lint` runs it. */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { exit } from "node:process";
import ts from "typescript";

/** A folder imports only from those before it. No feature imports from another. */
const LAYERS = [
  "api",
  "store",
  "words",
  "ui/browser",
  "ui",
  "ui/dialogs",
  "ui/page",
  "cards",
  "board",
  "backend/fairness",
  "backend",
  "shared/sharing",
  "shared/notifications",
  "shared/chat",
  "shared/rules",
  "shared/scores",
  "shared/history",
  "shared/seats",
  "shared/turn",
  "shared/deal",
  "shared/exercise",
  "shared/belongings",
  "features/*/model",
  "features/*/entry",
  "features/*",
  "app",
  "pocket",
];

const FEATURE = /^features\/[^/]+/;
const layerOf = (folder: string) => LAYERS.indexOf(folder.replace(FEATURE, "features/*"));

function mayImport(folder: string, other: string): boolean {
  const [mine, theirs] = [folder, other].map((each) => each.match(FEATURE)?.[0]);
  if (mine && theirs && mine !== theirs) return false;
  return other === folder || layerOf(other) < layerOf(folder);
}

function faultsIn(file: string): string[] {
  const folder = posix.dirname(file);
  if (layerOf(folder) < 0) return [`${file} is in no layer of build/layers.ts`];
  const source = readFileSync(`src/${file}`, "utf8");
  const code = file.endsWith(".svelte") ? source.slice(0, source.lastIndexOf("</script>")) : source;
  return ts
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.dirname(posix.join(folder, fileName)))
    .filter((other) => !mayImport(folder, other))
    .map((other) => `${file} may not import from ${other}`);
}

const faults = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.(ts|svelte)$/.test(file))
  .flatMap(faultsIn);
console.log(faults.join("\n") || "The page's layers are kept.");
exit(faults.length ? 1 : 0);
