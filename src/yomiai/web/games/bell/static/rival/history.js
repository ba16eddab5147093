// What the rival may know of the player: their recent games, from this browser's records.

import { Problem } from "../../../shared/api.js";
import { ledger } from "../../../shared/ledger.js";
import { setSetting, setting } from "../../../shared/storage.js";
import "../summary.js";

/** @typedef {{record: string, side: number}} Played */

const MOST_GAMES = 50;
const FORGOTTEN = "bell_rival_forgotten";
/** The shape of a finished game. Whether it could have been played is for the server to say. */
const WHOLE = /^(\d[a-z]? ){9}\|( [\d+-]{1,3}:[\d+-]{1,3}){9}$/;

/** The player's own finished games, oldest first. */
export const ownGames = () =>
  [...ledger().entries.values()]
    .filter(
      ({ game, outcome, daily, stand_in }) => game === "bell" && outcome && !daily && !stand_in,
    )
    .sort((a, b) => a.at - b.at);

/** @returns {Played[]} */
export const history = () =>
  ownGames()
    .filter(({ at, review }) => at > Number(setting(FORGOTTEN)) && WHOLE.test(review?.record))
    .slice(-MOST_GAMES)
    .map(({ review, seat }) => ({ record: review.record, side: seat }));

/** Send none of the games so far. They stay in the records. */
export const forget = () => setSetting(FORGOTTEN, ownGames().at(-1)?.at ?? 0);

/**
 * Makes a request with the history, leaving out each game that the server finds damaged.
 * @template T
 * @param {(history: Played[]) => Promise<T>} send
 */
export async function withHistory(send) {
  const games = history();
  for (;;) {
    try {
      return await send(games);
    } catch (error) {
      const damaged = error instanceof Problem && error.code === "bad_history";
      if (!damaged || !games.splice(error.details.game - 1, 1).length) throw error;
    }
  }
}
