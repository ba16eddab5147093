// The tables at which this browser sits, each with its token. One key a table, so tabs never race.

import { about, kindOf } from "../records/games.js";
import { page } from "../ui/page.js";
import { keys, load, save, writeText } from "../ui/storage.js";
import { tableUrl } from "./address.js";

const DAY_MS = 86_400_000;
const PREFIX = `table:${page.root}:`;

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} url where to resume it
 * @property {string} game
 * @property {number} at when it last changed, in milliseconds
 * @property {number} turn
 * @property {number} [first_turn] the turn at which this browser sat down
 * @property {number} seat
 * @property {number[]} held
 * @property {number[]} scores
 * @property {import("./types.js").Seat[]} seats with `seat` and `held`, enough for `seatName`
 * @property {boolean} online
 * @property {boolean} started
 */

/** @typedef {Summary & Record<string, any>} Unfinished with what its game keeps too */

/**
 * Games to go back to, newest first. The server keeps a table for a week.
 * @param {string} [kind] a game, or one of its kinds of table
 * @returns {Unfinished[]}
 */
export function unfinished(kind) {
  return thisWeek()
    .filter((kept) => !kept.over && (!kind || kind === kindOf(kept)))
    .map(({ token: _, ...kept }) => ({ ...kept, url: tableUrl(kept.id, kept) }));
}

/** Those worth offering: a move has been made, or other people are at the table or invited.
 * @param {string} [kind] */
export const resumable = (kind) =>
  unfinished(kind).filter(({ online, turn, first_turn = 0 }) => online || turn > first_turn);

const thisWeek = () =>
  keys(PREFIX)
    .map((key) => keptTable(key.slice(PREFIX.length)))
    .filter((kept) => kept?.seats && Date.now() - kept.at < 7 * DAY_MS)
    .sort((a, b) => b.at - a.at);

/** Finished games with friends whose rematch this browser has not answered, newest first. */
export const openToRematch = () =>
  thisWeek().filter(
    ({ id, may_rematch, rematch }) => may_rematch && id !== page.tableId && !keptTable(rematch),
  );

/** @param {string} id */
export function closeToRematch(id) {
  const kept = load(PREFIX + id);
  if (kept) save(PREFIX + id, { ...kept, may_rematch: false });
}

/** Stop offering a game. Its link still leads back to the seat. @param {string} id */
export function dismiss(id) {
  const kept = load(PREFIX + id);
  if (kept) save(PREFIX + id, { ...kept, over: true });
}

/**
 * What is kept of a table: its `token` and, once that holds a seat, `version` and the summary.
 * Damage is passed over, but never costs a sound token.
 * @param {string} id
 */
export function keptTable(id) {
  const kept = load(PREFIX + id);
  if (typeof kept?.token !== "string" || !/^[\w.~+/=-]+$/.test(kept.token)) return null;
  const lists = [kept.seats, kept.held, kept.scores].every(Array.isArray);
  return lists && kept.seats.every(Boolean) ? kept : { token: kept.token };
}

/**
 * Keep a seat's token, and what there is to say about its game. Another token never replaces one
 * that holds a seat.
 * @param {string} id @param {string} token @param {import("./types.js").View} [view]
 */
export function keep(id, token, view) {
  const kept = keptTable(id);
  if (kept?.seats && (kept.token !== token || !view || view.version === kept.version)) return;
  if (!kept) sweep();
  const { game, version, turn, seat, held, scores, seats, online, started, over } = view ?? {};
  const facts = { game, version, turn, seat, held, scores, seats, online, started, over };
  save(PREFIX + id, {
    id,
    token,
    at: Date.now(),
    ...facts,
    first_turn: kept?.seats ? kept.first_turn : turn,
    ...(view && amongFriends(view)),
    ...(view && about(view.game).kept?.(view)),
  });
}

/** A game is over for whoever resigned, and a rematch may follow. @param {import("./types.js").View} view */
function amongFriends({ seats, held, online, tournament, over, rematch }) {
  const { resigned, declined } = seats[held[0]] ?? {};
  const done = over || resigned;
  return online && done && { over: true, may_rematch: !tournament && !declined, rematch };
}

/** @param {string} id */
export const forget = (id) => writeText(PREFIX + id, null);

// Friends may keep a table alive after our last look at it, so tokens outlive the week.
function sweep() {
  for (const key of keys(PREFIX)) {
    if (!(Date.now() - load(key)?.at < 30 * DAY_MS)) writeText(key, null);
  }
}
