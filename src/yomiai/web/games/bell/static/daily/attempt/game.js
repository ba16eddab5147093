// A daily table on Salvage Bell's screen.

import { byId, t } from "#kit";
import { playTable } from "../../table/screen.js";
import { portrait } from "../marks.js";
import { Pilot } from "../plan/pilot.js";
import { loadPlan, saveRow } from "../plan/plan.js";
import { noteDailyAttempt } from "../records/records.js";
import { resultPanel } from "./result.js";
import "../../summary.js";

/** @import { Table } from "#site/table/table.js" */
/** @import { BellView } from "../../types.js" */
/** @import { Clock } from "../days/clock.js" */
/** @import { Puzzle } from "../types.js" */

/**
 * @param {Table} table @param {Puzzle} puzzle @param {Clock} clock
 * @param {boolean} [byPlan] whether to begin by playing the plan
 */
export function playDaily(table, puzzle, clock, byPlan = false) {
  const { captain } = puzzle;
  const { you } = loadPlan(puzzle);
  const plan = you.some(Boolean) && table.view.held.length ? you : undefined;
  const main = byId("main");
  const pilot = plan && new Pilot(plan, byPlan);
  let attempt = 0;
  table.watch((view) => {
    attempt ||= noteDailyAttempt(view);
  });
  playTable(table, main, {
    opponent: {
      name: t(`daily.${captain}.name`),
      portrait: portrait(captain),
      habit: t(`daily.${captain}.habit`),
    },
    plan,
    pilot,
    result: (view) => {
      if (attempt) pencilIn(view, puzzle);
      return resultPanel(view, puzzle, attempt, clock);
    },
  });
}

/** Leave the player's drops in a blank plan, as a start for the next attempt.
 * @param {BellView} view @param {Puzzle} puzzle */
function pencilIn({ dives, held: [seat] }, puzzle) {
  const played = dives.map(({ plays }) => plays[seat]);
  if (!loadPlan(puzzle).you.some(Boolean)) saveRow(puzzle, "you", played);
}
