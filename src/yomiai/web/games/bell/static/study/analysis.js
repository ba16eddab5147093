// What the records hold of a reviewed game: where one side gave its chances away.

import { ledger, notes, saveNote, serverNow, spelt, within } from "#kit";
import { solved } from "../review/solving.js";
import "../summary.js";

/** @import { Review, Theme } from "../review/types.js" */
/** @import { Reads } from "../types.js" */

/** @typedef {{record: string, readings: string, side: number}} Played one side of a game */
/** @typedef {{dive: number, points: number, theme: Theme, mistake: boolean}} Loss */
/** @typedef {Played & {at: number, losses: Loss[], marks?: {given: object, risked: number}}} Analysis */

/** @type {Theme[]} */
export const THEMES = ["opening", "bell", "charts", "ending"];

const IDLE_POLL_MS = 1000;

/** @param {Played} played */
export const idOf = ({ side, record }) => `analysis:${side}:${record}`;

/** The game that an id names. If no readings are given, they are those of its analysis.
 * @param {string} id @param {string | null} readings @returns {Played | null} */
export function playedOf(id, readings) {
  const [, side, record] = /^analysis:(\d):(.*)$/.exec(id) ?? [];
  readings ??= analyses().get(id)?.readings ?? "";
  const played = { record, readings, side: Number(side) };
  return isPlayed(played) ? played : null;
}

/** @param {any} loss */
const isLoss = (loss) =>
  within(loss?.dive, 0, 8) &&
  THEMES.includes(loss.theme) &&
  typeof loss.points === "number" &&
  loss.points >= 0 &&
  loss.points <= 100;

/** @param {any} played */
const isPlayed = ({ record, readings, side }) =>
  spelt(record, /^[\d a-z|:+-]{1,100}$/) &&
  spelt(readings, /^[\d :,]{0,60}$/) &&
  within(side, 0, 1);

/** Every analysis by its id, oldest first. @returns {Map<string, Analysis>} */
export function analyses() {
  /** @type {any[]} */
  const found = notes("bell").filter(
    (note) => isPlayed(note) && Array.isArray(note.losses) && note.losses.every(isLoss),
  );
  return new Map(found.map((note) => [idOf(note), note]));
}

/** The player's finished games, oldest first. Those on a shared phone are no one player's.
 * @returns {(Played & {id: string, at: number, reads?: Reads})[]} */
export const ownGames = () =>
  [...ledger().entries.values()]
    .filter(({ game, outcome, stand_in }) => game === "bell" && outcome && !stand_in)
    .map(({ id, at, review, seat, reads }) => ({ ...review, id, at, side: seat, reads }))
    .filter(isPlayed)
    .sort((a, b) => a.at - b.at);

/** @param {Review} review @param {number} side @returns {Loss[]} */
export const lossesOf = ({ dives }, side) =>
  dives.flatMap(({ dive, sides }) => {
    const { loss, theme, verdict } = sides[side];
    // A difference in value is twice the same difference in winning chance.
    const points = Math.round(500 * loss) / 10;
    return loss ? { dive, points, theme, mistake: verdict === "mistake" } : [];
  });

/** @param {Played} played @param {Review} review */
function noteAnalysis({ record, readings, side }, review) {
  const played = { record, readings, side };
  const found = { losses: lossesOf(review, side), marks: review.marks[side] };
  saveNote({ game: "bell", id: idOf(played), at: serverNow().getTime(), ...played, ...found });
}

/** Note a review only if the game is in the records. A link may be to someone else's, which
 * is no part of this player's progress.
 * @param {{record: string, readings: string}} game @param {Review} review */
export function noteIfOwn({ record, readings }, review) {
  for (const own of ownGames()) {
    if (own.record === record && own.readings === readings) noteAnalysis(own, review);
  }
}

/** Analyse a game once the server has nothing else to solve.
 * @param {Played} played @param {AbortSignal} [signal] */
async function analyseWhenIdle(played, signal) {
  const body = { record: played.record, readings: played.readings, idle: true };
  noteAnalysis(played, await solved("/api/bell/review", body, { signal, every: IDLE_POLL_MS }));
}

/**
 * Analyse games, the latest first. A refused record is skipped, and any other failure is thrown.
 * @param {Played[]} games oldest first
 * @param {{signal?: AbortSignal, onNext?: (left: number) => void}} options
 * @returns {Promise<unknown>} the last refusal, if there was one
 */
export async function analyseAll(games, { signal, onNext }) {
  let refusal;
  for (const [earlier, game] of [...games.entries()].reverse()) {
    onNext?.(earlier + 1);
    try {
      await analyseWhenIdle(game, signal);
    } catch (problem) {
      if (/** @type {any} */ (problem).status !== 422) throw problem;
      refusal = problem;
    }
  }
  return refusal;
}

/** For a game that has just ended. @param {string} id @param {AbortSignal} [signal] */
export function analyseLater(id, signal) {
  const owed = ownGames().filter((game) => game.id === id && !analyses().has(idOf(game)));
  return analyseAll(owed, { signal });
}
