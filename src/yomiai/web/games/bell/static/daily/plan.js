// A day's pencilled plan: keeping it, and writing in it. It is only a note, and predicts nothing.

import { load, save } from "#kit";

/** @import { Plan, PlanRules, Puzzle } from "./types.js" */
/** @typedef {Plan["you"]} Row */

/** @type {Map<string, Plan>} plans that the browser refused to store, by date */
const unsaved = new Map();

/** @param {Puzzle} puzzle @returns {Row} */
export const blankRow = ({ cargo }) => cargo.split(" ").map(() => null);

/** @param {string | null} play */
export const weightsOf = (play) => (play?.match(/\d/g) ?? []).map(Number);

/** Ask again before each use, since another tab may have written. @param {Puzzle} puzzle @returns {Plan} */
export function loadPlan(puzzle) {
  const kept = unsaved.get(puzzle.date) ?? load(`plan:${puzzle.date}`);
  const isPlay = (/** @type {any} */ play) =>
    play === null || (typeof play === "string" && /^(-|[1-9](\+[1-9])?)$/.test(play));
  const checked = (/** @type {any} */ row) => {
    const blank = blankRow(puzzle);
    return Array.isArray(row) && row.length === blank.length && row.every(isPlay) ? row : blank;
  };
  return { you: checked(kept?.you), captain: checked(kept?.captain) };
}

/** @param {Puzzle} puzzle @param {keyof Plan} whose @param {Row} row */
export function saveRow(puzzle, whose, row) {
  const plan = { ...loadPlan(puzzle), [whose]: row };
  if (save(`plan:${puzzle.date}`, plan)) unsaved.delete(puzzle.date);
  else unsaved.set(puzzle.date, plan);
}

/**
 * The row with these weights under one dive. Writing a weight or the bell moves it here from
 * wherever it was written before.
 * @param {Row} row @param {number} place @param {number[]} weights none to erase
 * @param {PlanRules} rules
 * @returns {Row}
 */
export function pencil(row, place, weights, { after_bell }) {
  const kept = row.map((play, at) =>
    at === place ? weights : weightsOf(play).filter((weight) => !weights.includes(weight)),
  );
  // A bell that is moved, or whose next dive is written over, leaves only its heavier weight.
  const plays = kept.map((play, at) => {
    const displaced = at !== place && (weights.length === 2 || at === place - 1);
    return displaced && weights.length ? play.slice(-1) : play;
  });
  return plays.map((play, at) =>
    plays[at - 1]?.length === 2 ? after_bell : [...play].sort().join("+") || null,
  );
}
