// In the service worker: fetching files into a cache. A second try fetches only what is missing.

import { release } from "./release.js";
import { cachesOf } from "./shelf.js";

/** @import { Item } from "./release.js" */

const AT_ONCE = 4;
const SILENT_MS = 30_000;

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
      const here = await cache.match(item.key);
      const found = here ?? (await unchanged(item));
      if (found) heard(item.bytes);
      if (!here) await cache.put(item.key, found ?? (await fetched(item, stop.signal, heard)));
    }
  }
  heard(0);
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((why) => stop.abort(why))));
  clearTimeout(watch);
  stop.signal.throwIfAborted();
}

/** The runtime's parts have their hash in their name, so another release may have one.
 * @param {Item} item */
async function unchanged({ key }) {
  if (!key.endsWith(".bin")) return undefined;
  const name = key.slice(key.lastIndexOf("/"));
  for (const cacheName of await cachesOf("release")) {
    const cache = await caches.open(cacheName);
    const same = (await cache.keys()).find(({ url }) => url.endsWith(name));
    if (same) return cache.match(same);
  }
  return undefined;
}

/** @param {Item} item @param {AbortSignal} signal @param {(bytes: number) => void} heard */
async function fetched({ source, isPage }, signal, heard) {
  const response = await self.fetch(source, { signal, cache: isPage ? "no-store" : "default" });
  if (!response.ok) throw new Error(`${source}: status ${response.status}`);
  const chunks = [];
  for (const reader = response.body?.getReader(); reader; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    heard(value.length);
  }
  const body = new Blob(chunks);
  // A hotel's log-in page, or a page of another release, also comes with status 200.
  const genuine = isPage
    ? (await body.text()).includes(release.statics)
    : !response.headers.get("Content-Type")?.includes("html");
  if (!genuine) throw new Error(`${source} is not this release's`);
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}
