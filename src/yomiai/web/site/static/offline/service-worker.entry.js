// The service worker. See docs/offline.md.

import { fetchWhole } from "./download.js";
import { atRest, catchUp, keep, remove, status, storeOfflinePage, want } from "./keeper.js";
import { everything, pageKey, release, root } from "./release.js";
import {
  cachesOf,
  drop,
  OFFLINE_CACHE,
  readState,
  releaseCache,
  stored,
  wholeRelease,
} from "./shelf.js";
import { absence, lookForSite, stepAside } from "./whereabouts.js";

/** The type checker knows only a window's globals. @type {any} */
const worker = self;

const ASK_AGAIN_MS = 2000;

const items = new Map(everything.map((item) => [item.key, item]));

/** Broken storage must never keep a page from the network, nor a new worker from its place.
 * @template T @param {Promise<T>} work */
const ifPossible = (work) => work.catch(console.warn);

/** Only this worker's own release can be checked again. @param {string} path */
async function keptPage(path) {
  const { current } = await readState();
  if (!current) return undefined;
  const cacheName = releaseCache(current);
  const item = current === release.id && items.get(pageKey(path));
  return item ? stored(item, cacheName) : caches.match(pageKey(path), { cacheName });
}

/** @param {string} path */
async function pageInPlaceOfHost(path) {
  // The records stay within reach for as long as the copy does.
  const aside = (await absence())?.aside && path !== "/records";
  return !aside && (await wholeRelease()) ? keptPage(path) : undefined;
}

/** @param {string} path */
async function pageWithoutHost(path) {
  const own = await keptPage(path);
  if (own) return own;
  const standIn = (await keptPage("/offline/kept")) ?? (await caches.match(pageKey("/offline")));
  // It shows at another page's address, where a static site's relative links would miss.
  const whole = (await standIn?.text())?.replace(/="(\.\.\/)+/g, `="${root}/`);
  return standIn && new Response(whole, standIn);
}

/** @param {Request} request @param {string} path @param {(work: Promise<unknown>) => void} later */
async function openPage(request, path, later) {
  const kept = await ifPossible(pageInPlaceOfHost(path));
  if (kept) return kept;
  const response = await self.fetch(request).catch(() => Response.error());
  const ours = response.headers.has("X-Build");
  // A proxy's error page would never try again, as ours does.
  const failed = response.type === "error" || [502, 503, 504].includes(response.status);
  if (failed && !ours) return (await ifPossible(pageWithoutHost(path))) ?? response;
  later(leaveIfGone(ours));
  return response;
}

/** @param {boolean} answered whether our own server has just sent a page */
async function leaveIfGone(answered) {
  if ((answered && !(await absence())) || !(await lookForSite())) return;
  await worker.registration.unregister();
  await remove();
  await drop("offline");
}

/** @param {Request} request @param {(work: Promise<unknown>) => void} later */
async function openFile(request, later) {
  const item = items.get(request.url.slice(location.origin.length));
  // A file's address holds its build, so any cache that has it is right.
  const found = await ifPossible(caches.match(request.url));
  if (!item) return found ?? self.fetch(request);
  for (const cacheName of found ? await shelves() : []) {
    const whole = await ifPossible(stored(item, cacheName));
    if (whole) return whole;
  }
  if (found) later(doChores());
  // Python's Worker shows how its parts are coming, and checks them itself.
  if (item.key.endsWith(".bin")) return self.fetch(request);
  // Half a Worker would be taken for a browser that cannot run it.
  if (request.destination === "worker") return fetchWhole(item);
  return fetchWhole(item).catch(() => self.fetch(request).then(forOnePage));
}

/** A file that fails its hash may be one that the host rewrites, and work. But if it is cut short,
 * the tab's own cache must not bring it back at each reload. @param {Response} response */
function forOnePage(response) {
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-store");
  return new Response(response.body, { status: response.status, headers });
}

const shelves = async () => [...(await cachesOf("release")), OFFLINE_CACHE];

async function doChores() {
  if (await absence()) return;
  await ifPossible(catchUp({ again: true }));
  await ifPossible(storeOfflinePage());
  await atRest();
}

// It takes over at once, so that it can replace a bad one. The kept release changes separately.
worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  const installed = ifPossible(storeOfflinePage());
  event.waitUntil(installed);
  // Chromium stops the old worker to make way, but a request just then wakes it, and it stays.
  installed.then(() => setTimeout(() => worker.skipWaiting(), ASK_AGAIN_MS));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
  // The pages of a damaged copy may be unable to ask. Waiting for it would hold up their files.
  ifPossible(catchUp());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const path = pathname.slice(root.length);
  if (request.method !== "GET" || origin !== location.origin || path.startsWith("/api/")) return;
  const later = (/** @type {Promise<unknown>} */ work) => event.waitUntil(ifPossible(work));
  if (pathname.startsWith(`${root}/static/`)) return event.respondWith(openFile(request, later));
  if (request.mode !== "navigate") return;
  event.respondWith(openPage(request, path.replace(/\/(index\.html)?$/, "") || "/", later));
  later(doChores());
});

/** What a page may ask for, besides the status that answers every message. */
const WISHES = {
  keep,
  remove,
  stepAside,
  /** From a page that believes that the games are kept. */
  check: () => want().then(lookForSite),
};

worker.addEventListener("message", (/** @type {any} */ event) => {
  async function answer() {
    await WISHES[/** @type {keyof typeof WISHES} */ (event.data)]?.();
    // A player who comes back to an open page may have a network again.
    await catchUp({ again: event.data === "check" });
    return status();
  }
  const answered = ifPossible(answer()).then((found) => event.ports[0].postMessage(found ?? null));
  event.waitUntil(answered.then(atRest));
});
