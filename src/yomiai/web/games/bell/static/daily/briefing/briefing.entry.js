// /daily: the captain, the start button, the goal, and the planner and calendar in their folds.

import {
  button,
  byId,
  deviceIsHost,
  dismiss,
  errorText,
  h,
  isKept,
  keyOf,
  linkButton,
  page,
  sheet,
  Table,
  t,
  toast,
  url,
  wakeDevice,
  whenServerAnswers,
} from "#kit";
import { isNewcomer, rulesInBrief } from "../../pieces/brief.js";
import { Planner } from "../../planner/planner.js";
import { playDaily } from "../attempt/game.js";
import { Clock, countdown } from "../days/clock.js";
import { dayPath } from "../marks.js";
import { MemoScore } from "../plan/memo.js";
import { loadPlan, saveRow } from "../plan/plan.js";
import { dailyRecord, streak } from "../records/records.js";
import { calendar } from "./calendar.js";
import { openDay, put } from "./day.js";
import { goal } from "./goal.js";
import { begunTable, lookBack, otherDayNotice, untouchedTables } from "./other-attempts.js";

/** @typedef {"by hand" | "dive by dive" | "at once"} Pace how an attempt's drops are made */

/** At midnight the page reloads with the new puzzle, unless it was touched this recently. */
const BUSY_MS = 120_000;

wakeDevice();
const { puzzle, plan_rules: planRules } = await openDay();
const clock = new Clock(puzzle);
const leaving = new AbortController();
const { signal } = leaving;

/** The rest of what is drawn comes from the records, the plan and the clock. */
const state = { starting: false, month: puzzle.date.slice(0, 7), touchedAt: -Infinity };

/** @param {"desk" | "calendar"} id */
const unfold = (id) => byId(id).setAttribute("open", "");

const memo = new MemoScore(puzzle);
const timer = countdown(clock, clock.today, puzzle.date === clock.today);
const planner = new Planner(puzzle.cargo, planRules, {
  rows: ["captain", "you"],
  read: (row) => loadPlan(puzzle)[row === "you" ? "you" : "captain"],
  write(row, plays) {
    saveRow(puzzle, row, plays);
    update();
  },
});

/** @param {string} label @param {string} look @param {() => unknown} onclick */
const keyed = (label, look, onclick) => button(label, onclick, look, { "data-key": label });

/** @param {{url: string, turn: number}} table */
const resumeLink = ({ url: href, turn }) =>
  linkButton(t("daily.resume", { n: turn + 1 }), href, "primary wide");

/** @param {Partial<typeof state>} [change] */
function update(change) {
  Object.assign(state, change);
  if (signal.aborted) return;
  const { today } = clock;
  const [record, begun, { you }] = [
    dailyRecord(puzzle.date),
    begunTable(puzzle, today),
    loadPlan(puzzle),
  ];
  const n = (record?.attempts ?? 0) + 1;
  const pitch = h("h2", null, t("daily.pitch"));

  put("welcome", isNewcomer() && h("section", { class: "card" }, pitch, rulesInBrief()));
  put("news", otherDayNotice(puzzle, today) || lookBack(today));
  put("whose-day", t(puzzle.date === today ? "daily.captain" : "daily.captain_past"));
  byId("launch").toggleAttribute("inert", state.starting);
  put(
    "launch",
    begun && resumeLink(begun),
    keyed(t(n > 1 ? "daily.start_again" : "daily.start", { n }), begun ? "" : "primary", () =>
      start("by hand"),
    ),
  );
  planner.draw();
  memo.draw();
  put(
    "plan-buttons",
    keyed(t("daily.play_plan"), you[0] ? "sea" : "", () => playPlan("dive by dive")),
    record?.margin != null &&
      you.every(Boolean) &&
      keyed(t("daily.jump"), "", () => playPlan("at once")),
  );
  put("goals", goal(puzzle, today), timer);
  put("streaks", streak(today).longest > 0 && t("daily.streaks", streak(today)));
  put(
    "month",
    calendar({ month: state.month, shown: puzzle.date, first: page.firstDay, today }, (month) =>
      update({ month }),
    ),
    puzzle.grade && h("p", { class: "muted" }, t("daily.grade_is")),
    h("p", { class: "muted" }, t(deviceIsHost() ? "daily.device_time" : "daily.japan_time")),
  );
}

/** If an attempt is unfinished, first ask whether to go on with it or start a new one.
 * @param {Pace} pace */
function playPlan(pace) {
  if (!loadPlan(puzzle).you[0]) return toast(t("daily.plan_first"));
  const begun = begunTable(puzzle, clock.today);
  if (!begun) return start(pace);
  if (document.querySelector("dialog[open]")) return;
  const afresh = keyed(t("daily.plan_afresh"), "wide", () => {
    question.close();
    start(pace);
  });
  const stays = h("p", null, t("daily.unfinished_stays"));
  const body = h("div", { class: "which-attempt" }, stays, resumeLink(begun), afresh);
  const question = sheet({ title: t("daily.unfinished"), body });
}

/** @param {Pace} pace */
async function start(pace) {
  if (state.starting) return;
  update({ starting: true });
  try {
    const untouched = untouchedTables(puzzle, clock.today);
    const wanted = { game: "bell", seats: ["you", "captain"], options: { daily: puzzle.date } };
    const table = await Table.create(wanted, { backToPage: true });
    for (const { id } of untouched) dismiss(id);
    for (const play of pace === "at once" ? loadPlan(puzzle).you : []) {
      if (!play || !table.view.legal.includes(play) || !(await table.act(play))) break;
    }
    leaving.abort();
    for (const frame of document.querySelectorAll(".masthead, .colophon")) frame.remove();
    document.body.className = "bell-page";
    playDaily(table, puzzle, clock, pace !== "by hand");
  } catch (error) {
    toast(errorText(error));
    update({ starting: false });
  }
}

async function newDay() {
  const following = !new URLSearchParams(location.search).has("date");
  const idle = () => !state.starting && performance.now() - state.touchedAt > BUSY_MS;
  if (following && idle()) {
    update();
    const reachable = page.static || isKept() || (await whenServerAnswers({ signal, quiet: true }));
    if (reachable && idle()) return location.reload();
  }
  if (state.starting) return;
  const pinned = url(dayPath(puzzle.date));
  history.replaceState(null, "", pinned);
  for (const link of document.querySelectorAll("a[hreflang]")) {
    link.setAttribute("href", `${pinned}&lang=${link.getAttribute("hreflang")}`);
  }
  update();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (document.querySelector("dialog[open]")) return;
  const idle = event.target instanceof Element && event.target.matches("body, main");
  if (keyOf(event) === "Enter" && idle) {
    const begun = begunTable(puzzle, clock.today);
    if (begun) location.assign(begun.url);
    else start("by hand");
  } else if (planner.press(event)) unfold("desk");
}

put("planner", planner.element, memo.element);
update();
const { you, captain } = loadPlan(puzzle);
if ([...you, ...captain].some(Boolean)) unfold("desk");
if (location.hash === "#calendar") {
  unfold("calendar");
  byId("calendar").scrollIntoView();
}

clock.addEventListener("newday", newDay, { signal });
addEventListener("keydown", onKey, { signal });
for (const touch of ["keydown", "pointerdown"]) {
  addEventListener(touch, () => (state.touchedAt = performance.now()), { signal });
}
document.addEventListener("visibilitychange", () => (state.touchedAt = -Infinity), { signal });
addEventListener("storage", () => update(), { signal });
addEventListener("pageshow", ({ persisted }) => persisted && update(), { signal });
