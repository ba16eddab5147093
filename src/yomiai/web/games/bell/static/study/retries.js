// Which of the player's mistakes are due to be tried again.

import { serverNow } from "../../../shared/api.js";
import { notes, saveNote } from "../../../shared/notes.js";
import { analyses } from "./analysis.js";

/** @import { Played } from "./analysis.js" */

/** @typedef {Played & {id: string, dive: number, due: number, owed: number, missed: boolean}} Mistake */

const DAY_MS = 86_400_000;
/** After a miss, a position must be got right three times: at once, a day later, and three days on. */
const WAIT_DAYS = [3, 1, 0];

/** Every mistake not yet learnt. Those missed before come first, and then the latest game's.
 * @returns {Mistake[]} */
export function mistakes() {
  const retries = new Map(notes("bell").map((note) => [note.id, note]));
  const all = [...analyses().values()].reverse().flatMap(({ record, readings, side, losses }) =>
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
  return all.filter(({ owed }) => owed > 0).sort((a, b) => Number(b.missed) - Number(a.missed));
}

export const dueMistakes = () => mistakes().filter(({ due }) => due <= serverNow().getTime());

/** @param {Mistake} mistake @param {boolean} right @returns {number | null} days until it is due */
export function noteRetry(mistake, right) {
  mistake.owed = right ? mistake.owed - 1 : WAIT_DAYS.length;
  saveNote({ game: "bell", id: mistake.id, at: serverNow().getTime(), owed: mistake.owed });
  return WAIT_DAYS[mistake.owed - 1] ?? null;
}
