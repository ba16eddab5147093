// A picture of a position: both boats, what each side holds, the pile, and any weights dropped.

import { h, t } from "#kit";
import { crate, flag, iconOf, weight } from "../pieces/art.js";
import { explain } from "../pieces/manifest.js";
import { weightsOf } from "../plays.js";
import { boat, seabed } from "../sea/scenery.js";
import { playName } from "./words.js";

/** @import { Effect } from "../types.js" */
/** @import { Standing } from "./types.js" */

/** @type {Effect[]} */
const EFFECTS = ["chain", "buoy", "chart", "harpoon"];
const SAND = 10;

/** Each side's name by its number, for the one who looks as `side`. @param {number} side */
export const youAndOpponent = (side) =>
  [0, 1].map((whose) => t(whose === side ? "review.you" : "review.opponent"));

/** @param {Standing} standing @param {number} whose @param {string} name */
function crew({ scores, sides }, whose, name) {
  const held = sides[whose];
  /** @type {(Effect | "bell")[]} */
  const things = EFFECTS.flatMap((effect) => Array(held[`${effect}s`]).fill(effect));
  if (held.may_ring) things.push("bell");
  const buttons = things.map((thing) => {
    const label = t("review.holds", { name, thing: t(`bell.${thing}`) });
    const attributes = { type: "button", "aria-label": label, onclick: () => explain(thing) };
    return h("button", attributes, iconOf(thing));
  });
  return h(
    "div",
    { class: "scene-crew" },
    h("p", null, h("span", null, flag(whose), name), " ", h("b", null, scores[whose])),
    h("div", null, buttons),
  );
}

/** @param {string | null | undefined} play @param {number | null | undefined} heft */
function line(play, heft) {
  if (!play) return h("div", { class: "scene-line unknown" }, h("span", null, weight(null)));
  const changed = heft != null && play !== String(heft);
  const label = changed ? t("review.drop.counts", { play: playName(play), heft }) : playName(play);
  const depth = Math.min(heft ?? 0, SAND) / SAND;
  return h(
    "div",
    { class: "scene-line", role: "img", "aria-label": label, style: { "--depth": depth } },
    h(
      "span",
      null,
      weightsOf(play).map(weight),
      changed && h("b", null, `= ${heft}`),
      play === "-" && h("b", null, t("review.empty")),
    ),
  );
}

/**
 * @param {Standing} standing
 * @param {{side: number, names: string[], plays?: (string | null)[]}} view `side` is drawn on the
 *   left. A side with no play has a weight that is not yet known.
 */
export function scene(standing, { side, names, plays = [] }) {
  const halves = [side, 1 - side].map((whose, place) => {
    const play = plays[whose];
    return h(
      "div",
      { class: place ? "scene-half right" : "scene-half" },
      boat(whose),
      crew(standing, whose, names[whose]),
      !standing.over && line(play, play ? standing.weights[whose][play] : null),
    );
  });
  const pile = standing.pile.map((place) => crate(standing.manifest[place]));
  const heap = h("div", { class: "scene-pile", style: { "--crates": pile.length } }, pile);
  return h("div", { class: "scene" }, seabed(), halves, heap);
}

/**
 * A side's weights, the spent ones struck out.
 * @param {Standing} standing @param {number} whose @param {string} name
 * @param {number[]} [lit] those that were dropped, or that a chart shows
 */
export function rack({ sides, manifest }, whose, name, lit = []) {
  const held = sides[whose].rack;
  const label = t("review.rack", { name, weights: held.join(t("bell.comma")) });
  const slots = manifest.map((_, place) => {
    const n = place + 1;
    return h("span", { class: held.includes(n) ? lit.includes(n) && "lit" : "gone" }, weight(n));
  });
  return h("div", { class: "shelf", role: "img", "aria-label": label }, slots);
}

/**
 * The scene, and on its sand both racks and a caption.
 * @param {Standing} standing
 * @param {{side: number, names: string[], plays: string[]}} view
 * @param {string} caption
 */
export function sceneWithRacks(standing, view, caption) {
  const { side, names, plays } = view;
  const racks = [side, 1 - side].map((whose) =>
    rack(standing, whose, names[whose], weightsOf(plays[whose] ?? "-")),
  );
  return h(
    "div",
    { class: "drop" },
    scene(standing, view),
    h("div", { class: "drop-racks" }, racks),
    h("p", { class: "drop-outcome" }, caption),
  );
}
