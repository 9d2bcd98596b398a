/** Compiles the package's catalogues into modules, so that the page needs no parser. */
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import type { Plugin } from "vite";

const MODULE = "virtual:words";
/** The coach says much, and only when asked, so its words are loaded later. */
const COACH_MODULE = "virtual:coach-words";
const FOLDER = resolve("../src/kalooki/words");
const NEVER_ON_THE_PAGE = ["arena", "cli", "hosting", "positions", "push"];

/** `unused` are further topics that this build never shows. */
export const words = (...unused: string[]): Plugin => ({
  name: "words",
  resolveId: (id) => ([MODULE, COACH_MODULE].includes(id) ? `\0${id}` : null),
  load(id) {
    const isCoach = id === `\0${COACH_MODULE}`;
    if (!isCoach && id !== `\0${MODULE}`) return null;
    // A message's languages lie side by side, so that its name is written once.
    const topics: Record<string, Record<string, Record<string, string>>> = {};
    const languages = new Set<string>();
    for (const path of readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).sort()) {
      const [, language, topic] = /^(\w+)[\\/](\w+)\.json$/.exec(path) ?? [];
      if (!topic || [...NEVER_ON_THE_PAGE, ...unused].includes(topic)) continue;
      if ((topic === "coach") !== isCoach) continue;
      this.addWatchFile(resolve(FOLDER, path));
      languages.add(language);
      topics[topic] ??= {};
      for (const [name, text] of Object.entries(
        JSON.parse(readFileSync(resolve(FOLDER, path), "utf8")),
      ))
        if (typeof text === "string")
          topics[topic][name] = { ...topics[topic][name], [language]: text };
    }
    return compileModule(new MessageFormat([...languages]), topics);
  },
});
