// A result to post. It says how well the day went and nothing of any one dive, so no play can be
// worked out from it.

import { advertised, sharePanel, sheet, t } from "#kit";
import { dateWriter, dayPath } from "../marks.js";
import { dailyRecord, streak } from "../records/records.js";

/** @import { Puzzle } from "../types.js" */

const BAR = 10;
const writeDay = dateWriter({ year: "numeric", month: "short", day: "numeric", weekday: "short" });

/**
 * @param {Puzzle} puzzle
 * @param {{margin: number, best: number, stars: number, attempt: number}} result
 */
export function shareResult({ date, captain, grade }, { margin, best, stars, attempt }) {
  const percent = Math.floor((100 * Math.max(0, margin)) / best);
  const whom = { captain: t(`daily.${captain}.name`), title: t(`daily.${captain}.title`) };
  const outcome = margin > 0 ? "won" : margin ? "lost" : "drew";
  const days = dailyRecord(date)?.wonOnItsDay ? streak(date).current : 0;
  const lines = [
    [t("daily.name"), writeDay(date)],
    grade ? [t("daily.grade", { n: grade }), "·", t(`daily.sea.${grade}`)] : [],
    [t(`daily.share_${outcome}`, { ...whom, n: Math.abs(margin) })],
    ["★".repeat(stars).padEnd(3, "☆"), margin >= best && t("daily.par_reached")],
    [
      "■".repeat(Math.floor((percent * BAR) / 100)).padEnd(BAR, "□"),
      t("daily.share_score", { percent, attempt }),
    ],
    [days > 1 && t("daily.share_streak", { n: days }), t("daily.share_tag")],
  ];
  const text = lines.map((words) => words.filter(Boolean).join(" ")).filter(Boolean);
  return sharePanel({ text: text.join("\n"), url: advertised(dayPath(date)) });
}

/** Offer the day's best in a sheet. @param {Puzzle} puzzle */
export function shareBest(puzzle) {
  const record = dailyRecord(puzzle.date);
  if (record?.margin == null) return;
  const body = shareResult(puzzle, { ...record, margin: record.margin });
  sheet({ title: t("daily.share"), body: [body] });
}
