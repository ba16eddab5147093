// A day's pencilled plan, in storage.

import { load, save } from "#kit";
import { blankRow } from "../../planner/pencil.js";

/** @import { Row } from "../../planner/pencil.js" */
/** @import { Puzzle } from "../types.js" */

/**
 * @typedef {object} Plan
 * @property {Row} you
 * @property {Row} captain
 * @property {boolean} reckoned whether the player wrote the captain's row. Earlier releases filled
 *   it in from the last attempt, which says nothing about another line.
 */

/** @type {Map<string, Plan>} plans that the browser refused to store, by date */
const unsaved = new Map();

/** @param {unknown} play */
const isPlay = (play) =>
  play === null || (typeof play === "string" && /^(-|[1-9](\+[1-9])?)$/.test(play));

/** Ask again before each use, since another tab may have written.
 * @param {Puzzle} puzzle @returns {Plan} */
export function loadPlan({ date, cargo }) {
  const { you, captain, reckoned } = unsaved.get(date) ?? load(`plan:${date}`) ?? {};
  const blank = blankRow(cargo);
  const checked = (/** @type {any} */ row) =>
    Array.isArray(row) && row.length === blank.length && row.every(isPlay) ? row : blank;
  return { you: checked(you), captain: checked(captain), reckoned: reckoned === true };
}

/** @param {Puzzle} puzzle @param {string} whose @param {Row} row */
export function saveRow(puzzle, whose, row) {
  const plan = { ...loadPlan(puzzle), [whose]: row };
  plan.reckoned ||= whose === "captain";
  if (save(`plan:${puzzle.date}`, plan)) unsaved.delete(puzzle.date);
  else unsaved.set(puzzle.date, plan);
}
