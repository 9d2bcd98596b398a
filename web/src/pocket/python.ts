/** Loads Pyodide, the package and its kernels, from the files that the build has laid out. */
import type { loadPyodide, PyodideInterface } from "pyodide";
import { isWebKit } from "../ui/browser/detection";
import { avoidWasmGc } from "./webkit";

/** Addresses from the app's folder, and what Pyodide's own lock file says of it. */
declare const __PYTHON__: Record<"pyodide" | "stdlib" | "kalooki" | "kernels", string> & {
  info: object;
};

/** This script lies in `assets`. */
const located = (file: string) => new URL(`../${file}`, location.href).href;

async function download(file: string): Promise<ArrayBuffer> {
  const response = await fetch(located(file));
  if (!response.ok) throw new Error(`${response.status} ${file}`);
  return response.arrayBuffer();
}

/** Pyodide never returns if its module fails, as it does from a host that mislabels `.wasm`. */
function moduleFailure(): Promise<never> {
  const streaming = WebAssembly.instantiateStreaming;
  async function instantiate(
    source: Response | PromiseLike<Response>,
    imports?: WebAssembly.Imports,
  ) {
    const response = await source;
    return response.headers.get("Content-Type") === "application/wasm"
      ? streaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
  }
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instantiated = instantiate(source, imports);
      instantiated.catch(fail);
      return instantiated;
    };
  });
}

async function interpreter(): Promise<PyodideInterface> {
  // A worker cannot tell an iPad from a Mac.
  if (isWebKit()) avoidWasmGc();
  const folder = located(__PYTHON__.pyodide);
  const [loader, runtime] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ folder + name)),
  );
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL: folder,
    // Left out, this would be a CDN's address.
    packageBaseUrl: folder,
    stdLibURL: located(__PYTHON__.stdlib),
    lockFileContents: JSON.stringify({ info: __PYTHON__.info, packages: {} }),
    createPyodideModule: runtime.default,
  });
}

/** Returns the `Pocket` of `kalooki/pocket/app.py`. */
export async function startService(browser: object) {
  const [python, kalooki, kernels] = await Promise.all([
    Promise.race([moduleFailure(), interpreter()]),
    download(__PYTHON__.kalooki),
    download(__PYTHON__.kernels).then((bytes) => WebAssembly.compile(bytes)),
  ]);
  // For the worker's console, and the benchmark.
  Object.assign(self, { python });
  python.unpackArchive(kalooki, "zip");
  return python.pyimport("kalooki.pocket.start").start(browser, kernels);
}
