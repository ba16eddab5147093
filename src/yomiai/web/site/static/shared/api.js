// Requests that outlast a bad network. Every request of ours is safe to repeat.

import { h } from "./dom.js";
import { loadedAt, page, url } from "./page.js";
import { errorText, t } from "./strings.js";

const PATIENCE_MS = 15_000;

/** The server's refusal. `errorText` words it. */
export class Problem extends Error {
  /** @param {number} status @param {{code?: string, detail?: string, details?: Record<string, any>}} body */
  constructor(status, { code = "unexpected", detail = code, details = {} }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

let skew = page.now ? Date.parse(page.now) - loadedAt : 0;

/** The time by the server's clock, whatever the device's says. */
export const serverNow = () => new Date(Date.now() + skew);

let build = page.build;

/** Whether the server has had an upgrade since this page loaded, so that our scripts are gone. */
export const upgraded = () => build !== page.build;

/** @type {Map<object, string>} */
const troubles = new Map();
const banner = h("p", { class: "connection" });

/** Keep the connection banner up for as long as anyone has trouble.
 * @param {object} whose @param {string | null} text */
export function reportTrouble(whose, text) {
  if (text) troubles.set(whose, text);
  else troubles.delete(whose);
  const [first] = troubles.values();
  if (!first) return banner.remove();
  if (banner.textContent !== first) banner.textContent = first;
  if (!banner.isConnected) document.querySelector("body > .toasts")?.prepend(banner);
}

/**
 * Wait before another try: as long as the server asked, or else longer with each failure, but only
 * until the network or the player is back.
 * @param {number} failures @param {Response} [response]
 * @returns {Promise<void>}
 */
export function backOff(failures, response) {
  const asked = 1000 * Number(response?.headers.get("Retry-After"));
  const wait = asked > 0 ? asked : Math.min(250 * 2 ** failures, 5000);
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const wake = () => {
      waiting.abort();
      resolve();
    };
    // The jitter keeps a whole classroom from coming back in the same instant.
    setTimeout(wake, wait + 400 * Math.random());
    if (asked > 0) return;
    addEventListener("online", wake, { signal: waiting.signal });
    document.addEventListener("visibilitychange", wake, { signal: waiting.signal });
  });
}

/** A fresh secret. Unlike `randomUUID`, `getRandomValues` is there over plain HTTP. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {string | null | undefined} token @returns {Record<string, string>} */
export const bearer = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/**
 * Call the API, trying again for as long as the server is unreachable or busy.
 * @param {string} method
 * @param {string} path such as `/api/tables`
 * @param {{body?: unknown, token?: string | null, signal?: AbortSignal}} [options]
 * @returns {Promise<any>} the answer's JSON
 * @throws {Problem} if the server refuses
 */
export async function request(method, path, { body, token, signal } = {}) {
  const headers = { ...bearer(token), ...(body ? { "Content-Type": "application/json" } : {}) };
  const init = { method, headers, body: body ? JSON.stringify(body) : undefined };
  try {
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      const { response, json } = await attempt(path, init);
      signal?.throwIfAborted();
      if (response?.ok && json) return json;
      if (response && isFinal(response)) throw new Problem(response.status, json ?? {});
      reportTrouble(
        init,
        json?.code ? t("common.busy", { why: errorText(json) }) : t("common.offline"),
      );
      await backOff(failures, response);
    }
  } finally {
    reportTrouble(init, null);
  }
}

/** Whether this is a refusal that a short wait will not mend. @param {Response} response */
function isFinal({ status, headers }) {
  if (status === 429) return 1000 * Number(headers.get("Retry-After") ?? Infinity) > PATIENCE_MS;
  return status >= 400 && ![502, 503, 504].includes(status);
}

/** @param {string} path @param {RequestInit} init */
async function attempt(path, init) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url(path), { ...init, cache: "no-store", signal: limit.signal });
    skew = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now() || skew;
    build = response.headers.get("X-Build") ?? build;
    // A proxy's error page, or a hotel's log-in page, is not JSON.
    return { response, json: await response.json().catch(() => null) };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

/** Fetch the strings of a part of the page that loads late. @param {string} domain */
export async function loadStrings(domain) {
  Object.assign(page.strings, await request("GET", `/strings/${page.lang}/${domain}`));
}
