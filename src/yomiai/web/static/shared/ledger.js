// The records in storage: one entry a game, under its table's id, as docs/records.md gives them.
// Every figure is worked out from this set, so no tab, reload or import can count a game twice.

import { keys, readText, save, writeText } from "./storage.js";

export const VERSION = 1;
const PREFIX = "game:";
const DAMAGED = "damaged:";

/**
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} id
 * @property {string} game
 * @property {number} at
 * @property {string} against `easy`, `normal`, `hard`, `friend`, `shared` or `captain`
 * @property {"win" | "draw" | "loss" | null} outcome null on a shared device, and until it is over
 * @property {number[] | null} scores null until it is over
 * @property {number} seat
 * @property {{record: string, readings: string}} [review]
 * @property {{date: string, attempt: number, on_its_day: boolean, best: number, stars: number}} [daily]
 */

/** @param {unknown} value @param {RegExp} form */
const spelt = (value, form) => typeof value === "string" && form.test(value);
/** @param {any} value @param {number} least @param {number} most */
const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @param {any} entry @returns {entry is Entry} */
export function isEntry(entry) {
  const { version, id, game, at, against, outcome, scores, seat, review, daily } = entry ?? {};
  const scored = Array.isArray(scores) && scores.length > 1 && scores.every(Number.isSafeInteger);
  return (
    version === VERSION &&
    [id, game, against].every((word) => spelt(word, /^[\w-]{1,64}$/)) &&
    within(at, 0, 8e15) &&
    within(seat, 0, scored ? scores.length - 1 : 1) &&
    (scored
      ? ["win", "draw", "loss", null].includes(outcome)
      : scores === null && outcome === null) &&
    (review === undefined ||
      [review?.record, review?.readings].every((x) => spelt(x, /^.{0,999}$/))) &&
    (daily === undefined ||
      (spelt(daily?.date, /^\d{4}-\d\d-\d\d$/) &&
        new Date(daily.date).toJSON()?.startsWith(daily.date) &&
        typeof daily.on_its_day === "boolean" &&
        within(daily.attempt, 1, 1e6) &&
        within(daily.best, -99, 99) &&
        within(daily.stars, 0, 3)))
  );
}

/** Own score less the best other score. @param {Entry} entry */
export const margin = ({ scores, seat }) =>
  scores ? scores[seat] - Math.max(...scores.filter((_, other) => other !== seat)) : -Infinity;

/** Of two accounts of one game, the one to keep. @param {Entry | undefined} kept @param {Entry} other */
export function better(kept, other) {
  if (!kept) return other;
  /** @type {((entry: Entry) => number)[]} */
  const merits = [
    ({ outcome }) => [null, "loss", "draw", "win"].indexOf(outcome),
    margin,
    ({ daily }) => daily?.stars ?? -1,
    ({ daily }) => Number(daily?.on_its_day ?? 0),
    ({ review }) => Number(Boolean(review)),
  ];
  const gains = merits.map((merit) => merit(other) - merit(kept));
  return gains.some((gain) => gain > 0) && !gains.some((gain) => gain < 0) ? other : kept;
}

/** @type {{entries: Map<string, Entry>, newer: number, stuck: string[]} | null} */
let cache = null;
for (const change of ["storage", "pageshow"]) {
  addEventListener(change, () => {
    cache = null;
  });
}

/** The entries by id, how many a later release wrote, and damage that there was no room to move. */
export function ledger() {
  if (cache) return cache;
  cache = { entries: new Map(), newer: 0, stuck: [] };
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
  cache = null;
  /** @type {Map<string, string | null>} */
  const before = new Map();
  for (const entry of entries) {
    const key = PREFIX + entry.id;
    const kept = inspect(key);
    if (typeof kept === "string" || better(kept, entry) === kept) continue;
    if (!before.has(key)) before.set(key, readText(key));
    if (save(key, entry)) continue;
    for (const [key, text] of [...before].reverse()) writeText(key, text);
    return null;
  }
  return before.size;
}
