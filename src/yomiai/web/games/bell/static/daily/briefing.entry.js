// /daily: the goal, the planner, the start button and the calendar.

import {
  deviceIsHost,
  dismiss,
  errorText,
  h,
  keyOf,
  page,
  sheet,
  Table,
  t,
  toast,
  unfinished,
  url,
  wakeDevice,
} from "#kit";
import { calendar } from "./calendar.js";
import { Clock, countdown } from "./clock.js";
import { openDay } from "./day.js";
import { playDaily } from "./game.js";
import { crown, dateWriter, dayPath, signed, stars } from "./marks.js";
import { MemoScore } from "./memo.js";
import { loadPlan } from "./plan.js";
import { Planner } from "./planner.js";
import { begunOnItsDay, dailyRecord } from "./records.js";
import { shareBest } from "./share.js";
import { slipsButton } from "./slips.js";
import { DAY_MS, dayInJapan } from "./today.js";

/** @typedef {"by hand" | "dive by dive" | "at once"} Pace how an attempt's drops are made */

/** At midnight the page reloads with the new puzzle, unless it was touched this recently. */
const BUSY_MS = 120_000;

wakeDevice();
const { puzzle, plan_rules: planRules } = await openDay();
const clock = new Clock(puzzle);
const writeDay = dateWriter({ month: "long", day: "numeric" });
const startButton = h("button", { type: "button", onclick: () => start("by hand") });
const planButton = h(
  "button",
  { type: "button", class: "button sea", onclick: () => playPlan("dive by dive") },
  t("daily.play_plan"),
);
const jumpButton = h(
  "button",
  { type: "button", class: "button", onclick: () => playPlan("at once") },
  t("daily.jump"),
);
const memo = new MemoScore(puzzle);
const resumeLink = h("a", { class: "button primary" });
const launch = h("div", { class: "launch" }, h("div", null, resumeLink, startButton));
const shareButton = h(
  "button",
  { type: "button", class: "button small", onclick: () => shareBest(puzzle) },
  t("daily.share_best"),
);
const hasPlan = () => Boolean(loadPlan(puzzle).you[0]);
const planner = new Planner(puzzle, planRules, () => {
  planButton.classList.toggle("sea", hasPlan());
  jumpButton.hidden =
    dailyRecord(puzzle.date)?.margin == null || !loadPlan(puzzle).you.every(Boolean);
  memo.draw();
});
const notices = h("div", { role: "status" });
const standing = h("div");
const briefing = new AbortController();
const { signal } = briefing;
let starting = false;
let touchedAt = -Infinity;

/** @param {string} id @param {(Node | string)[]} children */
const fill = (id, ...children) => document.getElementById(id)?.replaceChildren(...children);

/** A game from an earlier day that can still add to the streak.
 * @param {import("#site/table/unfinished.js").Unfinished} table */
const stillCounts = (table) => table.daily !== clock.today && begunOnItsDay(table);

const tablesOfTheDay = () => unfinished("daily").filter(({ daily }) => daily === puzzle.date);

function begunTable() {
  const tables = tablesOfTheDay();
  return tables.find(stillCounts) ?? tables.find(({ turn }) => turn > 0);
}

function drawNotices() {
  /** @param {string} text @param {string} href @param {string} label */
  const notice = (text, href, label) =>
    h("p", { class: "notice" }, `${text} `, h("a", { href }, label));
  if (puzzle.date !== clock.today) {
    const text = t(tablesOfTheDay().some(stillCounts) ? "daily.past_begun" : "daily.past");
    return notices.replaceChildren(notice(text, url("/daily"), t("daily.to_today")));
  }
  const left = unfinished("daily").find(
    (table) => stillCounts(table) && !dailyRecord(table.daily)?.wonOnItsDay,
  );
  if (!left) return notices.replaceChildren(yesterday());
  const text = t("daily.other_begun", { date: writeDay(left.daily) });
  notices.replaceChildren(notice(text, left.url, t("daily.resume", { n: left.turn + 1 })));
}

/** Until today's is begun, an offer to learn from yesterday's best attempt. */
function yesterday() {
  const date = dayInJapan(new Date(Date.parse(clock.today) - DAY_MS));
  const best = dailyRecord(date);
  if (!best?.record || best.par || dailyRecord(clock.today)) return "";
  return h("p", { class: "yesterday" }, slipsButton(date, best.record, t("daily.slips.yesterday")));
}

function drawLaunch() {
  const attempts = dailyRecord(puzzle.date)?.attempts ?? 0;
  const begun = begunTable();
  resumeLink.hidden = !begun;
  resumeLink.href = begun?.url ?? "";
  resumeLink.textContent = begun ? t("daily.resume", { n: begun.turn + 1 }) : "";
  startButton.className = begun ? "button" : "button primary";
  startButton.textContent = t(attempts ? "daily.start_again" : "daily.start", { n: attempts + 1 });
}

