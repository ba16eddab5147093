// Starting Python in a Worker: the first time from bytecode, and then from a snapshot of its memory.

import "./compiling.js";
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { loadSnapshot, saveSnapshot } from "./database.js";
import { imports, unpack } from "./packs.js";
import { fetchManifest, fetchParts } from "./parts.js";

export async function startPython() {
  const manifest = await fetchManifest();
  const setUp = imports(manifest.games);
  // This Worker's name is `lastGaveUp`, of failures.js.
  const snapshotKey = manifest.id + setUp + self.name;
  const [script, library, wasm] = fetchParts(manifest, "start", ["script", "library", "wasm"]);
  const [createPyodideModule, compiled, files, snapshot] = await Promise.all([
    script.then(importScript),
    wasm.then((bytes) => WebAssembly.compile(bytes).finally(() => release(bytes))),
    library,
    // A snapshot only saves time, so blocked or full storage does without.
    loadSnapshot(snapshotKey).catch(console.warn),
  ]);
  const pyodide = await loadFrom(compiled, {
    createPyodideModule,
    indexURL: location.href,
    env: { PYTHONPATH: "/python" },
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    fsInit: async (FS) => unpack(files, FS),
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  // Otherwise a call that was under way would wait for ever.
  /** @type {any} */ (pyodide)._api.on_fatal = reportError;
  if (snapshot) {
    release(snapshot.buffer);
    // Deals, dice and salts come from the system. This is for any library that draws for itself.
    pyodide.runPython("random.seed()");
  } else {
    pyodide.runPython(setUp);
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    saveSnapshot(snapshotKey, memory).then(() => release(memory.buffer), console.warn);
  }

  async function addNumPy() {
    unpack(await fetchParts(manifest, "numpy", ["numpy"])[0], pyodide.FS);
    pyodide.runPython("sys.path_importer_cache.clear()");
  }
  return { names: /** @type {any} */ (pyodide.globals), addNumPy };
}

/** @param {ArrayBuffer} source */
async function importScript(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return (await import(address).finally(() => URL.revokeObjectURL(address))).default;
}

/**
 * Pyodide's loader insists on fetching two files uncompressed, and waits for ever if the
 * WebAssembly will not start. This Worker is ours alone, so it is given stand-ins for both calls.
 * @param {WebAssembly.Module} module @param {Parameters<typeof loadPyodide>[0]} settings
 * @returns {ReturnType<typeof loadPyodide>}
 */
const loadFrom = (module, settings) =>
  new Promise((resolve, reject) => {
    self.fetch = async () => new Response("");
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = WebAssembly.instantiate(module, imports);
      started.catch(reject);
      return started.then((instance) => ({ instance, module }));
    };
    loadPyodide(settings).then(resolve, reject);
  });

/** Free megabytes that promises and Pyodide's settings would hold on to. @param {ArrayBuffer} buffer */
const release = (buffer) => structuredClone(null, { transfer: [buffer] });
