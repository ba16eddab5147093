// What the briefing says of attempts that are unfinished, or belong to another day.

import { h, t, unfinished, url } from "#kit";
import { slipsButton } from "../attempt/slips.js";
import { DAY_MS } from "../days/today.js";
import { dateWriter, signed } from "../marks.js";
import { begunOnItsDay, dailyRecord, dailyRecords } from "../records/records.js";

/** @import { Unfinished } from "#site/table/unfinished.js" */
/** @import { Puzzle } from "../types.js" */

const writeDay = dateWriter({ month: "long", day: "numeric" });

/** A game from an earlier day that can still add to the streak.
 * @param {Unfinished} table @param {string} today */
const stillCounts = (table, today) => table.daily !== today && begunOnItsDay(table);

/** @param {Puzzle} puzzle */
const tablesOf = ({ date }) => unfinished("daily").filter(({ daily }) => daily === date);

/** The attempt to go on with. @param {Puzzle} puzzle @param {string} today */
export const begunTable = (puzzle, today) =>
  tablesOf(puzzle).find((table) => stillCounts(table, today)) ??
  tablesOf(puzzle).find(({ turn }) => turn > 0);

/** Those that a new attempt can replace with no loss. @param {Puzzle} puzzle @param {string} today */
export const untouchedTables = (puzzle, today) =>
  tablesOf(puzzle).filter((table) => !table.turn && !stillCounts(table, today));

/** @param {string} text @param {string} href @param {string} label */
const notice = (text, href, label) =>
  h("p", { class: "notice" }, `${text} `, h("a", { href }, label));

/** @param {Puzzle} puzzle @param {string} today */
export function otherDayNotice(puzzle, today) {
  if (puzzle.date !== today) {
    const counts = tablesOf(puzzle).some((table) => stillCounts(table, today));
    return notice(
      t(counts ? "daily.past_begun" : "daily.past"),
      url("/daily"),
      t("daily.to_today"),
    );
  }
  const left = unfinished("daily").find(
    (table) => stillCounts(table, today) && !dailyRecord(table.daily)?.wonOnItsDay,
  );
  if (!left) return null;
  const text = t("daily.other_begun", { date: writeDay(left.daily) });
  return notice(text, left.url, t("daily.resume", { n: left.turn + 1 }));
}

/** The way to yesterday's look-back, or to that of the last day played in the past week.
 * @param {string} today */
export function lookBack(today) {
  const daysAgo = (/** @type {string} */ date) => (Date.parse(today) - Date.parse(date)) / DAY_MS;
  const [date, best] =
    [...dailyRecords()]
      .filter(([date, { record }]) => record && daysAgo(date) >= 1 && daysAgo(date) <= 7)
      .sort(([a], [b]) => daysAgo(a) - daysAgo(b))[0] ?? [];
  if (!date || !best?.record) return null;
  const day = daysAgo(date) === 1 ? t("daily.yesterday") : writeDay(date);
  const facts = { day, margin: signed(best.margin ?? 0), par: signed(best.best) };
  return h(
    "p",
    { class: "yesterday card" },
    h("span", null, t(best.par ? "daily.look_back.par" : "daily.look_back.short", facts)),
    slipsButton(date, best.record, t(best.par ? "daily.look_back" : "daily.slips")),
  );
}
