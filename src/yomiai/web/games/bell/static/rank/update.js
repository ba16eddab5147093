// Bringing the rank up to date with the player's games.

import { request } from "#kit";
import { withHistory } from "../rival/history.js";
import { analyseAll, analyses, idOf } from "../study/analysis.js";
import { countedGames, keepRank, keptRank } from "./kept.js";

/** @import { Rank } from "./kept.js" */

/** The games that count but have no marks, which analyses from earlier releases lack too. */
export function unmarkedGames() {
  const known = analyses();
  return countedGames().filter((game) => !known.get(idOf(game))?.marks);
}

/** The rank by the games that have been analysed. @returns {Promise<Rank | undefined>} */
export async function workOutRank() {
  const known = analyses();
  const counted = countedGames().filter((game) => known.get(idOf(game))?.marks);
  const [kept, basis] = [keptRank(), counted.map(({ id }) => id).join(" ")];
  if (!counted.length || kept?.basis === basis) return kept;
  const games = counted.map((game) => {
    const { record, side } = game;
    return { record, side, marks: known.get(idOf(game))?.marks };
  });
  /** @param {object[]} history */
  const ask = (history) => request("POST", "/api/bell/rank", { body: { history } });
  const rank = { ...(await withHistory(ask, games)), basis };
  keepRank(rank);
  return rank;
}

/** @param {AbortSignal} signal */
export async function updateRank(signal) {
  await analyseAll(unmarkedGames(), { signal });
  return workOutRank();
}
