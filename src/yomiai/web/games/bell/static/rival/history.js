// What the rival may know of the player: their recent games, from this browser's records.

import { ledger, notes, Problem, saveNote, serverNow, setting, within } from "#kit";
import "../summary.js";

/** @import { Reads } from "../types.js" */

/** @typedef {{record: string, side: number}} Played */

const MOST_GAMES = 50;
const FORGOTTEN = "forgotten";
/** The shape of a finished game. Whether it could have been played is for the server to say. */
export const WHOLE = /^(\d[a-z]? ){9}\|( [\d+-]{1,3}:[\d+-]{1,3}){9}$/;

/** The player's own finished games, oldest first, but for dailies and challenges. */
export const gamesToRead = () =>
  [...ledger().entries.values()]
    .filter(
      ({ game, outcome, daily, stand_in }) => game === "bell" && outcome && !daily && !stand_in,
    )
    .filter(({ against }) => against !== "challenger")
    .sort((a, b) => a.at - b.at);

/** The time of a "Forget me" that the browser refused to store. It holds until the page closes. */
let unsaved = 0;

/** No game up to this time may be sent unless the player opens it. */
export const forgottenUntil = () =>
  Math.max(unsaved, notes("bell").find(({ id }) => id === FORGOTTEN)?.at ?? 0);

function remembered() {
  const until = forgottenUntil();
  return gamesToRead()
    .filter(({ at, review }) => at > until && WHOLE.test(review?.record))
    .slice(-MOST_GAMES);
}

/** @returns {Played[]} */
export const history = () =>
  remembered().map(({ review, seat }) => ({ record: review.record, side: seat }));

/** Whether Satori did far better than blind guessing. @param {Reads | null} [reads] */
export const plainlyRead = (reads) => Boolean(reads && reads.right > 2 * reads.blind);

/** The player's latest game, if Satori plainly read it. An older one may show a habit that is gone. */
export const lastRead = () =>
  remembered()
    .slice(-1)
    .find(({ reads }) => plainlyRead(reads));

/** @param {number} at */
function forgetUntil(at) {
  if (!saveNote({ game: "bell", id: FORGOTTEN, at })) unsaved = at;
}

/** Send none of the games so far, even one that is imported later. They stay in the records. */
export const forget = () =>
  forgetUntil(Math.max(serverNow().getTime(), gamesToRead().at(-1)?.at ?? 0));

// Earlier releases stored the time as a setting. As a note, it moves with an export.
const earlier = setting("bell_rival_forgotten");
if (within(earlier, 0, 8e15) && earlier > forgottenUntil()) forgetUntil(earlier);

/**
 * Makes a request with the history, leaving out each game that the server finds damaged.
 * @template T
 * @param {(history: any[]) => Promise<T>} send
 * @param {object[]} [games] if not the rival's; the damaged ones are taken out of it
 */
export async function withHistory(send, games = history()) {
  for (;;) {
    try {
      return await send(games);
    } catch (error) {
      const damaged = error instanceof Problem && error.code === "bad_history";
      if (!damaged || !games.splice(error.details.game - 1, 1).length) throw error;
    }
  }
}
