// The scores turn by turn. Each step up or down the scale is ten times the last, on both sides of 0.

import { svg, t } from "#kit";
import { tint } from "../art.js";
import { brief, standings } from "../words.js";

/** @import { Player, Result, View } from "../types.js" */

const [WIDTH, HEIGHT] = [340, 270];
const [RIGHT, TOP, BOTTOM] = [308, 14, 240];
const DIGIT_WIDTH = 6;
const DASHES = ["none", "7 4", "0.1 5", "12 4", "8 5 0.1 5", "3 4"];
const PIECE = 22;
const LABEL_GAP = 13;

/** @param {View} view @param {Result} result @param {Player[]} players */
export function scoreGraph({ rules, scores, turns }, { history, finals }, players) {
  const rows = [[0, ...scores.map(() => rules.start)], ...history, [turns, ...scores]];
  // Within the smallest rate of zero the scale is about straight, so a line can cross.
  const unit = 10 ** Math.floor(Math.log10(Math.min(...rules.rates))) / 2;
  const squash = (/** @type {number} */ score) => Math.asinh(score / unit);
  const all = rows.flatMap((row) => row.slice(1));
  const [least, most] = [Math.min(0, ...all), Math.max(rules.goal, ...all)];
  const left = Math.max(44, 8 + DIGIT_WIDTH * brief(rules.goal).length);
  const span = squash(most) - squash(least);
  const x = (/** @type {number} */ turn) => left + ((RIGHT - left) * turn) / turns;
  const y = (/** @type {number} */ score) =>
    TOP + ((BOTTOM - TOP) * (squash(most) - squash(score))) / span;

  const levels = [0, rules.goal];
  for (let power = 2 * unit; power <= Math.max(most, -least); power *= 10) {
    for (const level of [power, -power].filter((each) => each >= least && each <= most)) {
      if (levels.every((other) => Math.abs(y(other) - y(level)) >= LABEL_GAP)) levels.push(level);
    }
  }
  const grid = levels.map((level) => [
    svg("path", {
      class: level === 0 ? "zero" : level === rules.goal ? "goal" : "level",
      d: `M${left} ${y(level)}H${RIGHT}`,
    }),
    svg("text", { x: left - 5, y: y(level) + 3.5, "text-anchor": "end" }, brief(level)),
  ]);
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((each) => turns / each <= 6) ?? 500;
  const ticks = Array.from({ length: Math.floor(turns / step) + 1 }, (_, n) =>
    svg("text", { x: x(n * step), y: BOTTOM + 15, "text-anchor": "middle" }, n * step),
  );

  const ends = spread(scores.map(y));
  const lines = players.map(({ piece }, seat) => {
    // A score holds until the turn of the battle that changes it.
    const path = rows.map(([turn, ...after], n) => {
      const held = n ? `H${x(Math.max(turn - 1, rows[n - 1][0])).toFixed(1)}L` : "M";
      return `${held}${x(turn).toFixed(1)} ${y(after[seat]).toFixed(1)}`;
    });
    const d = `${path.join("")}L${RIGHT + 10} ${ends[seat]}`;
    const box = { x: RIGHT + 8, y: ends[seat] - PIECE / 2, width: PIECE, height: PIECE };
    return [
      svg("path", { class: "line", d, "stroke-dasharray": DASHES[seat], style: tint(piece) }),
      svg("use", { href: `#piece-${piece}`, ...box }),
    ];
  });
  const blasts = finals.map(([turn]) =>
    svg("use", { href: "#burst", x: x(turn) - 9, y: y(rules.goal) - 9, width: 18, height: 18 }),
  );
  const label = t("million.graph_alt", { n: turns, scores: standings(scores, players) });
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("rect", { class: "debt", x: left, y: y(0), width: RIGHT - left, height: BOTTOM - y(0) }),
    grid,
    ticks,
    svg("text", { x: RIGHT, y: HEIGHT - 2, "text-anchor": "end" }, t("million.graph_turns")),
    lines,
    blasts,
  );
}

/** Heights as near as can be to those wanted, with room for a piece at each. @param {number[]} wanted */
function spread(wanted) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  order.forEach((seat, rank) => {
    const highest = rank ? placed[order[rank - 1]] + PIECE : TOP;
    const lowest = BOTTOM - PIECE * (order.length - 1 - rank);
    placed[seat] = Math.min(lowest, Math.max(highest, wanted[seat]));
  });
  return placed;
}
