// The second Worker, so that a heavy job never holds up a request. It compiles Python for itself,
// since Firefox cannot pass a compiled module from one Worker to another.

import { risking } from "./failures.js";
import { Interpreter } from "./interpreter.js";

/** A solved deal takes 100 MB, which only ending the Worker gives back. */
const IDLE_MS = 10_000;

/** @type {Interpreter | null} */
let python = null;
let jobs = 0;
let idle = 0;

export function endSolver() {
  python?.end();
  python = null;
}

/** For `Runner` in device/jobs.py. */
export const solver = {
  /** @param {string} job */
  async apart(job) {
    clearTimeout(idle);
    if (jobs++) endSolver();
    try {
      return await risking("solve", () => {
        if (!python || python.ended.aborted) python = new Interpreter();
        python.done = 0;
        return python.call((calls) => calls.solve(job));
      });
    } finally {
      if (!--jobs) idle = setTimeout(endSolver, IDLE_MS);
    }
  },

  progress: () => python?.done ?? 0,
};
