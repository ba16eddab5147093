// Two on one device: nothing private is drawn until its owner lifts the cover.

import { announce, h, isHeld, redraw, t } from "#kit";
import { flag } from "../pieces/art.js";
import { boat } from "../sea/scenery.js";
import { sentences } from "../words.js";

/** @import { BellView } from "../types.js" */

/** @param {BellView} view */
const decision = ({ turn, seat }) => `${turn}:${seat}`;

/** The view without what only its seat may know. @param {BellView} view @returns {BellView} */
export const masked = (view) => ({ ...view, legal: [], choice: null, reading: undefined });

export class Cover {
  element = h("section", { class: "cover on-dark", hidden: true, tabindex: -1 });
  #liftedFor = "";
  #lifted;

  /** @param {() => void} lifted */
  constructor(lifted) {
    this.#lifted = lifted;
  }

  /** @param {BellView} view */
  hides(view) {
    const secret = !view.over && !view.sides.some((side) => side.empty_handed);
    return view.held.length > 1 && secret && this.#liftedFor !== decision(view);
  }

  /** @param {BellView | null} view null to put it away @param {string[]} names */
  draw(view, names) {
    this.element.hidden = !view;
    const arrived = !this.element.contains(document.activeElement);
    redraw(this.element, view && decision(view), () => {
      if (!view || view.seat === null) return [];
      const { seat, sides, reader } = view;
      const who = { name: names[seat], other: names[1 - seat] };
      // Before anyone has chosen, both may go on looking at the sea.
      const passing = sides[1 - seat].chosen;
      const title = t(passing ? "bell.cover.pass" : "bell.cover.first", who);
      const chart = reader === 1 - seat && t("bell.cover.chart", who);
      const text = sentences(chart, t(passing ? "bell.cover.chosen" : "bell.cover.away", who));
      const onclick = () => {
        this.#liftedFor = decision(view);
        this.#lifted();
      };
      this.element.classList.toggle("is-whole", passing);
      this.element.setAttribute("aria-label", title);
      announce(sentences(title, text));
      return [
        passing ? boat(seat) : "",
        h("h2", {}, title),
        h("p", {}, text),
        h(
          "button",
          { type: "button", class: "button primary", onclick },
          flag(seat),
          t("bell.cover.lift", who),
        ),
      ];
    });
    if (view && arrived) this.element.focus({ preventScroll: true });
  }

  get whole() {
    return !this.element.hidden && this.element.classList.contains("is-whole");
  }

  /** Put it back, for when the device may have changed hands. */
  lower() {
    this.#liftedFor = "";
  }

  lift() {
    if (!isHeld(this.element)) this.element.querySelector("button")?.click();
  }
}
