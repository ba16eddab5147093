// What the records are made of: entries and notes, as docs/records.md gives them.

import { fields, spelt, within } from "./fields.js";

export const VERSION = 1;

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
export function betterOf(stored, other) {
  const before = merits(stored);
  const gains = merits(other).map((merit, at) => merit - before[at]);
  const better = gains.some((gain) => gain > 0) && !gains.some((gain) => gain < 0);
  return better ? { ...stored, ...other } : stored;
}

/** @typedef {{game: string, id: string, at: number} & Record<string, any>} Note */

/** The game checks the rest of a note when it reads it. @param {any} note @returns {note is Note} */
export const isNote = (note) =>
  spelt(note?.game, /^[\w-]{1,64}$/) && spelt(note.id, /^.{1,200}$/) && within(note.at, 0, 8e15);
