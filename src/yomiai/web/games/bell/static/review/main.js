// The review page. The game can be stepped through at once, and the analysis joins it when it comes.

import { request } from "../../../shared/api.js";
import { announce, h, icon, sheet } from "../../../shared/dom.js";
import { absolute, inLanguage, page } from "../../../shared/page.js";
import { thinkingBar } from "../../../shared/progress.js";
import { errorText, t } from "../../../shared/strings.js";
import { manifestStrip } from "../table/manifest.js";
import { drop, outcome } from "./drop.js";
import { graph } from "./graph.js";
import { mark } from "./marks.js";
import { mix } from "./mix.js";
import { playOn, sideSwitch, tally } from "./panels.js";
import { judgement, turningPoint } from "./words.js";

/** @import { Game, Review, Standing } from "./types.js" */

const POLL_MS = 300;
const SWIPE_PX = 60;

/** @type {Game} */
const game = page.game;
/** @type {Standing[]} the game as it stood before each dive */
const before = page.before;
const last = game.dives.length - 1;
const clamp = (/** @type {number} */ n) => Math.max(0, Math.min(last, n));

/** @type {number} */
let side = page.side;
let dive = clamp(
  Number.parseInt(new URLSearchParams(location.search).get("dive") ?? "", 10) - 1 || 0,
);
/** @type {Review | null} */
let review = null;
/** @type {ReturnType<typeof graph> | null} */
let chances = null;

/** @param {string} id @param {(Node | string)[]} children */
const put = (id, ...children) => document.getElementById(id)?.replaceChildren(...children);

/** @param {string} label @param {string} arrow @param {number} by */
function stepButton(label, arrow, by) {
  const attributes = { type: "button", class: "button primary", "aria-label": label };
  return h("button", { ...attributes, onclick: () => goTo(dive + by) }, icon(arrow));
}

const back = stepButton(t("review.previous"), "M15 5l-7 7 7 7", -1);
const forward = stepButton(t("review.next"), "M9 5l7 7-7 7", 1);
const counter = h("h2");
const stage = h("div", { class: "stage" });

function link() {
  const { record, readings } = game;
  const fields = Object.entries({ record, readings, side: `${side}`, dive: dive && dive + 1 });
  // Percent-encoded throughout: chat apps and people both mangle a `+` that stands for a space.
  const query = fields.flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return absolute(`/bell/review?${query.join("&")}`);
}

/** @param {number} wanted */
function goTo(wanted) {
  if (clamp(wanted) === dive) return;
  dive = clamp(wanted);
  showDive();
  remember();
  const verdict = review ? judgement(review.dives[dive], side) : "";
  announce(`${counter.textContent}. ${outcome(game.dives[dive], side)} ${verdict}`);
}

/** A reload, or a change of language, comes back to the same dive and side. */
function remember() {
  history.replaceState(null, "", link());
  for (const other of document.querySelectorAll("a[hreflang]")) {
    other.setAttribute("href", inLanguage(other.getAttribute("hreflang") ?? ""));
  }
}

function showDive() {
  const played = game.dives[dive];
  counter.textContent = t("review.counter", { dive: dive + 1, dives: last + 1 });
  back.setAttribute("aria-disabled", String(dive === 0));
  forward.setAttribute("aria-disabled", String(dive === last));
  chances?.point(dive);
  put("manifest", manifestStrip(before[dive].manifest, { pile: played.pile }));
  const focused = stage.contains(document.activeElement);
  stage.replaceChildren(drop(played, before[dive], side), ...(review ? analysis(review) : []));
  if (focused) forward.focus({ preventScroll: true });
}

/** @param {Review} review */
function analysis({ dives, turning_point }) {
  const { sides } = dives[dive];
  const { verdict, play } = sides[side];
  const words = h(
    "div",
    { class: `verdict ${verdict}` },
    h(
      "h3",
      null,
      mark(verdict),
      t(`review.verdict.${verdict}`),
      turning_point?.dive === dive && h("small", null, t("review.turn")),
    ),
    h("p", null, judgement(dives[dive], side)),
  );
  return play === "-" ? [words] : [words, mix(sides[side], sides[1 - side].play, side)];
}

function showAll() {
  if (review) {
    const turn = review.turning_point;
    const story = turningPoint(review, side);
    chances = graph(review, side, goTo);
    put("graph", chances.element);
    put("tally", tally(review, side));
    const jump = { type: "button", class: "story", onclick: () => goTo(turn?.dive ?? 0) };
    put("story", turn ? h("button", jump, story, icon("M9 5l7 7-7 7")) : h("p", null, story));
  }
  showDive();
}

async function analyse() {
  const bar = thinkingBar();
  put("graph", h("div", { class: "awaited" }, bar));
  bar.update({ stage: "queue", progress: 0, ahead: 0 });
  const body = { record: game.record, readings: game.readings };
  try {
    for (;;) {
      const answer = await request("POST", "/api/bell/review", { body });
      if (!answer.stage) {
        review = /** @type {Review} */ (answer);
        break;
      }
      bar.update(answer);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  } catch (problem) {
    const why = h("p", { role: "alert" }, errorText(problem));
    const retry = { type: "button", class: "button small", onclick: analyse };
    put("graph", h("div", { class: "awaited" }, why, h("button", retry, t("review.retry"))));
    return;
  }
  showAll();
  announce(turningPoint(review, side));
}

async function share() {
  const { sharePanel } = await import("../../../shared/share.js");
  const text = t("review.share.text", { own: game.scores[side], other: game.scores[1 - side] });
  const note = h("p", { class: "muted" }, t("review.share.note"));
  sheet({ title: t("review.share"), body: [note, sharePanel({ text, url: link() })] });
}

function listen() {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1 };
  addEventListener("keydown", (event) => {
    const { key, altKey, metaKey, target } = event;
    // The side switch has its own use for the arrows, and so has the browser with Alt or Command.
    if (!steps[key] || altKey || metaKey || target instanceof HTMLInputElement) return;
    event.preventDefault();
    goTo(dive + steps[key]);
  });
  let from = 0;
  stage.addEventListener("pointerdown", ({ clientX }) => {
    from = clientX;
  });
  stage.addEventListener("pointerup", ({ clientX, pointerType }) => {
    const swiped = pointerType !== "mouse" && Math.abs(clientX - from) > SWIPE_PX;
    if (swiped) goTo(dive + Math.sign(from - clientX));
  });
}

if (last < 0) {
  put("manifest", manifestStrip(game.manifest));
  put("story", h("p", null, t("review.no_dives")));
} else {
  const lookAs = (/** @type {number} */ chosen) => {
    side = chosen;
    showAll();
    remember();
  };
  put("sides", sideSwitch(game.scores, side, lookAs));
  put(
    "study",
    h("div", { class: "stepper on-dark" }, back, counter, forward),
    stage,
    playOn(() => ({ record: before[dive].record, side })),
  );
  const button = { type: "button", class: "button primary", onclick: share };
  document.getElementById("leave")?.prepend(h("button", button, t("review.share")));
  listen();
  showAll();
  analyse();
}
