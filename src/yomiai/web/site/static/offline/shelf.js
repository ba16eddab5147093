// In the service worker: what is stored. Every later release must be able to read it.

import { release, root } from "./release.js";

/** Caches belong to a whole origin, which other sites may share. */
const OURS = `yomiai ${root}/ `;
const STATE = `${OURS}state`;

/**
 * Writing this is the one step by which a release takes over.
 * @typedef {object} State
 * @property {boolean} [wanted] whether the player has asked to keep the games
 * @property {string} [current] the release whose pages are shown, which is whole
 */

/** @param {string} id */
export const releaseCache = (id) => `${OURS}release ${id}`;
export const OFFLINE_CACHE = `${OURS}offline ${release.id}`;

/** @returns {Promise<State>} */
export const readState = async () =>
  (await caches.match(`${root}/state`, { cacheName: STATE }))?.json() ?? {};

/** @param {State} state */
export const writeState = async (state) =>
  (await caches.open(STATE)).put(`${root}/state`, new Response(JSON.stringify(state)));

/** @param {"release" | "offline" | "state"} kind */
export const cachesOf = async (kind) =>
  (await caches.keys()).filter((name) => name.startsWith(OURS + kind));

/** @param {"release" | "offline" | "state"} kind @param {string[]} [spared] */
export async function drop(kind, spared = []) {
  for (const name of await cachesOf(kind)) if (!spared.includes(name)) await caches.delete(name);
}
