// The puzzles that the player has tried, and the level that follows from them.

import { notes, page, saveNote, serverNow, svg, t, within } from "#kit";

/** So many puzzles solved raise the level, and so many missed lower it. Both then count afresh. */
const [TO_RISE, TO_FALL] = [3, 2];

/** @typedef {{id: string, level: number, solved: boolean}} Tried */
/** @typedef {{record: string, side: number}} Named */

/** What storage refused still counts on this page. @type {Tried[]} */
const unsaved = [];
/** @type {{id: string}[]} */
const unsavedMends = [];

/** @returns {Tried[]} oldest first */
function tried() {
  /** @type {any[]} */
  const stored = notes("bell").filter(
    ({ id, level }) => id.startsWith("puzzle:") && within(level, 1, page.levels),
  );
  return [...stored, ...unsaved];
}

/** Only the first try of a puzzle counts.
 * @param {{record: string, side: number, level: number}} puzzle @param {boolean} solved */
export function notePuzzle({ record, side, level }, solved) {
  const note = { game: "bell", id: `puzzle:${side}:${record}`, level, solved };
  if (tried().some(({ id }) => id === note.id)) return;
  if (!saveNote({ ...note, at: serverNow().getTime() })) unsaved.push(note);
}

export function standing() {
  const all = tried();
  let [own, right, missed, run, best] = [1, 0, 0, 0, 0];
  for (const { level, solved } of all) {
    if (solved && level > own) [own, right, missed] = [level, 0, 0];
    if (solved && level === own) right++;
    if (!solved && level <= own) missed++;
    if (right === TO_RISE) [own, right, missed] = [Math.min(own + 1, page.levels), 0, 0];
    if (missed === TO_FALL) [own, right, missed] = [Math.max(own - 1, 1), 0, 0];
    run = solved ? run + 1 : 0;
    best = Math.max(best, run);
  }
  return { level: own, solved: all.filter(({ solved }) => solved).length, run, best };
}

/** Puzzles missed at the first try, and not solved since. Oldest first. @returns {Named[]} */
export function missedPuzzles() {
  const mended = new Set([...notes("bell"), ...unsavedMends].map(({ id }) => id));
  return tried().flatMap(({ id, solved }) => {
    const [, side, record] = /^puzzle:([01]):(.+)$/.exec(id) ?? [];
    const owed = record && !solved && !mended.has(`mended:${side}:${record}`);
    return owed ? { record, side: Number(side) } : [];
  });
}

/** A missed puzzle has been solved with no help. Its first try still stands. @param {Named} puzzle */
export function noteMended({ record, side }) {
  const id = `mended:${side}:${record}`;
  if (!saveNote({ game: "bell", id, at: serverNow().getTime() })) unsavedMends.push({ id });
}

/** @param {number} level */
export const levelName = (level) => t(`study.puzzles.name.${level}`);

/** A level as the stripes on a sleeve. @param {number} level */
export const stripes = (level) =>
  svg(
    "svg",
    { class: "stripes", viewBox: "0 0 20 22", "aria-hidden": true },
    Array.from({ length: level }, (_, n) => {
      const y = 11 - 2.4 * level + 4.8 * n;
      return svg("path", { d: `M2 ${y}l8 4 8-4` });
    }),
  );
