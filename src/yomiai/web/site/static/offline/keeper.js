// In the service worker: keeping a whole release, bringing it up to date, and removing it.

import { dropAllButTables } from "../device/database.js";
import { download, WrongFile } from "./download.js";
import { everything, fileItem, pageItem, release } from "./release.js";
import {
  drop,
  OFFLINE_CACHE,
  readState,
  releaseCache,
  sizeOf,
  wholeRelease,
  writeState,
} from "./shelf.js";
import { absence } from "./whereabouts.js";

/**
 * An older release's pages read this too, so only add to it.
 * @typedef {object} Status
 * @property {boolean} playable whether there is anything to keep
 * @property {boolean} kept whether a whole release is here, though perhaps not the newest
 * @property {boolean} loading
 * @property {"network" | "space" | null} failed why the last download stopped
 * @property {boolean} [wrongFile] whether it was the host that failed, and not the connection
 * @property {"gone" | "moved"} [absent] what the host has said of the site
 * @property {number} loaded
 * @property {number} total
 */

const total = everything.reduce((sum, { bytes }) => sum + bytes, 0);
let loaded = 0;
/** @type {Status["failed"]} */
let failed = null;
let wrongFile = false;
/** @type {{stop: AbortController, ended: Promise<void>} | null} */
let running = null;

/** @returns {Promise<Status>} */
export async function status() {
  // In this order, so that a download that ends meanwhile is not taken for one that never was.
  const loading = Boolean(running);
  const stopped = { failed, wrongFile };
  const kept = Boolean(await wholeRelease());
  const absent = (await absence())?.why;
  return { playable: release.playable, kept, loading, ...stopped, absent, loaded, total };
}

export async function storeOfflinePage() {
  const items = [...release.offlineFiles.map(fileItem), pageItem("/offline")];
  if ((await sizeOf(OFFLINE_CACHE)) === items.length) return;
  await download(OFFLINE_CACHE, items, new AbortController());
  await drop("offline", [OFFLINE_CACHE]);
}

/** @param {AbortController} stop */
async function fetchRelease(stop) {
  loaded = 0;
  failed = null;
  wrongFile = false;
  const { current } = await readState();
  const spared = [release.id, current ?? release.id].map(releaseCache);
  try {
    // The release before stays, for its pages that are still open.
    await drop("release", spared);
    await download(releaseCache(release.id), everything, stop, (bytes) => {
      loaded += bytes;
    });
    await writeState({ wanted: true, current: release.id, items: everything.length });
  } catch (error) {
    console.warn("The download stopped:", error);
    failed = /** @type {Error} */ (error).name === "QuotaExceededError" ? "space" : "network";
    wrongFile = error instanceof WrongFile;
    // The host may have gone on to another release, whose worker will know its files.
    if (wrongFile) /** @type {any} */ (self).registration.update().catch(console.warn);
    if (failed === "space") await (current ? drop("release", [releaseCache(current)]) : forget());
  }
}

/** Begin to fetch this release, if it is wanted and not here.
 * @param {{again?: boolean}} [how] whether to try after a failure of the network */
export async function catchUp({ again = false } = {}) {
  if (!release.playable || !(await readState()).wanted) return;
  if ((await wholeRelease()) === release.id || (await absence())) return;
  if (running || (failed && !(again && failed === "network"))) return;
  const stop = new AbortController();
  const ended = fetchRelease(stop).finally(() => {
    running = null;
  });
  running = { stop, ended };
}

/** Resolves when no download is under way. */
export const atRest = async () => running?.ended;

/** The wish is stored beside the copy, and so is lost with it. */
export async function want() {
  const state = await readState();
  if (!state.wanted) await writeState({ ...state, wanted: true });
}

export async function keep() {
  await want();
  failed = null;
}

async function forget() {
  await drop("state");
  await drop("release");
}

export async function remove() {
  // First, so that no other download begins meanwhile.
  await drop("state");
  running?.stop.abort();
  await atRest();
  await forget();
  failed = null;
  await dropAllButTables();
}
