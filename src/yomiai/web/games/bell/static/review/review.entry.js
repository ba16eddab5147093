// The review page. The game can be stepped through at once, and the analysis joins it when it comes.

import { announce, h, icon, t, url } from "#kit";
import { manifestStrip } from "../pieces/manifest.js";
import { idOf, noteIfOwn } from "../study/analysis.js";
import { readStudyLink } from "./entry-form.js";
import { graph } from "./graph.js";
import { linkTo, remember, shareLink } from "./links.js";
import { diveLog } from "./log.js";
import { verdictBox } from "./marks.js";
import { reviewedMix } from "./mix.js";
import { playOn, sideSwap, stepButton, stepByKeys, tally } from "./panels.js";
import { byId, put } from "./places.js";
import { sceneWithRacks, youAndOpponent } from "./scene.js";
import { solvedIn } from "./solving.js";
import { judgement, outcome, turningPoint } from "./words.js";

/** @import { Game, Review, Standing } from "./types.js" */

const SWIPE_PX = 60;

const opened = await readStudyLink("review");
/** @type {Game} */
const game = opened.game;
/** @type {Standing[]} the game as it stood before each dive */
const before = opened.before;
const last = game.dives.length - 1;
const clamp = (/** @type {number} */ n) => Math.max(0, Math.min(last, n));

/** @type {number} */
let side = opened.side;
let dive = clamp(opened.dive ?? 0);
/** Whether the link or the player has picked a dive. If not, the analysis does. */
let picked = Number.isInteger(opened.dive);
/** @type {Review | null} */
let review = null;
/** @type {ReturnType<typeof graph> | null} */
let chances = null;

const step = (/** @type {number} */ by) => goTo(dive + by);
const back = stepButton(t("review.previous"), -1, step);
const forward = stepButton(t("review.next"), 1, step);
const counter = h("h2");
const stage = h("div", { class: "stage" });
const explore = h("a", { class: "button small sea" }, t("review.explore"));

const link = () => linkTo("review", { ...game, side, dive: picked ? dive : undefined });

/** @param {number} wanted */
function goTo(wanted) {
  picked = true;
  if (clamp(wanted) === dive) return remember(link());
  dive = clamp(wanted);
  showDive();
  remember(link());
  const verdict = review ? judgement(review.dives[dive], side) : "";
  announce(`${counter.textContent}. ${outcome(game.dives[dive], side)} ${verdict}`);
}

function showDive() {
  const played = game.dives[dive];
  counter.textContent = t("review.counter", { dive: dive + 1, dives: last + 1 });
  back.setAttribute("aria-disabled", String(dive === 0));
  forward.setAttribute("aria-disabled", String(dive === last));
  explore.href = linkTo("board", { ...game, side, dive });
  chances?.point(dive);
  put("manifest", manifestStrip(before[dive].manifest, { pile: played.pile }));
  const focused = stage.contains(document.activeElement);
  const view = { side, names: youAndOpponent(side), plays: played.plays };
  const picture = sceneWithRacks(before[dive], view, outcome(played, side));
  stage.replaceChildren(picture, ...(review ? analysis(review) : []));
  if (focused) forward.focus({ preventScroll: true });
}

/** @param {Review} review */
function analysis({ dives, turning_point }) {
  const { sides, reader } = dives[dive];
  const { verdict } = sides[side];
  const turn = turning_point?.dive === dive && h("small", null, t("review.turn"));
  const words = judgement(dives[dive], side);
  const mixes = [side, 1 - side]
    .filter((whose) => sides[whose].play !== "-")
    .map((whose) => reviewedMix(sides, whose, side, { reader }));
  return [verdictBox(verdict, [t(`review.verdict.${verdict}`), turn], words), ...mixes];
}

/** @param {Review} review */
function story(review) {
  const { turning_point: turn, dives } = review;
  const words = turningPoint(review, side);
  const jump = () => {
    goTo(turn?.dive ?? 0);
    scrollTo(0, 0);
  };
  const mistakes = dives.filter(({ sides }) => sides[side].verdict === "mistake").length;
  const named = new URLSearchParams({ game: idOf({ ...game, side }), readings: game.readings });
  const retry = { class: "button wide primary", href: url(`/bell/mistakes?${named}`) };
  return [
    turn
      ? h("button", { type: "button", class: "story", onclick: jump }, words, icon("M9 5l7 7-7 7"))
      : h("p", null, words),
    mistakes > 0 && h("a", retry, t("review.retry_mistakes", { n: mistakes })),
  ];
}

/** The turning point, or else the dive in which the side gave most away. @param {Review} review */
function mostTelling({ turning_point, dives }) {
  const losses = dives.map(({ sides }) => sides[side].loss);
  return turning_point?.dive ?? losses.indexOf(Math.max(...losses));
}

function swapSides() {
  side = 1 - side;
  showAll();
  remember(link());
  byId("sides").querySelector("button")?.focus();
}

function showAll() {
  put("sides", sideSwap(side, game.scores, swapSides));
  put("log", diveLog(game, youAndOpponent(side)));
  if (review) {
    chances = graph(review, side, goTo);
    put("graph", chances.element);
    put("tally", tally(review, side));
    put("story", story(review));
  }
  showDive();
}

async function analyse() {
  const body = { record: game.record, readings: game.readings };
  /** @type {Review} */
  const answer = await solvedIn(byId("graph"), "/api/bell/review", body);
  review = answer;
  if (!picked) dive = mostTelling(answer);
  showAll();
  announce(turningPoint(answer, side));
  noteIfOwn(game, answer);
}

const share = () =>
  shareLink({
    title: t("review.share"),
    note: t("review.share.note"),
    text: t("review.share.text", { own: game.scores[side], other: game.scores[1 - side] }),
    url: link(),
  });

function stepBySwipe() {
  let from = 0;
  stage.addEventListener("pointerdown", ({ clientX }) => {
    from = clientX;
  });
  stage.addEventListener("pointerup", ({ clientX, pointerType }) => {
    const swiped = pointerType !== "mouse" && Math.abs(clientX - from) > SWIPE_PX;
    if (swiped) step(Math.sign(from - clientX));
  });
}

/** The game before this dive, with what its charts had shown by then. */
function practice() {
  const earlier = game.readings.split(" ").filter((token) => Number.parseInt(token, 10) <= dive);
  return { record: before[dive].record, readings: earlier.join(" ") || undefined, side };
}

const sameCargo = url(`/bell?${new URLSearchParams({ cargo: game.cargo })}`);
byId("leave").prepend(h("a", { class: "button", href: sameCargo }, t("review.same_cargo")));
if (last < 0) {
  put("log", diveLog(game, youAndOpponent(side)));
  put("manifest", manifestStrip(game.manifest));
  put("story", h("p", null, t("review.no_dives")));
} else {
  put(
    "study",
    h("div", { class: "stepper on-dark" }, back, counter, forward),
    stage,
    h("p", { class: "buttons explore" }, explore),
    playOn(practice),
  );
  const button = { type: "button", class: "button primary", onclick: share };
  byId("leave").prepend(h("button", button, t("review.share")));
  stepByKeys(step);
  stepBySwipe();
  remember(link());
  showAll();
  analyse();
}
