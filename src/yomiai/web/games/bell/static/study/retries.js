// Which of the player's mistakes are due to be tried again.

import { serverNow } from "../../../shared/api.js";
import { notes, saveNote } from "../../../shared/notes.js";
import { analyses, idOf } from "./analysis.js";

/** @import { Played } from "./analysis.js" */

/**
 * `owed` is how many more right answers it takes to be learnt, and `due` is when the next counts.
 * @typedef {Played & {id: string, dive: number, due: number, owed: number, missed: boolean}} Mistake
 */

const DAY_MS = 86_400_000;
/** After a miss, a position must be got right three times: at once, a day later, and three days
 * after that. This is the wait before it is asked again, when 1, 2 or 3 right answers are owed. */
const WAIT_DAYS = [3, 1, 0];

/** Every mistake in an analysed game, the latest game's first. @returns {Mistake[]} */
function everyMistake() {
  const retries = new Map(notes("bell").map((note) => [note.id, note]));
  return [...analyses().values()].reverse().flatMap(({ record, readings, side, losses }) =>
    losses
      .filter(({ mistake }) => mistake)
      .map(({ dive }) => {
        const id = `retry:${side}:${dive + 1}:${record}`;
        const retry = retries.get(id);
        const missed = Number.isInteger(retry?.owed);
        const owed = missed ? retry?.owed : 1;
        const due = retry ? retry.at + DAY_MS * (WAIT_DAYS[owed - 1] ?? 0) : 0;
        return { id, record, readings, side, dive, due, owed, missed };
      }),
  );
}

/** The mistakes not yet learnt, beginning with those that were missed before. */
export const mistakes = () =>
  everyMistake()
    .filter(({ owed }) => owed > 0)
    .sort((a, b) => Number(b.missed) - Number(a.missed));

/** @param {Mistake} mistake */
const isDue = ({ owed, due }) => owed > 0 && due <= serverNow().getTime();

export const dueMistakes = () => mistakes().filter(isDue);

/** One game's mistakes, due or not. @param {string | null} id of the game's analysis */
export const mistakesOf = (id) => everyMistake().filter((mistake) => idOf(mistake) === id);

/** @param {Mistake} mistake @param {boolean} right @returns {number | null} days until it is due */
export function noteRetry(mistake, right) {
  // A right answer ahead of time does not shorten the schedule.
  if (right && !isDue(mistake)) return null;
  mistake.owed = right ? mistake.owed - 1 : WAIT_DAYS.length;
  mistake.due = 0;
  saveNote({ game: "bell", id: mistake.id, at: serverNow().getTime(), owed: mistake.owed });
  return WAIT_DAYS[mistake.owed - 1] ?? null;
}
