// Requests that outlast a bad network. Every request of ours is safe to repeat.

import { toast } from "../ui/messages.js";
import { errorText, t } from "../ui/strings.js";
import { device, hostOf, passOverDevice } from "./host.js";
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
 * Call the API, on whichever host has the answer.
 * @param {string} method
 * @param {string} path such as `/api/tables`
 * @param {{body?: unknown, token?: string | null, signal?: AbortSignal}} [options]
 * @returns {Promise<any>} the answer's JSON
 * @throws {Problem} if the host refuses
 */
export async function request(method, path, options = {}) {
  const host = hostOf(path, options.body);
  if (host === "server") return askServer(method, path, options);
  options.signal?.throwIfAborted();
  const [status, json] = await (await device()).answer(method, path, options, host === "device");
  options.signal?.throwIfAborted();
  if (status < 400) return json;
  if (status < 500 || host === "device") throw new Problem(status, json);
  passOverDevice();
  toast(t("common.device.using_server", { why: errorText(json) }));
  return askServer(method, path, options);
}

/**
 * Tries again for as long as the server is unreachable or busy.
 * @param {string} method @param {string} path
 * @param {{body?: unknown, token?: string | null, signal?: AbortSignal}} options
 */
async function askServer(method, path, { body, token, signal }) {
  const trouble = {};
  try {
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      const { response, json } = await attempt(method, path, { body, token });
      signal?.throwIfAborted();
      if (response?.ok && json) return json;
      if (response && isFinal(response)) throw new Problem(response.status, json ?? {});
      reportTrouble(
        trouble,
        json?.code ? t("common.busy", { why: errorText(json) }) : t("common.offline"),
      );
      await backOff(failures, response);
    }
  } finally {
    reportTrouble(trouble, null);
  }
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
