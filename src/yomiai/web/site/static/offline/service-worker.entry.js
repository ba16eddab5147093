// The service worker. See docs/offline.md.

import { atRest, catchUp, keep, remove, status, storeOfflinePage } from "./keeper.js";
import { pageKey, root } from "./release.js";
import { readState, releaseCache } from "./shelf.js";

/** The type checker knows only a window's globals. @type {any} */
const worker = self;

/** Broken storage must never keep a page from the network, nor a new worker from its place.
 * @template T @param {Promise<T>} work */
const ifPossible = (work) => work.catch(console.warn);

/** @param {string} path */
async function keptPage(path) {
  const { current } = await readState();
  return current ? caches.match(pageKey(path), { cacheName: releaseCache(current) }) : undefined;
}

const offlinePage = async () =>
  (await keptPage("/offline/kept")) ?? caches.match(pageKey("/offline"));

/** @param {Request} request @param {string} path */
async function openPage(request, path) {
  const kept = await ifPossible(keptPage(path.replace(/\/(index\.html)?$/, "") || "/"));
  if (kept) return kept;
  try {
    return await self.fetch(request);
  } catch (error) {
    return (await offlinePage()) ?? Promise.reject(error);
  }
}

/** A file's address holds its build, so any cache that has it is right. @param {Request} request */
const openFile = async (request) =>
  (await ifPossible(caches.match(request.url))) ?? self.fetch(request);

async function doChores() {
  await ifPossible(catchUp({ again: true }));
  if (!(await caches.match(pageKey("/offline")))) await storeOfflinePage();
  await atRest();
}

// It takes over at once, so that it can replace a bad one. The kept release changes separately.
worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  event.waitUntil(ifPossible(storeOfflinePage()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const path = pathname.slice(root.length);
  if (request.method !== "GET" || origin !== location.origin || path.startsWith("/api/")) return;
  if (pathname.startsWith(`${root}/static/`)) return event.respondWith(openFile(request));
  if (request.mode !== "navigate") return;
  event.respondWith(openPage(request, path));
  event.waitUntil(ifPossible(doChores()));
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  async function answer() {
    if (event.data === "keep") await keep();
    if (event.data === "remove") await remove();
    await catchUp();
    return status();
  }
  const answered = ifPossible(answer()).then((found) => event.ports[0].postMessage(found ?? null));
  event.waitUntil(answered.then(atRest));
});
