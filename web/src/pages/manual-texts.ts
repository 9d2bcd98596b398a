/** The page and the manual are one text. Each part is fetched only when it is wanted. */
export const manualTexts = import.meta.glob<string>("../../../docs/{rules,advice}*.md", {
  query: "?raw",
  import: "default",
});
