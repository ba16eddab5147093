// The sheet to print, under the house rules that were last chosen.

import { byId, draw, h, page, t } from "#kit";
import { PIECES, pieceArt } from "../art.js";
import { lastChosen } from "../setup/stored-rules.js";
import { points } from "../words.js";

/** @import { Child } from "#site/ui/dom.js" */
/** @import { HouseRules } from "../types.js" */

const SCORE_ROWS = 9;

/** @param {string} id @param {Child[]} body */
const fill = (id, ...body) => draw(byId(id), h("h3", null, t(`million.paper.${id}`)), body);

/** @param {Child} name @param {Child[]} cells */
function row(name, cells) {
  const data = cells.map((cell) => h("td", null, cell));
  return h("tr", null, name ? h("th", { scope: "row" }, name) : h("td"), data);
}

/** @param {HouseRules} rules */
function show({ rates, later_laps, rate_lap, fold_pays, start, goal, penalty }) {
  const facts = { start, goal, penalty, lap: page.form.last_lap };
  /** @param {string[]} keys */
  const items = (keys) => keys.map((key) => h("li", null, t(`million.paper.${key}`, facts)));
  const laps = rates.map((rate, n) => row(t("million.lap", { lap: n + 1 }), [points(rate)]));
  fill(
    "rates",
    h("table", { style: { "--rows": rates.length } }, laps),
    h("p", null, t(`million.paper.later.${later_laps}`)),
    h("p", null, t(`million.paper.lap.${rate_lap}`)),
  );
  fill("moving", h("ul", null, items(["move", "meet", "stop", "final", "end"])));
  fill("battle", h("ol", null, items(["defend", "attack", "call", `fold.${fold_pays}`, "decide"])));
  const blank = PIECES.map(() => "");
  const names = PIECES.map((piece) => pieceArt(piece));
  const turns = Array.from({ length: SCORE_ROWS }, () => row(null, blank));
  const starts = PIECES.map(() => points(start));
  const heads = [
    row(t("million.seat.nickname"), names),
    row(t("million.paper.laps"), blank),
    row(t("million.paper.points"), starts),
  ];
  fill("scores", h("table", null, heads, turns));
}

document.getElementById("print")?.addEventListener("click", () => print());
// Also on coming Back from a change of rules.
addEventListener("pageshow", () => show(lastChosen().rules));
show(lastChosen().rules);
