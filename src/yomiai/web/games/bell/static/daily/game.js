// A daily table on Salvage Bell's screen.

import { afterPaint } from "../../../shared/dom.js";
import { t } from "../../../shared/strings.js";
import { playTable } from "../table/screen.js";
import { portrait } from "./marks.js";
import { loadPlan, saveRow } from "./plan.js";
import "../summary.js";

/** @import { Table } from "../../../shared/table.js" */
/** @import { BellView } from "../table/types.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Puzzle } from "./types.js" */

/**
 * @param {Table} table @param {Puzzle} puzzle @param {Clock} clock
 * @param {boolean} [byPlan] whether to begin by playing the plan
 */
export async function playDaily(table, puzzle, clock, byPlan = false) {
  const { captain } = puzzle;
  const { you } = loadPlan(puzzle);
  const plan = you.some(Boolean) && table.view.held.length ? you : undefined;
  const main = /** @type {HTMLElement} */ (document.getElementById("main"));
  const pilot = plan && new (await import("./pilot.js")).Pilot(plan, byPlan);
  let attempt = 0;
  const painted = afterPaint();
  const records = painted.then(() => import("./records.js"));
  table.watch(async (view) => {
    const { noteDailyAttempt } = await records;
    attempt ||= noteDailyAttempt(view);
  });
  const results = painted.then(() => import("./result.js"));
  playTable(table, main, {
    opponent: {
      name: t(`daily.${captain}.name`),
      portrait: portrait(captain),
      habit: t(`daily.${captain}.habit`),
    },
    plan,
    pilot,
    result: async (view) => {
      await records;
      if (attempt) pencilIn(view, puzzle);
      return (await results).resultPanel(view, puzzle, attempt, clock);
    },
  });
}

/** Leave what was played in any blank row of the plan, as a start for the next attempt.
 * @param {BellView} view @param {Puzzle} puzzle */
function pencilIn({ dives, held: [seat] }, puzzle) {
  const plan = loadPlan(puzzle);
  const played = (/** @type {number} */ side) => dives.map(({ plays }) => plays[side]);
  if (!plan.you.some(Boolean)) saveRow(puzzle, "you", played(seat));
  if (!plan.captain.some(Boolean)) saveRow(puzzle, "captain", played(1 - seat));
}
