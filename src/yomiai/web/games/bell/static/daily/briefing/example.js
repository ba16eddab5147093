// The captain's habit, worked through on the day's first cargo.

import { h, page, t } from "#kit";
import { crate, weight } from "../../pieces/art.js";
import { cargoName, parseCargo } from "../../pieces/manifest.js";
import { sentences } from "../../words.js";

/** @import { Example, Puzzle } from "../types.js" */

/** @param {Puzzle} puzzle @param {Example} example */
export function workedExample({ cargo, captain }, { play, usual, alert }) {
  const [first, next] = parseCargo(cargo);
  const [a, b] = play;
  const facts = { points: first.points, next: next.points, usual: usual.join("+"), a, b };
  // A habit with two cases has a second wording, for when it drops a heavy weight.
  const heavy = `daily.${captain}.why_heavy`;
  const why = usual[0] >= 8 && heavy in page.strings ? heavy : `daily.${captain}.why`;
  const defence = alert ? "rings" : "calm";
  const text = sentences(
    t("daily.example", { cargo: cargoName(first) }),
    t(why, facts),
    alert !== null && t(`daily.example.${defence}`, facts),
  );
  const picture = h("span", { "aria-hidden": true }, crate(first), play.map(weight));
  return [picture, h("p", null, text)];
}
