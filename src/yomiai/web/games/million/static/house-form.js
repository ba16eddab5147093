// The house-rules form. It sends what was typed as it is, and the server says what it means.

import { Problem, request } from "../../shared/api.js";
import { h, sheet } from "../../shared/dom.js";
import { page } from "../../shared/page.js";
import { errorText, t } from "../../shared/strings.js";
import { points } from "./words.js";

/** @import { HouseRules } from "./types.js" */

const AMOUNTS = /** @type {const} */ (["start", "goal", "penalty"]);
/** @type {{presets: Record<string, HouseRules>, choices: Record<string, string[]>, max_rates: number}} */
const { presets, choices, max_rates } = page.form;

/** @param {string} name @param {string} label @param {string} value */
const amountField = (name, label, value) =>
  h(
    "label",
    { class: "field" },
    label,
    h("input", { name, value, inputmode: "numeric", autocomplete: "off", maxlength: 40 }),
  );

/** @param {string} label @param {() => void} onclick */
const smallButton = (label, onclick) =>
  h("button", { type: "button", class: "button small", onclick }, label);

/** @param {number[]} rates */
function ratesField(rates) {
  const laps = h("div", { class: "amounts" });
  /** @param {string} value */
  const addLap = (value) =>
    laps.appendChild(
      amountField(
        "rates",
        t("million.lap", { lap: laps.querySelectorAll("input").length + 1 }),
        value,
      ),
    );
  const add = smallButton(t("million.add_lap"), () => {
    if (laps.querySelectorAll("input").length < max_rates) addLap("").focus();
  });
  const remove = smallButton(t("million.remove_lap"), () => {
    laps.querySelector(".notice")?.remove();
    if (laps.children.length > 1) laps.lastChild?.remove();
  });
  for (const rate of rates) addLap(points(rate));
  const legend = h("legend", null, t("million.house.rates"));
  // The buttons come first, where they stay put as laps come and go.
  return h("fieldset", null, legend, h("div", { class: "buttons" }, add, remove), laps);
}

/** @param {HouseRules & Record<string, any>} rules */
const fields = (rules) => [
  ratesField(rules.rates),
  ...Object.entries(choices).map(([name, values]) =>
    h(
      "fieldset",
      null,
      h("legend", null, t(`million.house.${name}`)),
      h(
        "div",
        { class: "segments" },
        values.map((value) =>
          h(
            "label",
            null,
            h("input", { type: "radio", name, value, checked: rules[name] === value }),
            t(`million.house.${name}.${value}`),
          ),
        ),
      ),
    ),
  ),
  h(
    "div",
    { class: "amounts" },
    AMOUNTS.map((name) => amountField(name, t(`million.house.${name}`), points(rules[name]))),
  ),
];

/** @param {HouseRules} rules to start from @param {(rules: HouseRules) => void} keep */
export function houseRulesSheet(rules, keep) {
  const body = h("div", { class: "house-fields" }, fields(rules));
  const problem = h("p", { class: "notice bad", role: "alert", id: "house-problem" });

  /** Word a refusal with the form's own name for the field, next to that field. @param {unknown} error */
  function refuse(error) {
    const { field, lap } = error instanceof Problem ? error.details : {};
    const input = [...body.querySelectorAll("input")].filter(({ name }) => name === field)[
      lap ? lap - 1 : 0
    ];
    if (input && error instanceof Problem) {
      error.details.field = lap ? t("million.rate_of_lap", { lap }) : t(`million.house.${field}`);
    }
    problem.textContent = errorText(error);
    (input?.closest(".amounts > *") ?? body).after(problem);
    input?.setAttribute("aria-invalid", "true");
    input?.setAttribute("aria-describedby", problem.id);
    input?.focus();
    problem.scrollIntoView({ block: "nearest" });
  }

  function forgive() {
    problem.remove();
    for (const input of body.querySelectorAll("[aria-invalid]")) {
      input.removeAttribute("aria-invalid");
      input.removeAttribute("aria-describedby");
    }
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    forgive();
    const typed = new FormData(form);
    const given = { ...Object.fromEntries(typed), rates: typed.getAll("rates") };
    try {
      keep(await request("POST", "/api/million/house-rules", { body: given }));
      dialog.close();
    } catch (error) {
      refuse(error);
    }
  }

  const resets = Object.entries(presets).map(([name, preset]) =>
    smallButton(t("million.fill_with", { preset: t(`million.preset.${name}`) }), () => {
      forgive();
      body.replaceChildren(...fields(preset));
    }),
  );
  const form = h(
    "form",
    { class: "house-form", onsubmit, oninput: forgive },
    h("p", { class: "muted" }, t("million.our_rates")),
    h("div", { class: "buttons" }, resets),
    body,
    h("button", { class: "button primary wide" }, t("million.save_rules")),
  );
  const dialog = sheet({ title: t("million.house"), body: form });
}
