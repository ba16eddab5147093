// A Worker with Python in it. A page has one for its requests, and at times one for a heavy job.

import { expose } from "comlink";
import { storage } from "./database.js";
import { startPython } from "./python.js";

/** @typedef {{apart: (job: string) => Promise<string>, progress: () => number}} Solver */
/** @typedef {typeof calls} Calls */

/** @type {ReturnType<typeof startPython>} */
let python;
/** @type {any} a `Device`, of device/host.py */
let device;

/** NumPy and the solver are fetched by the first job that misses them. @param {string} job */
async function work(job) {
  const { names, addNumPy } = await python;
  /** @type {(stage: string, done: number) => void} */
  const progress = (_, done) => postMessage({ done });
  try {
    return /** @type {string} */ (names.get("work")(job, progress));
  } catch (error) {
    if (/** @type {any} */ (error).type !== "ModuleNotFoundError") throw error;
    await addNumPy();
    return /** @type {string} */ (names.get("work")(job, progress));
  }
}

/**
 * Python would wait for ever on a failure with no stack, as the browser's own errors can be.
 * @param {Record<string, (...given: any[]) => unknown>} methods
 */
function forPython(methods) {
  const lent = Object.entries(methods).map(([key, method]) => {
    const call = async (/** @type {unknown[]} */ ...given) => {
      try {
        return await method(...given);
      } catch (error) {
        const { name = "Error", message = "" } = /** @type {Partial<Error>} */ (error ?? {});
        throw Object.assign(new Error(message), { name });
      }
    };
    return [key, call];
  });
  return Object.fromEntries(lent);
}

const calls = {
  /** @param {string} job */
  solve(job) {
    python ??= startPython();
    return work(job);
  },

  /** @param {Solver} solver the page's, which has the second Worker
   * @param {typeof storage | null} lent the page's too, where the database is refused */
  async host(solver, lent) {
    python = startPython();
    const { names } = await python;
    const runner = {
      here: work,
      apart: (/** @type {string} */ job) => solver.apart(job),
      progress: () => solver.progress(),
    };
    const { log, append, recall, note } = lent ?? storage;
    const store = forPython({ log, append, recall, note });
    device = names.get("Device")(names.get("games"), store, forPython(runner));
  },

  /** @param {string[]} request @returns {Promise<string>} */
  answer: async (...request) => device.answer(...request),
};

// A call that cannot be read would never be answered.
addEventListener("messageerror", () => reportError(new Error("a call could not be read")));
expose(calls);
