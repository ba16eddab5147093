// What the records hold of the player's rank, and which games it rests on.

import { ledger, notes, saveNote, serverNow, within } from "#kit";
import { WHOLE } from "../rival/history.js";
import { analyses, idOf, ownGames } from "../study/analysis.js";

/**
 * @typedef {object} Grade
 * @property {number | null} grade
 * @property {number | null} kyu
 * @property {number | null} dan
 */
/**
 * @typedef {Grade & Record<"games_needed" | "progress" | "given" | "read" | "read_if_perfect", number>
 *   & {next: string | null, basis: string, tallies?: {id: string}[]}} Rank
 */

const [LEAST_GAMES, COUNTED_GAMES] = [3, 20];

/** @param {string} record */
const cargoOf = (record) => record.split(" |")[0];

/** The player's latest whole games, each on a cargo that was new to them. Oldest first. */
export function countedGames() {
  const newestFirst = [...ledger().entries.values()].sort((a, b) => b.at - a.at);
  const first = new Map(newestFirst.map(({ id, review }) => [cargoOf(review?.record ?? ""), id]));
  return ownGames()
    .filter(({ id, record }) => WHOLE.test(record) && first.get(cargoOf(record)) === id)
    .filter(({ id }) => ledger().entries.get(id)?.against !== "challenger")
    .slice(-COUNTED_GAMES);
}

/** Those of them that have been analysed, each with its marks. */
export function markedGames() {
  const known = analyses();
  return countedGames().flatMap((game) => {
    const marks = known.get(idOf(game))?.marks;
    return marks ? { ...game, marks } : [];
  });
}

export const enoughGames = () => countedGames().length >= LEAST_GAMES;

/** @param {any} note */
const isGraded = ({ grade, kyu, dan }) =>
  within(grade, 0, 99) && (dan === null ? within(kyu, 1, 99) : within(dan, 1, 5));

/** @param {any} note */
const isRank = (note) =>
  (note.grade === null || isGraded(note)) &&
  within(note.games_needed, 0, 99) &&
  [note.progress, note.given, note.read, note.read_if_perfect].every(Number.isFinite);

/** The rank as it was last worked out, on any device. @returns {Rank | undefined} */
export const lastRank = () =>
  /** @type {any} */ (notes("bell").find((note) => note.id === "rank" && isRank(note)));

/** The last rank, unless it misses a game that counts here, as an imported rank may. */
export function currentRank() {
  const rank = lastRank();
  const basis = `${rank?.basis}`.split(" ");
  return markedGames().every(({ id }) => basis.includes(id)) ? rank : undefined;
}

/** @param {Rank} rank */
export const saveRank = (rank) =>
  saveNote({ ...rank, game: "bell", id: "rank", at: serverNow().getTime() });

/** The highest grade that has been announced. @returns {Grade | undefined} */
export const bestGrade = () =>
  /** @type {any} */ (
    notes("bell")
      .filter((note) => note.id.startsWith("promotion:") && isGraded(note))
      .sort((a, b) => b.grade - a.grade)[0]
  );

/** How to announce this grade, or null if it is no news. Asking marks it as announced.
 * @param {Grade} reached @returns {"first" | "promoted" | null} */
export function claimPromotion({ grade, kyu, dan }) {
  const best = bestGrade();
  if (grade === null || grade <= (best?.grade ?? -1)) return null;
  saveNote({ game: "bell", id: `promotion:${grade}`, at: serverNow().getTime(), grade, kyu, dan });
  return best ? "promoted" : "first";
}
