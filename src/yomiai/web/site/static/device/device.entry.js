// The device as a page sees it: requests go in, and a server's answers come out. See docs/device.md.

import { proxy } from "comlink";
import { explain, giveUp, passes, risking } from "./failures.js";
import { frameCannotStore, frameStorage } from "./frame-storage.js";
import { downloadWatchers, Interpreter } from "./interpreter.js";
import { endSolver, solver } from "./solver.js";

/** @type {Interpreter | null} */
let python = null;
/** @type {Promise<Interpreter> | null} */
let starting = null;
/** Pending while this page lies in the Back button's cache. @type {Promise<unknown>} */
let shown = Promise.resolve();

/** Stop Python, until a request needs it. @param {unknown} [reason] */
export function end(reason) {
  python?.end(reason);
  endSolver();
  python = starting = null;
}

// A page that has been left must not keep its memory from the next one.
addEventListener("pagehide", () => {
  shown = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  end();
});

/** Fetch and start Python, unless that is under way. */
export function start() {
  starting ??= risking("start", async () => {
    const fresh = new Interpreter();
    python = fresh;
    const lent = frameCannotStore() ? proxy(frameStorage) : null;
    await fresh.call((calls) => calls.host(proxy(solver), lent));
    return fresh;
  }).catch((error) => {
    if (error.name !== "AbortError") end(error);
    throw error;
  });
  return starting;
}

/**
 * @param {string} method @param {string} address
 * @param {{body?: any, token?: string | null}} options
 * @param {boolean} alone whether no server can answer instead
 * @returns {Promise<[number, any]>} the status and the JSON
 */
export async function answer(method, address, { body, token }, alone) {
  const { pathname, searchParams } = new URL(address, location.href);
  const query = JSON.stringify(Object.fromEntries(searchParams));
  const found = await ask([method, pathname, query, token ?? "", body ? JSON.stringify(body) : ""]);
  const [status, json] = found;
  const stuck = status >= 500 || (json.view ?? json).thinking?.stage === "failed";
  if (stuck && !body?.idle && (alone || status < 500)) explain();
  return found;
}

/** @param {string[]} request @returns {Promise<[number, any]>} */
async function ask(request) {
  for (;;) {
    await shown;
    try {
      return JSON.parse(await (await start()).call((calls) => calls.answer(...request)));
    } catch (error) {
      // The page was left meanwhile. Every request is safe to repeat when it is back.
      if (/** @type {Error} */ (error).name === "AbortError") continue;
      console.warn("The device failed:", error);
      if (python && !passes(error)) giveUp("start");
      end(error);
      return [503, { code: passes(error) ? "device_not_loaded" : "device_failed" }];
    }
  }
}

/** Be told how many bytes of the runtime have come.
 * @param {(download: import("./parts.js").Download) => void} watcher */
export const onProgress = (watcher) => void downloadWatchers.add(watcher);
