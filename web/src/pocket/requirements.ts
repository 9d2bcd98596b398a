/** What Pyodide needs of a browser, beyond what the page itself does. */

/** Firefox has them from 114. Only a browser that has them reads the option. */
function hasModuleWorkers(): boolean {
  let read = false;
  try {
    new Worker("", {
      get type(): never {
        read = true;
        throw new Error("no worker is wanted yet");
      },
    });
  } catch {}
  return read;
}

/**
 * Pyodide's script has static blocks in classes, which Safari has from 16.4. Testing for them
 * would take `eval`, so this tests for lookbehind, which came in the same release.
 */
function hasNewSyntax(): boolean {
  try {
    return RegExp(["(?<=a)", "b"].join("")).test("ab");
  } catch {
    return false;
  }
}

export const canRunPython = (): boolean =>
  typeof WebAssembly === "object" && hasNewSyntax() && hasModuleWorkers();
