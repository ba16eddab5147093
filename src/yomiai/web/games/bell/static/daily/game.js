// A daily table on Salvage Bell's screen.

import { t } from "../../../shared/strings.js";
import { playTable } from "../table/screen.js";
import { portrait } from "./marks.js";
import { loadPlan, savePlan } from "./plan.js";
import { noteDailyAttempt } from "./records.js";
import { resultPanel } from "./result.js";

/** @import { Table } from "../../../shared/table.js" */
/** @import { BellView } from "../table/types.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Plan, Puzzle } from "./types.js" */

/** @param {Table} table @param {Puzzle} puzzle @param {Clock} clock @param {Plan} plan */
export function playDaily(table, puzzle, clock, plan) {
  const { captain, date } = puzzle;
  const attempt = noteDailyAttempt(table.view);
  const main = /** @type {HTMLElement} */ (document.getElementById("main"));
  playTable(table, main, {
    opponent: {
      name: t(`daily.${captain}.name`),
      portrait: portrait(captain),
      habit: t(`daily.${captain}.habit`),
    },
    plan: plan.you.some(Boolean) && table.view.held.length ? plan.you : undefined,
    result: (view) => {
      if (attempt) pencilIn(view, date);
      return resultPanel(view, puzzle, attempt, clock);
    },
  });
}

/** Leave what was played in any blank row of the plan, as a start for the next attempt.
 * @param {BellView} view @param {string} date */
function pencilIn({ dives, held: [seat] }, date) {
  const plan = loadPlan(date);
  if (!plan.you.some(Boolean)) plan.you = dives.map(({ plays }) => plays[seat]);
  if (!plan.captain.some(Boolean)) plan.captain = dives.map(({ plays }) => plays[1 - seat]);
  savePlan(date, plan);
}
