/** Runs `bytecode.py` in Pyodide itself, since bytecode belongs to one version of Python. */
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const [source, stage] = argv.slice(2);
// A fixed seed makes the same sources give the same bytes, which an update then need not fetch.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/source", source);
python.mountNodeFS("/stage", stage);
python.runPython(readFileSync("build/bytecode.py", "utf8"));
