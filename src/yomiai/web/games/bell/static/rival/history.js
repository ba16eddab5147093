// What the rival may know of the player: their recent games, from this browser's records.

import { ledger, notes, Problem, saveNote, serverNow, setting, within } from "../../../kit.js";
import "../summary.js";

/** @typedef {{record: string, side: number}} Played */

const MOST_GAMES = 50;
const FORGOTTEN = "forgotten";
/** The shape of a finished game. Whether it could have been played is for the server to say. */
const WHOLE = /^(\d[a-z]? ){9}\|( [\d+-]{1,3}:[\d+-]{1,3}){9}$/;

/** The player's own finished games, oldest first. */
export const ownGames = () =>
  [...ledger().entries.values()]
    .filter(
      ({ game, outcome, daily, stand_in }) => game === "bell" && outcome && !daily && !stand_in,
    )
    .sort((a, b) => a.at - b.at);

/** What storage refused still holds on this page. */
let unsaved = 0;

const forgottenUntil = () =>
  Math.max(unsaved, notes("bell").find(({ id }) => id === FORGOTTEN)?.at ?? 0);

/** @returns {Played[]} */
export function history() {
  const until = forgottenUntil();
  return ownGames()
    .filter(({ at, review }) => at > until && WHOLE.test(review?.record))
    .slice(-MOST_GAMES)
    .map(({ review, seat }) => ({ record: review.record, side: seat }));
}

/** Send none of the games so far, even one that is imported later. They stay in the records. */
export function forget() {
  const at = Math.max(serverNow().getTime(), ownGames().at(-1)?.at ?? 0);
  if (!saveNote({ game: "bell", id: FORGOTTEN, at })) unsaved = at;
}

/** Earlier releases kept this as a setting, which an export leaves behind. */
function upgrade() {
  const at = setting("bell_rival_forgotten");
  if (!within(at, 0, 8e15) || at <= forgottenUntil()) return;
  if (!saveNote({ game: "bell", id: FORGOTTEN, at })) unsaved = at;
}
upgrade();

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
