// Runs pack.py in Pyodide, since only that Python can write its own bytecode.

import fs from "node:fs";
import path from "node:path";
import { loadPyodide, version } from "pyodide";

const [work, cache] = process.argv.slice(2);

// Python takes seconds to start from source, and a moment from a snapshot of its memory.
const snapshot = path.join(cache, `pyodide-${version}.snapshot`);
if (!fs.existsSync(snapshot)) {
  // Bytecode is a fifth smaller without the columns that a traceback underlines.
  const fresh = await loadPyodide({ _makeSnapshot: true, env: { PYTHONNODEBUGRANGES: "1" } });
  fs.writeFileSync(`${snapshot}.part`, fresh.makeMemorySnapshot());
  fs.renameSync(`${snapshot}.part`, snapshot);
}
const pyodide = await loadPyodide({ _loadSnapshot: new Uint8Array(fs.readFileSync(snapshot)) });
pyodide.mountNodeFS("/work", work);
pyodide.mountNodeFS("/cache", cache);
try {
  pyodide.runPython(fs.readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  // Node would print a megabyte of Pyodide's source with it.
  console.error(error.message);
  process.exit(1);
}
