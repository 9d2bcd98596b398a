/**
 * Pyodide uses two small wasm-gc modules where a browser compiles them, and JavaScript elsewhere.
 * WebKit on iOS 18 compiles them, and then hangs or crashes (WebKit bug 293113).
 */

/** What those modules export. */
const GC_EXPORTS = ["trampoline_call", "Jsv_GetError_import"];
const LARGEST_GC_MODULE = 4096;

function refuseGcModule(bytes: BufferSource): void {
  if (bytes.byteLength > LARGEST_GC_MODULE) return;
  const text = new TextDecoder().decode(bytes);
  if (GC_EXPORTS.some((name) => text.includes(name)))
    throw new WebAssembly.CompileError("wasm-gc is not used in WebKit");
}

/** Makes them fail to compile. It must come before Pyodide is imported. */
export function avoidWasmGc(): void {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGcModule(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseGcModule(bytes);
      return new Module(bytes);
    },
  });
}
