// How an attempt went, and sharing it.

import { adviseOnRecords, announce, h, seatName, t } from "#kit";
import { countdown } from "../days/clock.js";
import { crown, dateWriter, dayUrl, portrait, signed, stars, starsText } from "../marks.js";
import { streak } from "../records/records.js";
import { shareResult } from "./share.js";
import { slipsButton } from "./slips.js";

/** @import { BellView } from "../../types.js" */
/** @import { Clock } from "../days/clock.js" */
/** @import { Puzzle } from "../types.js" */

/**
 * @param {BellView} view @param {Puzzle} puzzle
 * @param {number} attempt 0 for someone who only watched
 * @param {Clock} clock
 */
export function resultPanel(view, puzzle, attempt, clock) {
  const { margin, percent, stars: earned } = view.daily;
  const atPar = margin >= puzzle.best;
  const headline = t(margin > 0 ? "daily.won" : margin ? "daily.lost" : "daily.drew", {
    n: Math.abs(margin),
  });
  const summary = t("daily.summary", { stars: starsText(earned), percent });
  announce([headline, summary, atPar ? t("daily.par_reached") : ""].join(" "));

  const days = h("span");
  const again = h("a", { class: "button primary" }, t(attempt ? "daily.again" : "daily.watching"));
  const others = h("a", { class: "button" }, t("daily.other_days"));
  const slips = slipsButton(puzzle.date, view.record);
  const follow = () => {
    slips.hidden = atPar || puzzle.date === clock.today;
    days.textContent = String(streak(clock.today).current);
    again.href = dayUrl(puzzle.date, clock.today);
    others.href = `${again.href}#calendar`;
  };
  follow();
  clock.addEventListener("newday", follow);

  const advice = h("div");
  if (attempt) adviseOnRecords(advice);

  /** @type {[string, string | number | Node][]} */
  const figures = [
    ["daily.margin", signed(margin)],
    ["daily.par", signed(puzzle.best)],
    ["daily.of_par", `${percent}%`],
  ];
  if (attempt) figures.push(["daily.attempt", attempt], ["daily.streak", days]);
  return h(
    "div",
    { class: "haul" },
    h("div", { class: "haul-stars" }, stars(earned)),
    atPar && h("p", { class: "par-ribbon" }, crown(), t("daily.par_reached")),
    h("h2", null, attempt ? headline : t("daily.title", { date: writeDay(puzzle.date) })),
    scoreLine(view),
    puzzle.star_margins.length > 0 && [
      h("p", { class: "muted" }, verdict(view, puzzle)),
      gauge(margin, puzzle),
    ],
    h(
      "dl",
      { class: "haul-figures" },
      figures.map(([key, value]) => h("div", null, h("dt", null, t(key)), h("dd", null, value))),
    ),
    h("div", { class: "buttons" }, again, others, slips),
    attempt > 0 && [
      !view.daily.on_its_day && h("p", { class: "muted" }, t("daily.past")),
      h("h3", null, t("daily.share")),
      shareResult(puzzle, { ...view.daily, attempt }),
    ],
    advice,
    countdown(clock, puzzle.date, view.daily.on_its_day),
  );
}

const writeDay = dateWriter({ dateStyle: "medium" });

/** @param {BellView} view @param {Puzzle} puzzle */
function verdict({ daily: { margin, stars: earned } }, { best, star_margins }) {
  if (margin >= best) return t("daily.verdict.par");
  if (earned === 3) return t("daily.verdict.3", { n: best - margin });
  if (earned === 0) return t("daily.verdict.0");
  return t("daily.verdict.more", { n: star_margins[earned] - margin });
}

/** A bar from nothing to par, with a post for each goal. The figures under it say the same.
 * @param {number} margin @param {Puzzle} puzzle */
function gauge(margin, { best, star_margins: [, two, three] }) {
  /** @param {number} at @param {Node} sign */
  const post = (at, sign) => h("span", { class: "gauge-post", style: { "--at": at / best } }, sign);
  return h(
    "div",
    { class: "gauge", "aria-hidden": true, style: { "--at": Math.max(0, margin) / best } },
    post(two, stars(margin >= two ? 2 : 0, 2)),
    post(three, stars(margin >= three ? 3 : 0)),
    post(best, crown()),
  );
}

/** @param {BellView} view */
function scoreLine(view) {
  const { seats, scores, daily } = view;
  const player = seats.findIndex(({ kind }) => kind === "person");
  return h(
    "p",
    { class: "haul-score" },
    h("span", null, seatName(view, player)),
    h("b", null, `${scores[player]} – ${scores[1 - player]}`),
    h("span", null, portrait(daily.captain), t(`daily.${daily.captain}.name`)),
  );
}
