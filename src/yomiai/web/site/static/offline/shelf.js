// In the service worker: what is stored. Every later release must be able to read it.

import { everything, isWhole, release, root } from "./release.js";

/** @typedef {"release" | "offline" | "state"} Kind */

/** Caches belong to a whole origin, which other sites may share. */
const OURS = `yomiai ${root}/ `;
const STATE = `${OURS}state`;

/**
 * Writing this is the one step by which a release takes over.
 * @typedef {object} State
 * @property {boolean} [wanted] whether the player has asked to keep the games
 * @property {string} [current] the release whose pages are shown
 * @property {number} [items] how many pages and files that has; early releases did not say
 */

/** @param {string} id */
export const releaseCache = (id) => `${OURS}release ${id}`;
export const OFFLINE_CACHE = `${OURS}offline ${release.id}`;

/** @param {string} name @returns {Promise<any>} null if it is missing or damaged */
export const read = async (name) =>
  (await caches.match(`${root}/${name}`, { cacheName: STATE }))?.json().catch(() => null) ?? null;

/** @param {string} name @param {unknown} value */
export const write = async (name, value) =>
  (await caches.open(STATE)).put(`${root}/${name}`, new Response(JSON.stringify(value)));

/** @returns {Promise<State>} */
export const readState = async () => (await read("state")) ?? {};

/** @param {State} state */
export const writeState = (state) => write("state", state);

/** @param {string} cacheName */
export const sizeOf = async (cacheName) =>
  (await caches.has(cacheName)) ? (await (await caches.open(cacheName)).keys()).length : 0;

/** The current release, if all of it is still there. Any app on the origin can empty a cache. */
export async function wholeRelease() {
  const { current, items = current === release.id ? everything.length : 1 } = await readState();
  return current && (await sizeOf(releaseCache(current))) >= items ? current : undefined;
}

/**
 * An item from a cache, if it matches its hash. A damaged one is thrown away.
 * @param {import("./release.js").Item} item @param {string} cacheName
 * @param {RequestInfo} [key] if it is under another release's address
 */
export async function stored(item, cacheName, key = item.key) {
  const response = await caches.match(key, { cacheName });
  if (!response) return undefined;
  const body = new Uint8Array(await response.arrayBuffer().catch(() => []));
  if (await isWhole(item, body)) return new Response(body, { headers: response.headers });
  await (await caches.open(cacheName)).delete(key);
  return undefined;
}

/** @param {Kind} kind */
export const cachesOf = async (kind) =>
  (await caches.keys()).filter((name) => name.startsWith(OURS + kind));

/** @param {Kind} kind @param {string[]} [spared] */
export async function drop(kind, spared = []) {
  for (const name of await cachesOf(kind)) if (!spared.includes(name)) await caches.delete(name);
}
