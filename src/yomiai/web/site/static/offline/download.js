// In the service worker: fetching files into a cache. A second try fetches only what is missing.

import { isWhole } from "./release.js";
import { cachesOf, stored } from "./shelf.js";

/** @import { Item } from "./release.js" */

const AT_ONCE = 4;
const SILENT_MS = 30_000;

/** The host answered, but not with the file: it may be in the middle of an upload. */
export class WrongFile extends Error {}

/**
 * @param {string} cacheName @param {Item[]} items
 * @param {AbortController} stop aborted by the first failure too
 * @param {(bytes: number) => void} [count] told as they come
 */
export async function download(cacheName, items, stop, count = () => {}) {
  const cache = await caches.open(cacheName);
  const waiting = [...items];
  let watch = 0;
  const heard = (/** @type {number} */ bytes) => {
    clearTimeout(watch);
    watch = setTimeout(() => stop.abort(new Error("the network fell silent")), SILENT_MS);
    count(bytes);
  };
  async function work() {
    for (let item = waiting.shift(); item && !stop.signal.aborted; item = waiting.shift()) {
      const here = await stored(item, cacheName);
      const found = here ?? (await unchanged(item));
      if (found) heard(item.bytes);
      if (!here) await cache.put(item.key, found ?? (await fetchWhole(item, stop.signal, heard)));
    }
  }
  heard(0);
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((why) => stop.abort(why))));
  clearTimeout(watch);
  stop.signal.throwIfAborted();
}

/** The runtime's parts have their hash in their name, so another release may have one.
 * @param {Item} item */
async function unchanged(item) {
  if (!item.key.endsWith(".bin")) return undefined;
  const name = item.key.slice(item.key.lastIndexOf("/"));
  for (const cacheName of await cachesOf("release")) {
    const same = (await (await caches.open(cacheName)).keys()).find(({ url }) =>
      url.endsWith(name),
    );
    const found = same && (await stored(item, cacheName, same));
    if (found) return found;
  }
  return undefined;
}

/**
 * An item from the host, once it has matched its hash.
 * @param {Item} item @param {AbortSignal} [signal] @param {(bytes: number) => void} [heard]
 */
export async function fetchWhole(item, signal, heard = () => {}) {
  // The browser's own cache may hold a short file that the host has since replaced.
  /** @type {RequestCache[]} */
  const tries = item.isPage ? ["no-store"] : ["default", "reload"];
  for (const cache of tries) {
    const response = await self.fetch(item.source, { signal, cache });
    const body = await bodyOf(response, heard);
    if (await isWhole(item, body)) {
      const headers = new Headers(response.headers);
      for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
      return new Response(body, { headers });
    }
    heard(-body.length);
  }
  throw new WrongFile(`${item.source} does not match its hash`);
}

/** Not as a Blob, which WebKit's service worker cannot read back for another site's frame.
 * @param {Response} response @param {(bytes: number) => void} heard */
async function bodyOf(response, heard) {
  const chunks = [];
  for (const reader = response.body?.getReader(); reader; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    heard(value.length);
  }
  const body = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    body.set(chunk, at);
    at += chunk.length;
  }
  return body;
}
