// Writing in a row of plays, one under each cargo.

import { weightsOf } from "../plays.js";

/** @typedef {(string | null)[]} Row a play for each dive, in the notation, or null where blank */

/**
 * @typedef {object} PlanRules what the rules let a row hold
 * @property {number[]} weights
 * @property {boolean[]} may_ring for each dive
 * @property {string} after_bell the play that a bell forces next
 */

/** @param {string} cargo @returns {Row} */
export const blankRow = (cargo) => cargo.split(" ").map(() => null);

/**
 * The row with these weights under one dive. Writing a weight or the bell moves it here from
 * wherever it was written before.
 * @param {Row} row @param {number} place @param {number[]} weights none to erase
 * @param {PlanRules} rules
 * @returns {Row}
 */
export function pencil(row, place, weights, { after_bell }) {
  const moved = row.map((play, at) =>
    at === place ? weights : weightsOf(play).filter((weight) => !weights.includes(weight)),
  );
  // A bell that is moved, or whose next dive is written over, leaves only its heavier weight.
  const plays = moved.map((play, at) => {
    const displaced = at !== place && (weights.length === 2 || at === place - 1);
    return displaced && weights.length ? play.slice(-1) : play;
  });
  return plays.map((play, at) =>
    plays[at - 1]?.length === 2 ? after_bell : [...play].sort().join("+") || null,
  );
}
