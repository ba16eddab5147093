// A picture of one dive as it was played: both lines, the pile, and who lifted it.

import { h } from "../../../shared/dom.js";
import { t } from "../../../shared/strings.js";
import { crate, effectIcon, flag, weight } from "../table/art.js";
import { playName } from "./words.js";

/** @import { Dive, Effect, Side } from "../table/types.js" */
/** @import { Standing } from "./types.js" */

/** @type {Effect[]} */
const EFFECTS = ["chain", "buoy", "chart", "harpoon"];
const SAND = 10;

/** @param {Dive} dive @param {number} side */
export function outcome({ lifted_by: lifter, collision, points }, side) {
  if (lifter === null) return t(collision ? "review.drop.collision" : "review.drop.both_empty");
  const how = collision ? "harpooned" : "lifted";
  return t(`review.drop.${lifter === side ? "own" : "their"}_${how}`, { n: points });
}

/** @param {Side} held */
const effects = (held) => EFFECTS.flatMap((effect) => Array(held[`${effect}s`]).fill(effect));

/** @param {Dive} dive @param {Standing} before @param {number} side */
export function drop(dive, before, side) {
  /** @param {number} whose */
  function line(whose) {
    const [play, heft] = [dive.plays[whose], dive.weights[whose]];
    const weights = play === "-" ? [] : play.split("+").map(Number);
    const changed = heft !== null && play !== String(heft);
    const label = changed
      ? t("review.drop.counts", { play: playName(play), heft })
      : playName(play);
    const depth = Math.min(heft ?? 0, SAND) / SAND;
    return h(
      "div",
      { class: "drop-line", role: "img", "aria-label": label, style: { "--depth": depth } },
      h("span", null, weights.map(weight)),
      changed && h("b", null, `= ${heft}`),
      heft === null && h("b", null, t("review.empty")),
    );
  }

  /** @param {number} whose */
  const boat = (whose) =>
    h(
      "p",
      { class: "drop-side" },
      flag(whose),
      t(whose === side ? "review.you" : "review.opponent"),
      h("b", null, before.scores[whose]),
      effects(before.sides[whose]).map((effect) =>
        h("span", { role: "img", "aria-label": t(`bell.${effect}`) }, effectIcon(effect)),
      ),
    );

  const pile = dive.pile.map((place) => crate(before.manifest[place]));
  return h(
    "div",
    { class: "drop" },
    boat(side),
    line(side),
    h("div", { class: "drop-pile" }, pile),
    boat(1 - side),
    line(1 - side),
    h("p", { class: "drop-outcome" }, outcome(dive, side)),
  );
}
