import type { ManualNode } from "./variants";

/** The page and the manual are one text. Each part is fetched only when it is wanted. */
export const manualTexts = import.meta.glob<ManualNode[]>("../../../../docs/{rules,advice}*.md", {
  query: "?manual",
  import: "default",
});
