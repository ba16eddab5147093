// The winning chances as a waterline, with a column to tap or drag over for each dive.

import { h, svg, t } from "#kit";
import { mark } from "./marks.js";
import { chanceOf } from "./words.js";

/** @import { Review } from "./types.js" */

const COLUMNS = 9;

/**
 * @param {number[]} chances at the start and after each dive, in percent
 * @param {(number | null)[]} informed by dive, once this side had seen its chart
 */
function waterline(chances, informed) {
  const points = chances.flatMap((chance, n) => {
    const read = informed[n - 1] ?? null;
    const point = `${Math.max(0, n - 0.5)} ${100 - chance}`;
    return read === null ? point : [`${n - 1} ${100 - read}`, point];
  });
  const end = chances.length - 1;
  const line = `M${points.join(" ")}H${end}`;
  const box = { viewBox: `0 0 ${COLUMNS} 100`, preserveAspectRatio: "none", "aria-hidden": true };
  return svg(
    "svg",
    { ...box, class: "waterline" },
    svg("path", { class: "water", d: `${line}V130H0z` }),
    svg("path", { class: "even", d: `M0 50H${COLUMNS}` }),
    svg("path", { class: "surface", d: line }),
  );
}

/**
 * @param {Review} review
 * @param {number} side whose chances these are
 * @param {(dive: number) => void} choose
 */
export function graph(review, side, choose) {
  const chances = review.values.map((value) => chanceOf(value, side));
  const informed = review.dives.map(({ reader, informed }) =>
    reader === side && informed !== null ? chanceOf(informed, side) : null,
  );
  const columns = review.dives.map(({ sides }, dive) => {
    const { verdict } = sides[side];
    const turning = review.turning_point?.dive === dive;
    const after = chances[dive + 1];
    const facts = { dive: dive + 1, verdict: t(`review.verdict.${verdict}`), chance: after };
    const words = t(turning ? "review.graph.turning" : "review.graph.dive", facts);
    return h(
      "button",
      {
        type: "button",
        class: turning && "turning",
        style: { "--chance": after },
        onclick: () => choose(dive),
      },
      h("span", { class: "visually-hidden" }, words),
      mark(verdict),
    );
  });
  const plot = h("div", { class: "plot" }, waterline(chances, informed), columns);
  plot.addEventListener("pointermove", ({ buttons, clientX }) => {
    if (!buttons) return;
    const { left, width } = plot.getBoundingClientRect();
    choose(Math.floor((COLUMNS * (clientX - left)) / width));
  });
  const reading = h("strong");
  const element = h(
    "figure",
    { class: "graph" },
    h("figcaption", null, h("span", null, t("review.graph")), reading),
    plot,
  );
  return {
    element,
    /** @param {number} dive */
    point(dive) {
      const read = informed[dive];
      const chart = read === null ? [] : [t("review.graph.chart", { chance: read })];
      reading.textContent = [`${chances[dive]}%`, ...chart, `${chances[dive + 1]}%`].join(" → ");
      const focused = plot.contains(document.activeElement);
      for (const [n, column] of columns.entries()) {
        column.setAttribute("aria-current", String(n === dive));
        column.tabIndex = n === dive ? 0 : -1;
      }
      if (focused) columns[dive].focus({ preventScroll: true });
    },
  };
}
