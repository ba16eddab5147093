// The records in storage: one entry a game, under its table's id, as docs/records.md gives them.
// Every figure is worked out from this set, so no tab, reload or import can count a game twice.

import { keys, readText, writeText } from "../ui/storage.js";
import { fields, spelt, within } from "./fields.js";
import { Batch } from "./room.js";

export const VERSION = 1;
const PREFIX = "game:";
const DAMAGED = "damaged:";

/**
 * @typedef {object} Common
 * @property {number} version
 * @property {string} id
 * @property {string} game
 * @property {number} at
 * @property {string} against `friend`, `shared`, or a CPU's level or kind
 * @property {"win" | "draw" | "loss" | null} outcome null on a shared device, and until it is over
 * @property {number[] | null} scores null until it is over
 * @property {number} seat
 */

/** @typedef {Common & Record<string, any>} Entry with its game's own fields */

/** @param {any} entry @returns {entry is Entry} */
export function isEntry(entry) {
  const { version, id, game, at, against, outcome, scores, seat } = entry ?? {};
  const scored = Array.isArray(scores) && scores.length > 1 && scores.every(Number.isSafeInteger);
  return (
    version === VERSION &&
    [id, game, against].every((word) => spelt(word, /^[\w-]{1,64}$/)) &&
    within(at, 0, 8e15) &&
    within(seat, 0, scored ? scores.length - 1 : 1) &&
    (scored
      ? ["win", "draw", "loss", null].includes(outcome)
      : scores === null && outcome === null) &&
    [...fields].every(([name, { valid }]) => entry[name] === undefined || valid(entry[name]))
  );
}

/** Own score less the best other score. @param {Entry} entry */
export const margin = ({ scores, seat }) =>
  scores ? scores[seat] - Math.max(...scores.filter((_, other) => other !== seat)) : -Infinity;

/** @param {Entry} entry */
const merits = (entry) => [
  [null, "loss", "draw", "win"].indexOf(entry.outcome),
  margin(entry),
  ...[...fields].flatMap(([name, field]) => field.merits?.(entry[name]) ?? []),
];

/** The better of two accounts of one game. @param {Entry} stored @param {Entry} other */
function betterOf(stored, other) {
  const before = merits(stored);
  const gains = merits(other).map((merit, at) => merit - before[at]);
  const better = gains.some((gain) => gain > 0) && !gains.some((gain) => gain < 0);
  return better ? { ...stored, ...other } : stored;
}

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
