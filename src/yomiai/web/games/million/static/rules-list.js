// The rules of a table, with those that are not the standard ones marked.

import { h, t } from "#kit";
import { changedRules, ruleLines } from "./words.js";

/** @import { HouseRules, View } from "./types.js" */

/** @param {HouseRules} rules */
export function rulesList(rules) {
  const changed = new Set(changedRules(rules).map(([name]) => name));
  const rows = ruleLines(rules).map(([name, value]) => [
    h("dt", null, name),
    h("dd", null, changed.has(name) ? h("mark", null, value) : value),
  ]);
  return h("dl", { class: "house-list" }, rows);
}

const WARNING_LAPS = 5;

/** A line under the bar: the rules that are not the usual ones, or that the last lap is near. */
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
