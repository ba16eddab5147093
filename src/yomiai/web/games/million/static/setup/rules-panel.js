// The choice of rules. A game starts with those on the screen, whatever another tab has chosen.

import { h, page, setSetting, setting, t } from "#kit";
import { rulesList } from "../rules-list.js";
import { houseRulesSheet } from "./house-form.js";

/** @import { HouseRules } from "../types.js" */

/** @type {Record<string, HouseRules>} */
const presets = page.form.presets;

/** A preset, or `own` if there are such rules. @param {string} name @returns {HouseRules | null} */
function rulesNamed(name) {
  if (name !== "own") return presets[name] ?? null;
  const kept = setting("million.own_rules");
  return Array.isArray(kept?.rates) ? { ...presets.standard, ...kept } : null;
}

/** The name of the rules last chosen, and those rules. @returns {[string, HouseRules]} */
export function lastChosen() {
  const name = setting("million.rules");
  const rules = rulesNamed(name);
  return rules ? [name, rules] : ["standard", presets.standard];
}

export class RulesPanel {
  /** @type {HouseRules} */ rules;
  /** @type {string} */ #name;
  #ladder = h("div");
  #edit = h("button", { type: "button", class: "button small", onclick: () => this.#openSheet() });
  #radios = [...Object.keys(presets), "own"].map((value) =>
    h("input", { type: "radio", name: "rules", value, onchange: () => this.#choose(value) }),
  );
  element = h(
    "fieldset",
    { class: "panel" },
    h("legend", null, t("million.house")),
    h(
      "div",
      { class: "segments" },
      this.#radios.map((radio) => h("label", null, radio, t(`million.preset.${radio.value}`))),
    ),
    h("div", { class: "ladder" }, this.#ladder, this.#edit),
    h("p", { class: "fine" }, t("million.our_rates")),
  );

  constructor() {
    [this.#name, this.rules] = lastChosen();
    addEventListener("setting", () => this.#labelEdit());
    this.#draw();
  }

  /** The setting that holds what was typed over the rules on show, and not yet saved. */
  get #draft() {
    return `million.draft.${this.#name}`;
  }

  /** @param {string} name */
  #choose(name) {
    const rules = rulesNamed(name);
    if (rules) {
      [this.#name, this.rules] = [name, rules];
      setSetting("million.rules", name);
    } else this.#openSheet();
    this.#draw();
  }

  #draw() {
    for (const radio of this.#radios) radio.checked = radio.value === this.#name;
    this.#ladder.replaceChildren(rulesList(this.rules));
    this.#labelEdit();
  }

  #labelEdit() {
    this.#edit.textContent = t(setting(this.#draft) ? "million.edit_draft" : "million.edit");
  }

  #openSheet() {
    houseRulesSheet({
      rules: this.rules,
      draft: this.#draft,
      replaces: this.#name === "own" ? null : rulesNamed("own"),
      keep: (rules) => {
        setSetting("million.own_rules", rules);
        this.#choose("own");
      },
    });
  }
}
