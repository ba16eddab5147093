// The winning chances as a waterline, with a column to tap or drag over for each dive.

import { draw, h, svg, t } from "#kit";
import { mark } from "./marks.js";
import { chanceOf, gist } from "./words.js";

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

/** Returns the function that draws it. The columns are made once, so that a drag survives a redraw.
 * @param {(dive: number) => void} choose */
export function graph(choose) {
  const columns = Array.from({ length: COLUMNS }, (_, dive) =>
    h("button", { type: "button", onclick: () => choose(dive) }),
  );
  const plot = h("div", { class: "plot" });
  plot.addEventListener("pointermove", ({ buttons, clientX }) => {
    if (!buttons) return;
    const { left, width } = plot.getBoundingClientRect();
    choose(Math.floor((COLUMNS * (clientX - left)) / width));
  });
  const reading = h("strong");
  const caption = h("figcaption", null, h("span", null, t("review.graph")), reading);
  const element = h("figure", { class: "graph" }, caption, plot);

  /** @param {Review} review @param {number} side whose chances these are @param {number} current */
  return (review, side, current) => {
    const chances = review.values.map((value) => chanceOf(value, side));
    const informed = review.dives.map(({ reader, informed }) =>
      reader === side && informed !== null ? chanceOf(informed, side) : null,
    );
    const shown = review.dives.map((_, dive) => {
      const [column, { verdict, title }] = [columns[dive], gist(review, dive, side)];
      const turning = review.turning_point?.dive === dive;
      const facts = { dive: dive + 1, verdict: title, chance: chances[dive + 1] };
      const words = t(turning ? "review.graph.turning" : "review.graph.dive", facts);
      column.classList.toggle("turning", turning);
      column.style.setProperty("--chance", String(facts.chance));
      column.setAttribute("aria-current", String(dive === current));
      column.tabIndex = dive === current ? 0 : -1;
      draw(column, h("span", { class: "visually-hidden" }, words), mark(verdict));
      return column;
    });
    draw(plot, waterline(chances, informed), shown);
    // Among the columns, the focus follows the arrow keys.
    if (plot.contains(document.activeElement)) columns[current].focus({ preventScroll: true });
    const read = informed[current];
    const chart = read === null ? [] : [t("review.graph.chart", { chance: read })];
    reading.textContent = [`${chances[current]}%`, ...chart, `${chances[current + 1]}%`].join(
      " → ",
    );
    return element;
  };
}
