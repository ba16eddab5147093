// The records in storage: one entry a game, under its table's id, as docs/records.md gives them.
// Every figure is worked out from this set, so no tab, reload or import can count a game twice.

import { keys, readText, writeText } from "../ui/storage.js";
import { betterOf, isEntry, VERSION } from "./entry.js";
import { fields } from "./fields.js";
import { Batch } from "./room.js";

/** @typedef {import("./entry.js").Entry} Entry */

const PREFIX = "game:";
const DAMAGED = "damaged:";

/** @type {{entries: Map<string, Entry>, newer: number, stuck: string[], fields: number} | null} */
let cache = null;
/** @type {Set<() => void>} */
const listeners = new Set();
let telling = 0;

// Another tab's import is thousands of events, and needs one drawing.
export function recordsChanged() {
  cache = null;
  clearTimeout(telling);
  telling = setTimeout(() => {
    for (const listener of listeners) listener();
  }, 50);
}
addEventListener("storage", recordsChanged);
addEventListener("pageshow", (event) => event.persisted && recordsChanged());

/** Be told after the records may have changed, here or in another tab. @param {() => void} listener */
export const onRecordsChange = (listener) => void listeners.add(listener);

/** The entries by id, how many a later release wrote, and damage that there was no room to move. */
export function ledger() {
  if (cache?.fields === fields.size) return cache;
  cache = { entries: new Map(), newer: 0, stuck: [], fields: fields.size };
  for (const key of keys(PREFIX)) {
    const found = inspect(key);
    if (found === "newer") cache.newer++;
    else if (found === "stuck") cache.stuck.push(key);
    else if (found) cache.entries.set(found.id, found);
  }
  return cache;
}

/** What a key holds, after setting aside what cannot be read. @param {string} key */
function inspect(key) {
  const text = readText(key);
  if (text === null) return undefined;
  try {
    const entry = JSON.parse(text);
    if (Number.isInteger(entry.version) && entry.version > VERSION) return "newer";
    if (isEntry(entry) && key === PREFIX + entry.id) return entry;
  } catch {
    // Not JSON, which is damage like any other.
  }
  let copy = 1;
  while ((readText(`${DAMAGED}${key}:${copy}`) ?? text) !== text) copy++;
  if (!writeText(`${DAMAGED}${key}:${copy}`, text)) return "stuck";
  writeText(key, null);
  return undefined;
}

/** The keys of all that could not be read. */
export const damagedKeys = () => [...ledger().stuck, ...keys(DAMAGED)];

/**
 * Add entries, all or none, never lowering one that is there.
 * @param {Entry[]} entries
 * @returns {number | null} how many changed anything, or null if storage refused
 */
export function merge(entries) {
  recordsChanged();
  const batch = new Batch();
  const changed = new Set();
  for (const entry of entries) {
    const key = PREFIX + entry.id;
    const stored = inspect(key);
    if (typeof stored === "string") continue;
    const whole = stored ? betterOf(stored, entry) : entry;
    if (whole === stored) continue;
    changed.add(key);
    if (batch.save(key, whole)) continue;
    batch.undo();
    return null;
  }
  // Safari erases the storage of a site left unused, unless it has agreed to this.
  if (changed.size) navigator.storage?.persist?.();
  return changed.size;
}
