// A room's first drops, charted against the equilibrium's odds.

import { h, page, t } from "#kit";
import { bellIcon, crate, weight } from "../pieces/art.js";

/** @import { Cargo } from "../types.js" */
/** @typedef {{play: string, count: number, equilibrium: number}} Drop */

const ALMOST_ALWAYS = 0.95;

const percent = (/** @type {number} */ share) =>
  share.toLocaleString(page.lang, { style: "percent" });

/** @param {{first: Cargo, people: number, drops: Drop[]}} lesson */
export function chart({ first, people, drops }) {
  // There are 36 ways to ring the bell, so they share a column.
  const rung = drops.filter(({ play }) => play.includes("+"));
  const ringing = {
    play: t("lesson.bell"),
    count: rung.reduce((sum, { count }) => sum + count, 0),
    equilibrium: rung.reduce((sum, { equilibrium }) => sum + equilibrium, 0),
  };
  const columns = [...drops.filter((drop) => !rung.includes(drop)), ringing];
  const share = (/** @type {Drop} */ { count }) => count / (people || 1);
  const tallest = Math.max(...columns.flatMap((drop) => [share(drop), drop.equilibrium]));

  /** @param {Drop} drop */
  const words = (drop) => ({
    play: drop.play,
    room: percent(share(drop)),
    odds: percent(drop.equilibrium),
  });
  /** @param {string} kind @param {number} value */
  const bar = (kind, value) =>
    h(
      "span",
      { class: `drops-bar ${kind}`, style: { "--tall": value / tallest } },
      value >= 0.005 && h("b", null, Math.round(100 * value), h("small", null, "%")),
    );
  /** @param {Drop} drop */
  const column = (drop) =>
    h(
      "div",
      { class: "drops-column", role: "img", "aria-label": t("lesson.bar", words(drop)) },
      h("div", null, bar("room", share(drop)), bar("ideal", drop.equilibrium)),
      drop === ringing ? bellIcon() : weight(Number(drop.play)),
    );

  const favourite = columns.reduce((best, drop) => (drop.count > best.count ? drop : best));
  const alone = columns.filter(({ count }) => count === favourite.count).length === 1;
  const pure = drops.some(({ equilibrium }) => equilibrium > ALMOST_ALWAYS);
  const key = h(
    "p",
    { class: "drops-key" },
    crate(first),
    h("span", { class: "room" }, t("lesson.room", { n: people })),
    h("span", { class: "ideal" }, t("lesson.equilibrium")),
  );
  return h(
    "div",
    { class: "drops" },
    key,
    h("div", { class: "drops-sea" }, columns.map(column)),
    alone && h("p", null, h("strong", null, t("lesson.favourite", words(favourite)))),
    h("p", null, t(pure ? "lesson.pure" : "lesson.mixed")),
  );
}
