// The review's smaller parts: whose view it is, stepping, the tally, and playing on.

import { button, h, icon, keyOf, t } from "#kit";
import { flag } from "../pieces/art.js";
import { row } from "./log.js";
import { mark } from "./marks.js";
import { startTable } from "./practice.js";
import { youAndOpponent } from "./scene.js";

/** @import { Review, Verdict } from "./types.js" */

/** @type {Verdict[]} */
const TALLIED = ["sound", "already_won", "guess_won", "guess_lost", "slip", "mistake"];

/** The score, as "you" and "opponent". A tap makes the other side "you".
 * @param {number} side @param {number[]} scores @param {() => void} swap */
export function sideSwap(side, scores, swap) {
  const names = youAndOpponent(side);
  const [own, other] = [side, 1 - side].map((n) =>
    h("span", null, flag(n), names[n], " ", h("b", null, scores[n]), " "),
  );
  const says = h("span", { class: "visually-hidden" }, t("review.swap"));
  const look = {
    type: "button",
    class: "side-swap",
    title: t("review.swap"),
    "data-key": "swap",
    onclick: swap,
  };
  return h("button", look, own, icon("M4 8h15l-4-4M20 16H5l4 4"), other, says);
}

/** @param {number} side @param {(side: number) => void} choose */
export function sideSwitch(side, choose) {
  const options = [0, 1].map((n) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name: "side", checked: n === side, onchange: () => choose(n) }),
      h("span", null, flag(n), t(`bell.side.${n}`)),
    ),
  );
  const group = { class: "segments", role: "radiogroup", "aria-label": t("review.view_as") };
  return h("div", group, options);
}

/** @param {string} label @param {1 | -1} by @param {(by: number) => void} step */
export function stepButton(label, by, step) {
  const arrow = by < 0 ? "M15 5l-7 7 7 7" : "M9 5l7 7-7 7";
  return button(icon(arrow), () => step(by), "primary", { "aria-label": label });
}

/** Step with the left and right arrow keys. @param {(by: number) => void} step */
export function stepByKeys(step) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1 };
  addEventListener("keydown", (event) => {
    const by = steps[keyOf(event)];
    if (!by || event.defaultPrevented) return;
    event.preventDefault();
    step(by);
  });
}

/** How each side chose, over the whole game. @param {Review} review @param {number} side */
export function tally({ dives }, side) {
  const choices = [side, 1 - side].map((whose) => dives.map(({ sides }) => sides[whose]));
  const counts = TALLIED.map((verdict) =>
    row(
      [mark(verdict), t(`review.verdict.${verdict}`)],
      choices.map((made) => made.filter((choice) => choice.verdict === verdict).length),
    ),
  );
  const heads = ["review.you", "review.opponent"].map((key) => h("th", { scope: "col" }, t(key)));
  return h(
    "section",
    { class: "tally", tabindex: 0, "aria-label": t("review.tally") },
    h("h2", null, t("review.tally")),
    h("table", null, h("thead", null, h("tr", null, h("td"), heads)), h("tbody", null, counts)),
    h("p", { class: "muted" }, t("review.tally.note")),
  );
}

/** Practice from a position, on the same side. @param {() => {record: string, readings?: string, side: number}} position */
export function playOn(position) {
  const buttons = ["easy", "normal", "hard"].map((level) => {
    const start = () => {
      const { side, ...options } = position();
      const seats = side ? [`cpu:${level}`, "you"] : ["you", `cpu:${level}`];
      startTable(control, { game: "bell", seats, options });
    };
    const control = button(t(`common.level.${level}`), start, "small sea");
    return control;
  });
  return h(
    "section",
    { class: "play-on", "aria-labelledby": "play-on" },
    h("h3", { id: "play-on" }, t("review.play_on")),
    h("p", { class: "muted" }, t("review.play_on.note")),
    h("div", { class: "buttons" }, buttons),
  );
}
