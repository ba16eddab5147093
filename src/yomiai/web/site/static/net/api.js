// Requests that outlast a bad network. Every request of ours is safe to repeat.

import { toast } from "../ui/messages.js";
import { offerNewVersion } from "../ui/not-loaded.js";
import { page } from "../ui/page.js";
import { errorText, notLoaded, t } from "../ui/strings.js";
import { device, hostOf, isKept, occupyDevice, passOverDevice } from "./host.js";
import { noteServer } from "./server.js";
import { transport } from "./transport.js";
import { backOff, reportTrouble } from "./trouble.js";

const PATIENCE_MS = 15_000;

/** A host's refusal. `errorText` words it. */
export class Problem extends Error {
  /** @param {number} status @param {{code?: string, detail?: string, details?: Record<string, any>}} body */
  constructor(status, { code = "unexpected", detail = code, details = {} }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

/**
 * @typedef {object} Asking
 * @property {unknown} [body]
 * @property {string | null} [token]
 * @property {AbortSignal} [signal] ends the wait at once. The host may still have done the work
 * @property {boolean} [quiet] for what the player is not waiting for: no notice of a lost server
 */

/**
 * Call the API, on whichever host has the answer.
 * @param {string} method
 * @param {string} path such as `/api/tables`
 * @param {Asking} [options]
 * @returns {Promise<any>} the answer's JSON
 * @throws {Problem} if the host refuses; or the signal's reason
 */
export async function request(method, path, options = {}) {
  const host = hostOf(path, options.body);
  if (host === "server") return askServer(method, path, options);
  options.signal?.throwIfAborted();
  const answered = askDevice(method, path, options, host === "device");
  const [status, json] = await unlessAborted(answered, options.signal);
  if (status < 400) return json;
  if (status < 500 || host === "device") throw new Problem(status, json);
  passOverDevice();
  toast(t("common.device.using_server", { why: errorText(json) }));
  return askServer(method, path, options);
}

/** @type {typeof import("../device/device.entry.js").answer} */
async function askDevice(method, path, options, alone) {
  const work = device().then(({ answer }) => answer(method, path, options, alone));
  /** @type {[number, any]} */
  const [status, json] = await occupyDevice(work, path.includes("/actions")).catch((error) => {
    if (!notLoaded(error)) throw error;
    // With a server to turn to, this is no reason to reload. Without, `device_not_loaded` would
    // ask for another try, and a browser never tries a failed import again.
    if (!alone) return [503, { code: "device_not_loaded" }];
    offerNewVersion();
    throw error;
  });
  const solverFailed = (json.view ?? json).thinking?.stage === "failed";
  if (solverFailed || (status >= 500 && alone)) offerNewVersion();
  return [status, json];
}

/**
 * Tries again for as long as the server is unreachable or busy.
 * @param {string} method @param {string} path @param {Asking} options
 */
async function askServer(method, path, { body, token, signal, quiet }) {
  const trouble = {};
  try {
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      const { response, json } = await unlessAborted(
        attempt(method, path, { body, token }),
        signal,
      );
      if (response?.ok && json) return json;
      if (response && isFinal(response)) throw new Problem(response.status, json ?? {});
      const why = json?.code ? t("common.busy", { why: errorText(json) }) : t("common.offline");
      if (!quiet) reportTrouble(trouble, why);
      await unlessAborted(backOff(failures, response), signal);
    }
  } finally {
    reportTrouble(trouble, null);
  }
}

/**
 * Wait until the server answers. A page does this before it leaves or reloads by itself, since the
 * page that it has can say what is wrong and try again, and a browser's error page cannot.
 * @param {Pick<Asking, "signal" | "quiet">} [options]
 * @returns {Promise<boolean>} false if the signal has called it off
 */
export async function whenServerAnswers({ signal, quiet } = {}) {
  if (page.static && isKept()) return !signal?.aborted;
  const path = page.static ? "/manifest.webmanifest" : "/healthz";
  // A refusal is an answer too.
  await askServer("GET", path, { signal, quiet }).catch((error) => {
    if (!(error instanceof Problem || signal?.aborted)) throw error;
  });
  return !signal?.aborted;
}

/** @template T @param {Promise<T>} work @param {AbortSignal} [signal] @returns {Promise<T>} */
function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Whether this is a refusal that a short wait will not mend. @param {Response} response */
function isFinal({ status, headers }) {
  if (status === 429) return 1000 * Number(headers.get("Retry-After") ?? Infinity) > PATIENCE_MS;
  return status >= 400 && ![502, 503, 504].includes(status);
}

/** @param {string} method @param {string} path @param {{body: unknown, token?: string | null}} options */
async function attempt(method, path, options) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), PATIENCE_MS);
  try {
    const response = await transport(method, path, { ...options, signal: limit.signal });
    noteServer(response);
    // A proxy's error page, or a hotel's log-in page, is not JSON.
    return { response, json: await response.json().catch(() => null) };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}
