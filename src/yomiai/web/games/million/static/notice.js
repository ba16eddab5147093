// A line under the bar: the house rules that are not the usual ones, and that the last lap is near.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/strings.js";
import { changedRules } from "./words.js";

/** @import { View } from "./types.js" */

const WARNING_LAPS = 5;

export class Notice {
  #text = h("span");

  /** @param {() => void} showRules */
  constructor(showRules) {
    const look = { type: "button", class: "table-notice", onclick: showRules };
    this.element = h("button", look, this.#text);
  }

  /** @param {View} view */
  show({ rules, laps, last_lap }) {
    const left = last_lap - Math.max(...laps);
    const near = left <= WARNING_LAPS;
    const changed = changedRules(rules).map(([name, value]) => `${name} ${value}`);
    this.#text.textContent = near
      ? t("million.last_lap_near", { n: left, lap: last_lap })
      : changed.join(" · ");
    this.element.classList.toggle("urgent", near);
    this.element.hidden = !this.#text.textContent;
  }
}
