"""The service in a browser's worker, under Pyodide, with the kernels as WebAssembly."""
