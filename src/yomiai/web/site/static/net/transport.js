// The one way out of the page. Every request and stream goes through here.

import { url } from "../ui/page.js";

/**
 * One try, with no time limit but the signal's. Most callers want `request`.
 * @param {string} method
 * @param {string} path such as `/api/tables`
 * @param {{body?: unknown, token?: string | null, signal?: AbortSignal, keepalive?: boolean}} [options]
 * @returns {Promise<Response>}
 */
export function transport(method, path, { body, token, signal, keepalive } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const json = body ? JSON.stringify(body) : undefined;
  // biome-ignore lint/style/noRestrictedGlobals: this is the one place
  return fetch(url(path), { method, headers, body: json, signal, keepalive, cache: "no-store" });
}
