// One side's name, holdings and score, and the rack of the side across the table.

import { draw, h, t } from "#kit";
import { flag, iconOf, weight } from "../pieces/art.js";
import { explain } from "../pieces/manifest.js";

/** @import { Effect, Side } from "../types.js" */

export const WEIGHTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {Effect | "bell"} thing @param {number} count @param {string} name its holder's */
function holding(thing, count, name) {
  const label = t("bell.holds", { name, thing: t(`bell.${thing}`), count });
  return h(
    "button",
    { type: "button", class: "holding", "aria-label": label, onclick: () => explain(thing) },
    iconOf(thing),
    count > 1 && h("b", {}, count),
  );
}

export class Crew {
  #who = h("div", { class: "crew-who" });
  #portrait = h("span", { class: "crew-portrait" });
  #holdings = h("div", { class: "crew-holdings" });
  #score = h("div", { class: "crew-score", role: "img" });
  #name = "";
  #points = 0;
  element = h("div", { class: "crew" }, this.#who, this.#holdings, this.#score);

  /**
   * @param {{side: number, name: string, score: number, note: string, portrait?: Node}} who
   * @param {Side} held
   */
  draw({ side, name, score, note, portrait }, held) {
    this.element.className = `crew side-${side}`;
    this.#name = name;
    draw(this.#portrait, portrait);
    draw(
      this.#who,
      portrait ? this.#portrait : flag(side),
      h("div", {}, h("b", {}, name), note && h("small", {}, note)),
    );
    /** @type {[Effect | "bell", number][]} */
    const things = [
      ["chain", held.chains],
      ["buoy", held.buoys],
      ["chart", held.charts],
      ["harpoon", held.harpoons],
      ["bell", Number(held.may_ring)],
    ];
    draw(
      this.#holdings,
      things.map(([thing, count]) => count > 0 && holding(thing, count, name)),
    );
    this.#show(score);
  }

  /** Counts one more point. @param {boolean} still */
  count(still) {
    this.#show(this.#points + 1);
    if (!still) this.#score.animate({ transform: ["scale(1.3)", "none"] }, 220);
  }

  /** @param {number} n */
  #show(n) {
    this.#points = n;
    this.#score.textContent = `${n}`;
    this.#score.setAttribute("aria-label", `${this.#name}: ${t("bell.points", { n })}`);
  }
}

/**
 * A rack to look at. Spent numbers stay, slashed, and a chart's candidates are lit.
 * @param {number[]} rack @param {string} name @param {number[]} [lit]
 */
export function rackPicture(rack, name, lit = []) {
  const slots = WEIGHTS.map((n) => {
    const state = lit.includes(n) ? "is-lit" : rack.includes(n) ? "" : "is-spent";
    return h("span", { class: `slot ${state}` }, weight(n));
  });
  const label = t("bell.rack_of", { name, weights: rack.join(t("bell.comma")) });
  return h("div", { class: "rack", role: "img", "aria-label": label }, slots);
}
