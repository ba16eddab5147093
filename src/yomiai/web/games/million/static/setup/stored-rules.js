// The house rules that this browser remembers: the last choice, the player's own, and a draft.

import { page, setSetting, setting } from "#kit";

/** @import { HouseRules } from "../types.js" */
/** @typedef {{rates: string[]} & Record<string, any>} Typed the text of each field */

/** @type {Record<string, HouseRules>} */
export const presets = page.form.presets;
export const NAMES = [...Object.keys(presets), "own"];

/** A preset, or `own` if there are such rules. @param {string} name @returns {HouseRules | null} */
export function rulesNamed(name) {
  if (name !== "own") return presets[name] ?? null;
  const own = setting("million.own_rules");
  return Array.isArray(own?.rates) ? { ...presets.standard, ...own } : null;
}

/** @returns {{name: string, rules: HouseRules}} */
export function lastChosen() {
  const name = setting("million.rules");
  const rules = rulesNamed(name);
  return rules ? { name, rules } : { name: "standard", rules: presets.standard };
}

/** Earlier releases had a draft under each name. Those come up one after another. */
const DRAFTS = ["million.draft", ...NAMES.map((name) => `million.draft.${name}`)];

/** What was typed and not yet saved, whichever rules are chosen, and how to change or drop it. */
export function findDraft() {
  const key = DRAFTS.find((key) => Array.isArray(setting(key)?.rates));
  return {
    /** @type {Typed | null} */
    typed: key ? setting(key) : null,
    store: (/** @type {Typed | null} */ typed) => setSetting(key ?? DRAFTS[0], typed),
  };
}
