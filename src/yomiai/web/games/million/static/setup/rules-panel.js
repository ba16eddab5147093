// The choice of rules. A game starts with those on the screen, whatever another tab has chosen.

import { button, draw, h, setSetting, sheet, t, url } from "#kit";
import { rulesList } from "../rules-list.js";
import { houseRulesSheet } from "./house-form.js";
import { findDraft, lastChosen, NAMES, rulesNamed } from "./stored-rules.js";

/** @import { HouseRules } from "../types.js" */

export class RulesPanel {
  #chosen = lastChosen();
  #ladder = h("div", { class: "ladder" });
  #button = button("", () => this.#edit(), "small");
  #radios = NAMES.map((value) =>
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
    this.#ladder,
    h(
      "p",
      { class: "fine" },
      t("million.our_rates"),
      h("a", { class: "to-paper", href: url("/million/paper") }, t("million.paper.link")),
    ),
  );

  constructor() {
    addEventListener("setting", () => this.#draw());
    this.#draw();
  }

  /** Start with the chosen rules, but first ask about any typing that is not saved.
   * @param {(rules: HouseRules) => void} start */
  confirm(start) {
    const { name, rules } = this.#chosen;
    if (!findDraft().typed) return start(rules);
    /** @param {string} label @param {string} look @param {() => void} go */
    const answer = (label, look, go) => {
      const onclick = () => {
        dialog.close();
        go();
      };
      return button(label, onclick, `wide ${look}`);
    };
    const body = h(
      "div",
      { class: "house-form" },
      h("p", null, t("million.draft_ask")),
      answer(t("million.draft_start"), "primary", () => this.#edit(start).submit()),
      answer(t("million.draft_ignore", { preset: t(`million.preset.${name}`) }), "", () =>
        start(rules),
      ),
    );
    const dialog = sheet({ title: t("million.house"), body });
  }

  /** @param {string} name */
  #choose(name) {
    const rules = rulesNamed(name);
    if (rules) {
      this.#chosen = { name, rules };
      setSetting("million.rules", name);
    } else this.#edit();
    this.#draw();
  }

  /** @param {(rules: HouseRules) => void} [onSave] */
  #edit(onSave) {
    return houseRulesSheet(this.#chosen, (rules) => {
      setSetting("million.own_rules", rules);
      this.#choose("own");
      onSave?.(rules);
    });
  }

  #draw() {
    for (const radio of this.#radios) radio.checked = radio.value === this.#chosen.name;
    // It stays the same button, since a sheet that closes gives the focus back to it.
    this.#button.textContent = t(findDraft().typed ? "million.edit_draft" : "million.edit");
    draw(this.#ladder, rulesList(this.#chosen.rules), this.#button);
  }
}
