// A day's pencilled plan: keeping it, and writing in it. It is only a note, and predicts nothing.

import { load, save } from "../../../shared/storage.js";

/** @import { Plan } from "./types.js" */
/** @typedef {Plan["you"]} Row */

export const DIVES = 9;
export const LAST_BELL_DIVE = 7;

/** @returns {Row} */
export const blankRow = () => Array(DIVES).fill(null);

/** @param {string | null} play */
export const weightsOf = (play) => (play?.match(/\d/g) ?? []).map(Number);

/** @param {string} date @returns {Plan} */
export function loadPlan(date) {
  const kept = load(`plan:${date}`);
  const isPlay = (/** @type {any} */ play) =>
    play === null || (typeof play === "string" && /^(-|[1-9](\+[1-9])?)$/.test(play));
  const checked = (/** @type {any} */ row) =>
    Array.isArray(row) && row.length === DIVES && row.every(isPlay) ? row : blankRow();
  return { you: checked(kept?.you), captain: checked(kept?.captain) };
}

/** @param {string} date @param {Plan} plan */
export const savePlan = (date, plan) => save(`plan:${date}`, plan);

/**
 * The row with these weights under one dive. A weight can be in one place only, so it leaves any
 * other, and the dive after a bell is always the empty hand.
 * @param {Row} row @param {number} place @param {number[]} weights none to erase
 * @returns {Row}
 */
export function pencil(row, place, weights) {
  const kept = row.map((play, at) =>
    at === place ? weights : weightsOf(play).filter((weight) => !weights.includes(weight)),
  );
  // There is one bell, so an older one keeps only its heavier weight.
  const plays = kept.map((play, at) => {
    const displaced = at !== place && (weights.length === 2 || at === place - 1);
    return displaced && weights.length ? play.slice(-1) : play;
  });
  return plays.map((play, at) =>
    plays[at - 1]?.length === 2 ? "-" : [...play].sort().join("+") || null,
  );
}
