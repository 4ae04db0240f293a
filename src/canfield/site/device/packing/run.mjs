// Writes python.bin, the image of a Python that has imported the engine, in two steps. pack.py
// compiles the modules, and a fresh Python imports them, so that the image holds no litter.
// Usage, in the folder of sources: node run.mjs PYODIDE OUTPUT

import crypto from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { takeSnapshot } from "./snapshot.mjs";

const [folder, output] = process.argv.slice(2);
const fromPyodide = (name) => import(pathToFileURL(join(folder, name)).href);
const options = {
  indexURL: folder,
  env: { PYTHONHASHSEED: "0", LANG: "C.UTF-8" },
  _sysExecutable: "python",
};

async function compile({ loadPyodide }) {
  const pyodide = await loadPyodide({ ...options, stdLibURL: "standard.zip" });
  pyodide.mountNodeFS("/sources", process.cwd());
  pyodide.runPython("import os; os.chdir('/sources'); import pack; pack.pack()");
  return JSON.parse(readFileSync("packed.json", "utf8"));
}

/** So that the same sources give the same bytes. */
function stopClocksAndDice() {
  Date.now = performance.now = () => 0;
  crypto.randomFillSync = (bytes) => bytes.fill(0);
}

try {
  const { loadPyodide } = await fromPyodide("pyodide.mjs");
  const { default: createPyodideModule } = await fromPyodide("pyodide.asm.mjs");
  const runtime = { loadPyodide, createPyodideModule };
  const { modules, files } = await compile(runtime);
  const contents = files.map((path) => [`/engine/${path}`, readFileSync(join("packed", path))]);
  stopClocksAndDice();
  const pieces = await takeSnapshot(
    runtime,
    { ...options, stdLibURL: "python.zip" },
    Object.fromEntries(contents),
    (pyodide) => {
      pyodide.runPython("import gc, sys; sys.path.append('/engine')");
      for (const name of modules) pyodide.runPython(`import ${name}`);
      pyodide.runPython("gc.collect(); gc.freeze()");
    },
  );
  const archive = await new Blob(pieces).arrayBuffer();
  writeFileSync(join(output, "python.bin"), gzipSync(archive, { level: 9 }));
} catch (error) {
  // A traceback ends with its cause.
  console.error(String(error.message).trim().split("\n").at(-1));
  process.exit(1);
}
