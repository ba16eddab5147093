// The rules of a table, with those that are not the standard ones marked.

import { h, sheet } from "../../shared/dom.js";
import { t } from "../../shared/strings.js";
import { changedRules, ruleLines } from "./words.js";

/** @import { HouseRules } from "./types.js" */

/** @param {HouseRules} rules */
export function rulesList(rules) {
  const changed = new Set(changedRules(rules).map(([name]) => name));
  const rows = ruleLines(rules).map(([name, value]) => [
    h("dt", null, name),
    h("dd", null, changed.has(name) ? h("mark", null, value) : value),
  ]);
  return h("dl", { class: "house-list" }, rows);
}

/** @param {HouseRules} rules */
export const rulesSheet = (rules) => sheet({ title: t("million.house"), body: rulesList(rules) });
