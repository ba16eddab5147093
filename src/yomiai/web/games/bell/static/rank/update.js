// Bringing the rank up to date with the player's games.

import { request } from "#kit";
import { forgottenUntil, withHistory } from "../rival/history.js";
import { analyseAll } from "../study/analysis.js";
import { countedGames, lastRank, markedGames, saveRank } from "./stored.js";

/** @import { Rank } from "./stored.js" */

/** For a game that was forgotten before it had a tally. */
const UNREAD = { habits: [0, 0, 0], likeliest: [0, 0, 0] };

/** The games to analyse for a rank. Analyses from earlier releases have no marks, and are redone. */
export function unmarkedGames() {
  const [marked, until] = [markedGames().map(({ id }) => id), forgottenUntil()];
  return countedGames().filter(({ id, at }) => at > until && !marked.includes(id));
}

/** The rank by the games that have been analysed. @returns {Promise<Rank | undefined>} */
export async function workOutRank() {
  const [counted, last, until] = [markedGames(), lastRank(), forgottenUntil()];
  const basis = counted.map(({ id }) => id).join(" ");
  if (!counted.length || last?.basis === basis) return last;
  const tallies = new Map(
    (Array.isArray(last?.tallies) ? last.tallies : []).map((each) => [each.id, each]),
  );
  // A forgotten game still counts, by its totals alone.
  const games = counted.map(({ id, at, record, side, marks }) => {
    if (at > until) return { id, record, side, marks };
    const unread = { id, given: marks.given, risked: marks.risked, ...UNREAD };
    const { id: _, ...tally } = tallies.get(id) ?? unread;
    return { id, tally };
  });
  /** @param {{id: string}[]} sound */
  const ask = (sound) =>
    request("POST", "/api/bell/rank", { body: { history: sound.map(({ id, ...game }) => game) } });
  /** @type {Rank} */
  const rank = { ...(await withHistory(ask, games)), basis };
  rank.tallies = rank.tallies?.map((tally, n) => ({ ...tally, id: games[n].id }));
  saveRank(rank);
  return rank;
}

/** @param {AbortSignal} signal */
export async function updateRank(signal) {
  await analyseAll(unmarkedGames(), { signal });
  return workOutRank();
}
