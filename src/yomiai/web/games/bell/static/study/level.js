// The puzzles that the player has tried, and the level that follows from them.

import { notes, page, saveNote, serverNow, svg, within } from "../../../kit.js";

/** So many puzzles solved raise the level, and so many missed lower it. Both then count afresh. */
const [TO_RISE, TO_FALL] = [3, 2];

/** @typedef {{id: string, level: number, solved: boolean}} Tried */

/** What storage refused still counts on this page. @type {Tried[]} */
const unsaved = [];

/** @returns {Tried[]} oldest first */
function tried() {
  /** @type {any[]} */
  const kept = notes("bell").filter(
    ({ id, level }) => id.startsWith("puzzle:") && within(level, 1, page.levels),
  );
  return [...kept, ...unsaved];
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
  let [own, right, missed, run] = [1, 0, 0, 0];
  for (const { level, solved } of all) {
    if (solved && level > own) [own, right, missed] = [level, 0, 0];
    if (solved && level === own) right++;
    if (!solved && level <= own) missed++;
    if (right === TO_RISE) [own, right, missed] = [Math.min(own + 1, page.levels), 0, 0];
    if (missed === TO_FALL) [own, right, missed] = [Math.max(own - 1, 1), 0, 0];
    run = solved ? run + 1 : 0;
  }
  return { level: own, solved: all.filter(({ solved }) => solved).length, run };
}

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
