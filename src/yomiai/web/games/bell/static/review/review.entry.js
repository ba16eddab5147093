// The review page. The game can be stepped through at once, and the analysis joins it when it comes.

import { announce, button, byId, draw, h, icon, linkButton, t, url } from "#kit";
import { manifestStrip } from "../pieces/manifest.js";
import { idOf, noteIfOwn } from "../study/analysis.js";
import { readStudyLink } from "./entry-form.js";
import { graph } from "./graph.js";
import { linkTo, remember, shareLink } from "./links.js";
import { diveLog } from "./log.js";
import { verdictBox } from "./marks.js";
import { reviewedMix } from "./mix.js";
import { playOn, sideSwap, stepButton, stepByKeys, tally } from "./panels.js";
import { sceneWithRacks, youAndOpponent } from "./scene.js";
import { solvedIn } from "./solving.js";
import { gist, judgement, outcome, turningPoint } from "./words.js";

/** @import { Game, Review, Standing } from "./types.js" */

const SWIPE_PX = 60;

const opened = await readStudyLink("review");
/** @type {Game} */
const game = opened.game;
/** @type {Standing[]} the game as it stood before each dive */
const before = opened.before;
const last = game.dives.length - 1;
const clamp = (/** @type {number} */ n) => Math.max(0, Math.min(last, n));

const state = {
  /** @type {number} */
  side: opened.side,
  dive: clamp(opened.dive ?? 0),
  /** Whether the link or the player has picked a dive. If not, the analysis does. */
  picked: Number.isInteger(opened.dive),
  /** @type {Review | null} */
  review: null,
};

const step = (/** @type {number} */ by) => goTo(state.dive + by);
const back = stepButton(t("review.previous"), -1, step);
const forward = stepButton(t("review.next"), 1, step);
const chances = graph(goTo);

const link = () =>
  linkTo("review", { ...game, side: state.side, dive: state.picked ? state.dive : undefined });

const counter = () => t("review.counter", { dive: state.dive + 1, dives: last + 1 });

/** @param {Partial<typeof state>} change */
function update(change) {
  Object.assign(state, change);
  remember(link());
  show();
}

/** @param {number} wanted */
function goTo(wanted) {
  const { side, review, picked, dive: from } = state;
  const dive = clamp(wanted);
  if (dive !== from || !picked) update({ dive, picked: true });
  if (dive === from) return;
  const verdict = review ? gist(review, dive, side).words : "";
  announce(`${counter()}. ${outcome(game.dives[dive], side)} ${verdict}`);
}

function show() {
  const { side, dive, review } = state;
  const [played, names] = [game.dives[dive], youAndOpponent(side)];
  back.setAttribute("aria-disabled", String(dive === 0));
  forward.setAttribute("aria-disabled", String(dive === last));
  byId("explore").setAttribute("href", linkTo("board", { ...game, side, dive }));
  byId("figures").hidden = !review;
  draw(
    byId("sides"),
    sideSwap(side, game.scores, () => update({ side: 1 - state.side })),
  );
  draw(byId("manifest"), manifestStrip(before[dive].manifest, { pile: played.pile }));
  draw(byId("stepper"), back, h("h2", null, counter()), forward);
  const picture = sceneWithRacks(
    before[dive],
    { side, names, plays: played.plays },
    outcome(played, side),
  );
  draw(byId("dive"), picture, review && verdict(review));
  draw(byId("log"), diveLog(game, names));
  if (!review) return;
  draw(byId("story"), story(review));
  draw(byId("graph"), chances(review, side, dive));
  draw(byId("mixes"), figures(review));
  draw(byId("tally"), tally(review, side));
  draw(byId("retry"), retryLink(review));
}

/** @param {Review} review */
function verdict(review) {
  const { verdict, title, words } = gist(review, state.dive, state.side);
  const turn = review.turning_point?.dive === state.dive && h("small", null, t("review.turn"));
  return verdictBox(verdict, [title, turn], words);
}

/** @param {Review} review */
function figures({ dives }) {
  const { side, dive } = state;
  const { sides, reader } = dives[dive];
  const mixes = [side, 1 - side]
    .filter((whose) => sides[whose].play !== "-")
    .map((whose) => reviewedMix(sides, whose, side, { reader }));
  return [h("p", { class: "reasons" }, judgement(dives[dive], side)), mixes];
}

/** @param {Review} review */
function story(review) {
  const [turn, words] = [review.turning_point, turningPoint(review, state.side)];
  if (!turn) return h("p", { class: "story" }, words);
  const look = { type: "button", class: "story", onclick: () => goTo(turn.dive) };
  return h("button", look, words, icon("M9 5l7 7-7 7"));
}

/** @param {Review} review */
function retryLink({ dives }) {
  const { side } = state;
  const n = dives.filter(({ sides }) => sides[side].verdict === "mistake").length;
  const named = new URLSearchParams({ game: idOf({ ...game, side }), readings: game.readings });
  const href = url(`/bell/mistakes?${named}`);
  return n > 0 && linkButton(t("review.retry_mistakes", { n }), href, "wide primary");
}

/** The turning point, or else the dive in which the side gave most away. @param {Review} review */
function mostTelling({ turning_point, dives }) {
  const losses = dives.map(({ sides }) => sides[state.side].loss);
  return turning_point?.dive ?? losses.indexOf(Math.max(...losses));
}

async function analyse() {
  const body = { record: game.record, readings: game.readings };
  /** @type {Review} */
  const review = await solvedIn(byId("graph"), "/api/bell/review", body);
  update({ review, dive: state.picked ? state.dive : mostTelling(review) });
  announce(turningPoint(review, state.side));
  noteIfOwn(game, review);
}

const share = () =>
  shareLink({
    title: t("review.share"),
    note: t("review.share.note"),
    text: t("review.share.text", {
      own: game.scores[state.side],
      other: game.scores[1 - state.side],
    }),
    url: link(),
  });

/** @param {HTMLElement} stage */
function stepBySwipe(stage) {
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
  const { side, dive } = state;
  const earlier = game.readings.split(" ").filter((token) => Number.parseInt(token, 10) <= dive);
  return { record: before[dive].record, readings: earlier.join(" ") || undefined, side };
}

const sameCargo = url(`/bell?${new URLSearchParams({ cargo: game.cargo })}`);
byId("leave").prepend(linkButton(t("review.same_cargo"), sameCargo));
byId("study").hidden = last < 0;
if (last < 0) {
  draw(byId("log"), diveLog(game, youAndOpponent(state.side)));
  draw(byId("manifest"), manifestStrip(game.manifest));
  draw(byId("story"), h("p", { class: "story" }, t("review.no_dives")));
} else {
  byId("study").append(playOn(practice));

  byId("leave").prepend(button(t("review.share"), share, "primary"));
  stepByKeys(step);
  stepBySwipe(byId("stage"));
  update({});
  analyse();
}
