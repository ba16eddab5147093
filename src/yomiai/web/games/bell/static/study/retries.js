// Which of the player's mistakes are due to be tried again.

import { notes, saveNote, serverNow } from "#kit";
import { analyses, idOf, ownGames } from "./analysis.js";

/** @import { Loss, Played } from "./analysis.js" */

/**
 * `owed` is how many more right answers it takes to be learnt, and `due` is when the next counts.
 * @typedef {Played & {id: string, dive: number, due: number, owed: number, missed: boolean}} Mistake
 */

/** After a miss, a position must be got right three times: at once, a day later, and three days
 * after that. This is the wait before it is asked again, when 1, 2 or 3 right answers are owed. */
const WAIT_DAYS = [3, 1, 0];

/** The start of a later day on the player's own calendar. @param {number} at @param {number} days */
const daysAfter = (at, days) => new Date(at).setHours(24 * days, 0, 0, 0);

/** The games' mistakes, due or not. @param {(Played & {losses: Loss[]})[]} games @returns {Mistake[]} */
export function mistakesIn(games) {
  const retries = new Map(notes("bell").map((note) => [note.id, note]));
  return games.flatMap(({ record, readings, side, losses }) =>
    losses
      .filter(({ mistake }) => mistake)
      .map(({ dive }) => {
        const id = `retry:${side}:${dive + 1}:${record}`;
        const retry = retries.get(id);
        const missed = Number.isInteger(retry?.owed);
        const owed = missed ? retry?.owed : 1;
        const wait = WAIT_DAYS[owed - 1];
        const due = retry && wait ? daysAfter(retry.at, wait) : 0;
        return { id, record, readings, side, dive, due, owed, missed };
      }),
  );
}

/** Whether it was the player who played a side. A friend's game can be drilled from its review,
 * and so can the opponent's side of one's own. @returns {(played: Played) => boolean} */
export function ownership() {
  const own = new Set(ownGames().map(idOf));
  return (played) => own.has(idOf(played));
}

/** The player's own mistakes not yet learnt: those missed before, then the latest game's first. */
export const mistakes = () =>
  mistakesIn([...analyses().values()].filter(ownership()).reverse())
    .filter(({ owed }) => owed > 0)
    .sort((a, b) => Number(b.missed) - Number(a.missed));

/** @param {Mistake} mistake */
const isDue = ({ owed, due }) => owed > 0 && due <= serverNow().getTime();

export const dueMistakes = () => mistakes().filter(isDue);

/** @param {Mistake} mistake @param {boolean} right @returns {number | null} days until it is due */
export function noteRetry(mistake, right) {
  if (!ownership()(mistake)) return right ? null : 0;
  // A right answer ahead of time does not shorten the schedule.
  if (right && !isDue(mistake)) return null;
  mistake.owed = right ? mistake.owed - 1 : WAIT_DAYS.length;
  mistake.due = 0;
  saveNote({ game: "bell", id: mistake.id, at: serverNow().getTime(), owed: mistake.owed });
  return WAIT_DAYS[mistake.owed - 1] ?? null;
}
