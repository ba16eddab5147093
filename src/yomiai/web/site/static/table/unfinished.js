// The tables at which this browser sits, each with its token. One key a table, so tabs never race.

import { livesOnDevice } from "../net/host.js";
import { about, kindOf } from "../records/games.js";
import { saveMakingRoom } from "../records/room.js";
import { page } from "../ui/page.js";
import { keys, load, save, writeText } from "../ui/storage.js";
import { tableUrl } from "./address.js";

const DAY_MS = 86_400_000;
/** As many as the device itself holds. */
const DEVICE_TABLES = 200;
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
 * @property {boolean} [running_score] whether it carries the running score of a shared phone
 */

/** @typedef {Summary & Record<string, any>} Unfinished with what its game stores too */

/**
 * Games to go back to, newest first.
 * @param {string} [kind] a game, or one of its kinds of table
 * @returns {Unfinished[]}
 */
export function unfinished(kind) {
  return alive()
    .filter((stored) => !stored.over && (!kind || kind === kindOf(stored)))
    .map(({ token: _, ...stored }) => ({ ...stored, url: tableUrl(stored.id, stored) }));
}

/** Those worth offering: with a move made, a running score, or other people seated or invited.
 * @param {string} [kind] */
export const resumable = (kind) =>
  unfinished(kind).filter(
    ({ online, running_score, turn, first_turn = 0 }) =>
      online || running_score || turn > first_turn,
  );

/** A device's table never expires. A server's lasts a week, and a friend's move adds another.
 * @param {Summary} table */
const mayExist = ({ id, online, at }) =>
  livesOnDevice(`${id}`) || Date.now() - at < (online ? 14 : 7) * DAY_MS;

const alive = () =>
  keys(PREFIX)
    .map((key) => storedTable(key.slice(PREFIX.length)))
    .filter((stored) => stored?.seats && mayExist(stored))
    .sort((a, b) => b.at - a.at);

/** Finished games with friends whose rematch this browser has not answered, newest first. */
export const openToRematch = () =>
  alive().filter(
    ({ id, may_rematch, rematch }) => may_rematch && id !== page.tableId && !storedTable(rematch),
  );

/** @param {string} id */
export function closeToRematch(id) {
  const stored = load(PREFIX + id);
  if (stored) save(PREFIX + id, { ...stored, may_rematch: false });
}

/** Stop offering a game. Its link still leads back to the seat. @param {string} id */
export function dismiss(id) {
  const stored = load(PREFIX + id);
  if (stored) save(PREFIX + id, { ...stored, over: true });
}

/**
 * What is stored of a table: its `token` and, once that holds a seat, `version` and the summary.
 * Damage is passed over, but never costs a sound token.
 * @param {string} id
 */
export function storedTable(id) {
  const stored = load(PREFIX + id);
  if (typeof stored?.token !== "string" || !/^[\w.~+/=-]+$/.test(stored.token)) return null;
  const lists = [stored.seats, stored.held, stored.scores].every(Array.isArray);
  return lists && stored.seats.every(Boolean) ? stored : { token: stored.token };
}

/**
 * Store a seat's token, and what there is to say about its game. Another token never replaces one
 * that holds a seat.
 * @param {string} id @param {string} token @param {import("./types.js").View} [view]
 */
export function storeTable(id, token, view) {
  const stored = storedTable(id);
  if (stored?.seats && (stored.token !== token || !view || view.version === stored.version)) return;
  if (!stored) sweep();
  const { game, version, turn, seat, held, scores, seats, online, started, over } = view ?? {};
  const facts = { game, version, turn, seat, held, scores, seats, online, started, over };
  saveMakingRoom(PREFIX + id, {
    id,
    token,
    at: Date.now(),
    ...facts,
    first_turn: stored?.seats ? stored.first_turn : turn,
    ...(view && hasRunningScore(view) && { running_score: true }),
    ...(view && amongFriends(view)),
    ...(view && about(view.game).stored?.(view)),
  });
}

/** @param {import("./types.js").View} view */
const hasRunningScore = ({ held, series }) =>
  held.length > 1 && (series.draws > 0 || series.wins.some(Boolean));

/** A game is over for whoever resigned, and a rematch may follow. @param {import("./types.js").View} view */
function amongFriends({ seats, held, online, tournament, over, rematch }) {
  const { resigned, declined } = seats[held[0]] ?? {};
  const done = over || resigned;
  return online && done && { over: true, may_rematch: !tournament && !declined, rematch };
}

/** @param {string} id */
export const forget = (id) => writeText(PREFIX + id, null);

/** Forget tokens after 30 days: longer than a server's table lasts, since a friend's moves prolong
 * it unseen. The device's newest unfinished games stay for good. */
function sweep() {
  const onDevice = unfinished().filter(({ id }) => livesOnDevice(`${id}`));
  const spared = new Set(onDevice.slice(0, DEVICE_TABLES).map(({ id }) => PREFIX + id));
  for (const key of keys(PREFIX)) {
    if (!spared.has(key) && !(Date.now() - load(key)?.at < 30 * DAY_MS)) writeText(key, null);
  }
}
