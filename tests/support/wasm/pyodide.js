// Runs one function of `in_pyodide.py` for each line of JSON that it reads, and answers with a line.
// The arguments are the repository's folder and the kernels' module.
import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [root, kernels] = process.argv.slice(2);
const home = `${root}/web/node_modules/pyodide/`;
const { loadPyodide } = await import(pathToFileURL(`${home}pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL: home, stdout: console.error });
pyodide.mountNodeFS("/repository", root);
pyodide.runPython("import sys; sys.path += ['/repository/src', '/repository']");
pyodide.runPython("sys.dont_write_bytecode = True");

const trials = pyodide.pyimport("tests.support.wasm.in_pyodide");
trials.start(new WebAssembly.Module(readFileSync(kernels)));
for await (const line of createInterface({ input: process.stdin })) console.log(trials.run(line));
