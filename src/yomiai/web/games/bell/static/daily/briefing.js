// /daily: the goal, the planner, the start button and the calendar.

import { h, toast } from "../../../shared/dom.js";
import { page, url } from "../../../shared/page.js";
import { errorText, t } from "../../../shared/strings.js";
import { Table } from "../../../shared/table.js";
import { dismiss, unfinished } from "../../../shared/unfinished.js";
import { calendar } from "./calendar.js";
import { Clock, countdown } from "./clock.js";
import { crown, dayPath, signed, stars } from "./marks.js";
import { loadPlan } from "./plan.js";
import { Planner } from "./planner.js";
import { dailyRecord } from "./records.js";

/** Someone who touched the page this recently is in mid-thought, and keeps their day at midnight. */
const BUSY_MS = 120_000;

/** @type {import("./types.js").Puzzle} */
const puzzle = page.puzzle;
const clock = new Clock(puzzle);
const plan = loadPlan(puzzle.date);
const planner = new Planner(puzzle, plan);
const launch = h("div", { class: "launch" });
const pastNotice = h(
  "p",
  { class: "notice", role: "status" },
  `${t("daily.past")} `,
  h("a", { href: url("/daily") }, t("daily.to_today")),
);
const standing = h("div");
const briefing = new AbortController();
const { signal } = briefing;
let starting = false;
let touchedAt = -Infinity;

/** @param {string} id @param {Node[]} children */
const fill = (id, ...children) => document.getElementById(id)?.replaceChildren(...children);

function drawLaunch() {
  const attempts = dailyRecord(puzzle.date)?.attempts ?? 0;
  const begun = unfinished("daily").find(({ daily }) => daily === puzzle.date);
  const parts = [
    begun &&
      h(
        "a",
        { class: "button primary", href: begun.url },
        t("daily.resume", { n: begun.turn + 1 }),
      ),
    h(
      "button",
      { type: "button", class: begun ? "button" : "button primary", onclick: start },
      attempts ? t("daily.start_again", { n: attempts + 1 }) : t("daily.start"),
    ),
  ];
  launch.replaceChildren(h("div", null, parts));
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
    );
  standing.replaceChildren(h("div", null, h("ol", { class: "ladder" }, rungs, par), best));
}

function draw() {
  pastNotice.hidden = puzzle.date === clock.today;
  drawLaunch();
  drawStanding();
  fill("calendar", calendar(puzzle.date, page.firstDay, clock.today));
}

async function start() {
  if (starting) return;
  starting = true;
  launch.setAttribute("aria-busy", "true");
  // The table takes over this history entry, so Back comes to the one before: the briefing.
  history.pushState(null, "");
  try {
    const earlier = unfinished("daily").filter(({ daily }) => daily === puzzle.date);
    const options = { daily: puzzle.date };
    const [table, { playDaily }] = await Promise.all([
      Table.create({ game: "bell", seats: ["you", "captain"], options }),
      import("./game.js"),
    ]);
    for (const { id } of earlier) dismiss(id);
    briefing.abort();
    addEventListener("popstate", () => location.reload());
    for (const frame of document.querySelectorAll(".masthead, .colophon")) frame.remove();
    document.body.className = "bell-page";
    playDaily(table, puzzle, clock, plan);
  } catch (error) {
    toast(errorText(error));
    history.back();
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
  if (event.target instanceof HTMLSelectElement) return;
  const idle = event.target instanceof Element && event.target.matches("body, main");
  if (event.key === "Enter" && idle) {
    /** @type {HTMLElement} */ (launch.querySelector(".primary")).click();
  } else planner.press(event);
}

fill(
  "desk",
  pastNotice,
  h("h2", null, t("daily.plan")),
  h("p", { class: "muted" }, t("daily.plan_hint", { n: puzzle.best })),
  planner.element,
  h("p", { class: "muted plan-keys" }, t("daily.plan_keys")),
  launch,
);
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
  countdown(clock, clock.today),
  h("p", { class: "muted japan-time" }, t("daily.japan_time")),
);
draw();

clock.addEventListener("newday", newDay, { signal });
addEventListener("keydown", onKey, { signal });
for (const touch of ["keydown", "pointerdown"]) {
  addEventListener(touch, () => (touchedAt = performance.now()), { signal });
}
document.addEventListener("visibilitychange", () => (touchedAt = -Infinity), { signal });
addEventListener("storage", ({ key }) => key?.includes(":plan:") || draw(), { signal });
addEventListener("pageshow", ({ persisted }) => persisted && draw(), { signal });
