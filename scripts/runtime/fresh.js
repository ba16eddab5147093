// A Pyodide for the build.

import fs from "node:fs";
import path from "node:path";
import { loadPyodide, version } from "pyodide";

/** Python takes seconds to start from source, and a moment from a snapshot of its memory.
 * @param {string} cache the folder for that snapshot */
export async function freshPyodide(cache) {
  const snapshot = path.join(cache, `pyodide-${version}.snapshot`);
  if (!fs.existsSync(snapshot)) {
    // Bytecode is a fifth smaller without the columns that a traceback underlines.
    const fresh = await loadPyodide({ _makeSnapshot: true, env: { PYTHONNODEBUGRANGES: "1" } });
    fs.writeFileSync(`${snapshot}.part`, fresh.makeMemorySnapshot());
    fs.renameSync(`${snapshot}.part`, snapshot);
  }
  // Node would print a megabyte of Pyodide's source with an error.
  process.on("uncaughtException", ({ message }) => {
    console.error(message);
    process.exit(1);
  });
  return loadPyodide({ _loadSnapshot: new Uint8Array(fs.readFileSync(snapshot)) });
}
