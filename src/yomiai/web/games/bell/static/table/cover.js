// Two on one device: nothing private is drawn until its owner lifts the cover.

import { announce, button, draw, h, isHeld, t } from "#kit";
import { flag } from "../pieces/art.js";
import { boat } from "../sea/scenery.js";
import { sentences } from "../words.js";

/** @import { BellView } from "../types.js" */

/** @param {BellView} view */
export const decision = ({ turn, seat }) => `${turn}:${seat}`;

/** The view without what only its seat may know. @param {BellView} view @returns {BellView} */
export const masked = (view) => ({ ...view, legal: [], choice: null, reading: undefined });

export class Cover {
  element = h("section", { class: "cover on-dark", hidden: true, tabindex: -1 });
  /** The decision that it lies over, and the one for which it was lifted. */
  #over = "";
  #liftedFor = "";
  /** Whether it hides the sea too, as it does once one of the two has chosen. */
  whole = false;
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
    this.#over = view ? decision(view) : "";
    const seat = view?.seat ?? 0;
    this.whole = Boolean(view?.sides[1 - seat].chosen);
    this.element.classList.toggle("is-whole", this.whole);
    if (!view) return void draw(this.element);
    const who = { name: names[seat], other: names[1 - seat] };
    const title = t(this.whole ? "bell.cover.pass" : "bell.cover.first", who);
    const chart = view.reader === 1 - seat && t("bell.cover.chart", who);
    const text = sentences(chart, t(this.whole ? "bell.cover.chosen" : "bell.cover.away", who));
    this.element.setAttribute("aria-label", title);
    const changed = draw(
      this.element,
      this.whole && boat(seat),
      h("h2", {}, title),
      h("p", {}, text),
      button([flag(seat), t("bell.cover.lift", who)], () => this.#lift(), "primary"),
    );
    if (!changed) return;
    announce(sentences(title, text));
    this.element.focus({ preventScroll: true });
  }

  get shown() {
    return this.#over !== "";
  }

  /** Put it back, for when the device may have changed hands. */
  lower() {
    this.#liftedFor = "";
  }

  pressEnter() {
    if (!isHeld(this.element)) this.#lift();
  }

  #lift() {
    this.#liftedFor = this.#over;
    this.#lifted();
  }
}
