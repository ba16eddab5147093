// How often the rival has read the player, game by game.

import { h, svg, t } from "#kit";
import { gamesToRead } from "./history.js";

/** @import { Reads } from "../types.js" */

const SHOWN = 20;
/** One game is mostly luck, so the line and the figures are over this many. */
const SPAN = 5;
const [WIDTH, LEFT, TOP, DEPTH] = [300, 34, 8, 84];

/** @param {Reads[]} games @param {"right" | "blind"} what */
const share = (games, what) =>
  games.reduce((sum, game) => sum + game[what], 0) /
  games.reduce((sum, game) => sum + game.dives, 0);

/** @param {number} part */
export const percent = (part) => Math.round(100 * part);

/** @param {Reads[]} games */
function chart(games) {
  /** @param {number} n */
  const x = (n) => LEFT + ((n + 0.5) * (WIDTH - LEFT)) / games.length;
  /** @param {number} part */
  const y = (part) => TOP + DEPTH * (1 - part);
  const recent = games.map((_, n) => games.slice(Math.max(0, n + 1 - SPAN), n + 1));
  const line = recent.map((some, n) => `${x(n)},${y(share(some, "right"))}`).join(" ");
  const blind = y(share(games, "blind"));
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${2 * TOP + DEPTH}`, "aria-hidden": true },
    [0, 0.5, 1].map((part) => [
      svg("path", { class: "rule", d: `M${LEFT} ${y(part)}H${WIDTH}` }),
      svg("text", { x: LEFT - 4, y: y(part) + 3.5 }, `${percent(part)}%`),
    ]),
    svg("path", { class: "blind", d: `M${LEFT} ${blind}H${WIDTH}` }),
    svg("polyline", { class: "hawser", points: line }),
    svg("polyline", { class: "twist", points: line }),
    games.map((game, n) => svg("circle", { cx: x(n), cy: y(share([game], "right")), r: 3.5 })),
  );
}

export function trend() {
  /** @type {Reads[]} */
  const games = gamesToRead()
    .flatMap(({ reads }) => (reads?.dives > 0 ? reads : []))
    .slice(-SHOWN);
  if (!games.length) return h("p", { class: "muted" }, t("rival.trend.none"));
  const [last, before] = [games.slice(-SPAN), games.slice(-2 * SPAN, -SPAN)];
  const now = { n: last.length, percent: percent(share(last, "right")) };
  const then = before.length && { n: before.length, percent: percent(share(before, "right")) };
  return h(
    "figure",
    { class: "rival-trend" },
    chart(games),
    h(
      "figcaption",
      null,
      h("b", null, t("rival.trend.now", now)),
      " ",
      then ? t("rival.trend.before", then) : null,
      h("small", null, t("rival.trend.key", { percent: percent(share(games, "blind")) })),
    ),
  );
}
