// The daily puzzle in the records: noting an attempt, and what the attempts add up to.

import { describeGame, entryFor, ledger, margin, merge, serverNow } from "#kit";
import "../../summary.js";
import { dayInJapan } from "../days/today.js";

/** @import { View } from "#site/table/types.js" */

/**
 * @typedef {object} DailyRecord
 * @property {number} attempts
 * @property {number} stars the day's best, 0 to 3
 * @property {number | null} margin the day's best; null until an attempt is finished
 * @property {number} attempt the first attempt that reached `margin`
 * @property {string | undefined} record of that attempt
 * @property {number} best the day's par
 * @property {boolean} par whether par was reached
 * @property {boolean} wonOnItsDay
 */

/**
 * Count a daily table as an attempt, once, and only after its first dive.
 * @param {View} view @returns {number} which attempt it is, or 0 if it is none
 */
export function noteDailyAttempt(view) {
  if (!view.daily || !view.held.length || !view.turn) return 0;
  const entry = entryFor(view);
  merge([entry]);
  return entry.daily.attempt;
}

/**
 * Whether a game was begun on its own day, so that winning it adds to the streak.
 * @param {{id: string, at: number, daily?: string | null}} table an unfinished one
 */
export const begunOnItsDay = ({ id, at, daily }) =>
  ledger().entries.get(id)?.daily?.on_its_day ?? dayInJapan(new Date(at)) === daily;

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
    const { date, stars, best, on_its_day, attempt } = entry.daily;
    const day = days.get(date);
    const top = Math.max(day?.margin ?? -Infinity, margin(entry));
    const reaching = [day?.margin === top && day.attempt, margin(entry) === top && attempt];
    const first = Math.min(...reaching.map((number) => number || Infinity));
    days.set(date, {
      attempts: (day?.attempts ?? 0) + 1,
      stars: Math.max(day?.stars ?? 0, stars),
      margin: top > -Infinity ? top : null,
      attempt: first,
      record: margin(entry) === top && attempt === first ? entry.daily.record : day?.record,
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

describeGame("daily", { worthCopying: () => streak(dayInJapan(serverNow())).current >= 3 });