function drawGoals() {
  fill(
    "goals",
    h("h2", null, t("daily.goal")),
    standing,
    h(
      "p",
      { class: "muted" },
      t("daily.par_is"),
      " ",
      h("a", { href: url("/bell/rules") }, t("daily.new_here")),
    ),
    h("p", { class: "muted", hidden: !puzzle.grade }, t("daily.grade_is")),
    countdown(clock, clock.today, puzzle.date === clock.today),
    h(
      "p",
      { class: "muted japan-time" },
      t(deviceIsHost() ? "daily.device_time" : "daily.japan_time"),
    ),
  );
}

function drawStanding() {
  const record = dailyRecord(puzzle.date);
  const rungs = puzzle.star_margins.map((margin, place) =>
    h(
      "li",
      { class: (record?.stars ?? 0) > place && "is-reached" },
      stars(place + 1, place + 1),
      place ? t("daily.goal_margin", { n: margin }) : t("daily.goal_any"),
    ),
  );
  const par = h(
    "li",
    { class: record?.par && "is-reached" },
    h("span", { class: "par" }, crown(), t("daily.par")),
    t("daily.goal_margin", { n: puzzle.best }),
  );
  const best =
    record?.margin != null &&
    h(
      "p",
      { class: "your-best" },
      t("daily.your_best", { margin: signed(record.margin) }),
      stars(record.stars),
      record.par && [crown(), t("daily.par_reached")],
      shareButton,
      puzzle.date !== clock.today &&
        !record.par &&
        record.record &&
        slipsButton(puzzle.date, record.record),
    );
  standing.replaceChildren(h("div", null, h("ol", { class: "ladder" }, rungs, par), best));
}

function draw() {
  fill("whose-day", t(puzzle.date === clock.today ? "daily.captain" : "daily.captain_past"));
  planner.draw();
  drawNotices();
  drawLaunch();
  drawStanding();
  fill("calendar", calendar(puzzle.date, page.firstDay, clock.today));
}

/** The button does not say which attempt it plays, so with one unfinished it asks.
 * @param {Pace} pace */
function playPlan(pace) {
  if (!hasPlan()) return toast(t("daily.plan_first"));
  const begun = begunTable();
  if (!begun) return start(pace);
  if (document.querySelector("dialog[open]")) return;
  const onclick = () => {
    question.close();
    start(pace);
  };
  const resume = t("daily.resume", { n: begun.turn + 1 });
  const question = sheet({
    title: t("daily.unfinished"),
    body: h(
      "div",
      { class: "which-attempt" },
      h("p", null, t("daily.unfinished_stays")),
      h("a", { class: "button primary wide", href: begun.url }, resume),
      h("button", { type: "button", class: "button wide", onclick }, t("daily.plan_afresh")),
    ),
  });
}

/** @param {Pace} pace */
async function start(pace) {
  if (starting) return;
  starting = true;
  launch.setAttribute("aria-busy", "true");
  try {
    const options = { daily: puzzle.date };
    const untouched = tablesOfTheDay().filter((table) => !table.turn && !stillCounts(table));
    const seats = ["you", "captain"];
    const table = await Table.create({ game: "bell", seats, options }, { backToPage: true });
    for (const { id } of untouched) dismiss(id);
    for (const play of pace === "at once" ? loadPlan(puzzle).you : []) {
      if (!play || !table.view.legal.includes(play) || !(await table.act(play))) break;
    }
    briefing.abort();
    for (const frame of document.querySelectorAll(".masthead, .colophon")) frame.remove();
    document.body.className = "bell-page";
    playDaily(table, puzzle, clock, pace !== "by hand");
  } catch (error) {
    toast(errorText(error));
    starting = false;
    launch.removeAttribute("aria-busy");
  }
}

function newDay() {
  const following = !new URLSearchParams(location.search).has("date");
  if (starting) return;
  if (following && performance.now() - touchedAt > BUSY_MS) return location.reload();
  const pinned = url(dayPath(puzzle.date));
  history.replaceState(null, "", pinned);
  for (const link of document.querySelectorAll("a[hreflang]")) {
    link.setAttribute("href", `${pinned}&lang=${link.getAttribute("hreflang")}`);
  }
  draw();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (document.querySelector("dialog[open]")) return;
  const idle = event.target instanceof Element && event.target.matches("body, main");
  if (keyOf(event) === "Enter" && idle) {
    (resumeLink.hidden ? startButton : resumeLink).click();
  } else planner.press(event);
}

fill(
  "desk",
  launch,
  notices,
  h("h2", null, t("daily.plan")),
  h("p", { class: "muted" }, t("daily.plan_hint", { n: puzzle.best })),
  planner.element,
  memo.element,
  h("div", { class: "buttons plan-buttons" }, planButton, jumpButton),
  h("p", { class: "muted plan-keys" }, t("daily.plan_keys")),
);
drawGoals();
draw();

clock.addEventListener("newday", newDay, { signal });
addEventListener("keydown", onKey, { signal });
for (const touch of ["keydown", "pointerdown"]) {
  addEventListener(touch, () => (touchedAt = performance.now()), { signal });
}
document.addEventListener("visibilitychange", () => (touchedAt = -Infinity), { signal });
addEventListener("storage", ({ key }) => (key?.includes(":plan:") ? planner.draw() : draw()), {
  signal,
});
addEventListener("pageshow", ({ persisted }) => persisted && draw(), { signal });
