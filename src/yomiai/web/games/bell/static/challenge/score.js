// How two friends stand, in words.

import { h, t } from "#kit";

/** @import { Score } from "../types.js" */

/** @param {number} margin */
const side = (margin) => (margin > 0 ? "ahead" : margin < 0 ? "behind" : "level");

/** The rounds so far. @param {Score} score */
export const tally = ({ won, lost, drawn }) =>
  t(drawn ? "bell.score.tally_drawn" : "bell.score.tally", { won, lost, drawn });

/** The round that is half played, or has just ended. @param {Score} score */
export function roundText({ lead, total, games }) {
  const [stage, margin] = lead === null ? ["round", total ?? 0] : ["half", lead];
  const facts = { round: Math.ceil(games / 2), n: Math.abs(margin) };
  return t(`bell.score.${stage}.${side(margin)}`, facts);
}

/** Nothing until a game has been played. @param {Score} score */
export const scoreboard = (score) =>
  score.games > 0 &&
  h("p", { class: "rally-score" }, roundText(score), score.games > 1 && h("b", null, tally(score)));
