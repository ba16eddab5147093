// The player's records: noting games, and what they add up to for the daily puzzle.

import { serverNow } from "./api.js";
import { ledger, margin, merge, VERSION } from "./ledger.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./ledger.js").Entry} Entry */

/**
 * @typedef {object} DailyRecord
 * @property {number} attempts
 * @property {number} stars the day's best, 0 to 3
 * @property {number | null} margin the day's best; null until an attempt is finished
 * @property {number} best the day's par
 * @property {boolean} par whether par was reached
 * @property {boolean} wonOnItsDay
 */

/** Count a finished game, once however often it is called. @param {View} view */
export function recordGame(view) {
  if (view.over && view.held.length && !view.practice) merge([entryFor(view)]);
}

/** Count a daily table as an attempt, once. @param {View} view @returns {number} which attempt it is */
export function noteDailyAttempt(view) {
  if (!view.daily || !view.held.length) return 0;
  const entry = entryFor(view);
  merge([entry]);
  return entry.daily?.attempt ?? 0;
}

/** @param {string} date as YYYY-MM-DD */
export const dailyRecord = (date) => dailyRecords().get(date) ?? null;

/** @type {WeakMap<object, Map<string, DailyRecord>>} A calendar asks for each of its days. */
const summaries = new WeakMap();

/** Every day attempted, by date. */
export function dailyRecords() {
  const { entries } = ledger();
  const known = summaries.get(entries);
  if (known) return known;
  /** @type {Map<string, DailyRecord>} */
  const days = new Map();
  for (const entry of entries.values()) {
    if (!entry.daily) continue;
    const { date, stars, best, on_its_day } = entry.daily;
    const day = days.get(date);
    const top = Math.max(day?.margin ?? -Infinity, margin(entry));
    days.set(date, {
      attempts: (day?.attempts ?? 0) + 1,
      stars: Math.max(day?.stars ?? 0, stars),
      margin: top > -Infinity ? top : null,
      best,
      par: top >= best,
      wonOnItsDay: day?.wonOnItsDay || (on_its_day && entry.outcome === "win"),
    });
  }
  summaries.set(entries, days);
  return days;
}

/**
 * Days won in a row, each on its own day. The current run is alive until today ends.
 * @param {string} today in Japan, as YYYY-MM-DD
 */
export function streak(today) {
  const number = (/** @type {string} */ date) => Date.parse(date) / 86_400_000;
  const won = [...dailyRecords()].filter(([, day]) => day.wonOnItsDay).map(([date]) => date);
  /** @type {Map<number, number>} the length of the run that ends on each day */
  const runs = new Map();
  for (const day of won.sort().map(number)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  return {
    current: runs.get(number(today)) ?? runs.get(number(today) - 1) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}

/** @param {View} view @returns {Entry} */
function entryFor(view) {
  const { id, game, held, over, scores, daily } = view;
  const kept = ledger().entries.get(id);
  /** @type {Entry} */
  const entry = {
    version: VERSION,
    id,
    game,
    at: kept?.at ?? serverNow().getTime(),
    against: against(view),
    outcome: over && held.length === 1 ? outcome(view) : null,
    scores: over ? scores : null,
    seat: held[0],
  };
  if (daily) {
    const { date, on_its_day, best, stars } = daily;
    const attempt = kept?.daily?.attempt ?? (dailyRecord(date)?.attempts ?? 0) + 1;
    entry.daily = { date, attempt, on_its_day, best, stars: stars ?? 0 };
  } else if (game === "bell") entry.review = { record: view.record, readings: view.readings };
  return entry;
}

/** @param {View} view */
function against({ seats, held, daily }) {
  if (daily) return "captain";
  if (held.length > 1) return "shared";
  if (seats.filter(({ kind }) => kind === "person").length > 1) return "friend";
  return ["hard", "normal"].find((level) => seats.some((seat) => seat.level === level)) ?? "easy";
}

/** @param {View} view */
function outcome({ winner, scores, held: [seat] }) {
  if (winner !== null) return winner === seat ? "win" : "loss";
  return scores[seat] === Math.max(...scores) ? "draw" : "loss";
}
