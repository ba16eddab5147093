// The house-rules form. It sends what was typed as it is, and the server says what it means.

import { errorText, h, Problem, page, request, setSetting, setting, sheet, t, toast } from "#kit";
import { points } from "../words.js";

/** @import { HouseRules } from "../types.js" */
/** @typedef {{rates: string[]} & Record<string, any>} Typed the text of each field */

const AMOUNTS = /** @type {const} */ (["start", "goal", "penalty"]);
/** @type {{presets: Record<string, HouseRules>, choices: Record<string, string[]>, max_rates: number}} */
const { presets, choices, max_rates } = page.form;

/** @param {string} name @param {string} label @param {string} value */
const amountField = (name, label, value) =>
  h(
    "label",
    { class: "field" },
    label,
    // No `inputmode`, since a phone's number pad has no 万.
    h("input", { name, value, autocomplete: "off", spellcheck: "false", maxlength: 40 }),
  );

/** @param {string} label @param {() => void} onclick */
const smallButton = (label, onclick) =>
  h("button", { type: "button", class: "button small", onclick }, label);

/** @param {string[]} rates @param {() => void} changed */
function ratesField(rates, changed) {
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
    changed();
  });
  const remove = smallButton(t("million.remove_lap"), () => {
    const [, ...later] = laps.querySelectorAll("input");
    const last = later.pop();
    if (last) forgive(last);
    last?.parentElement?.remove();
    changed();
  });
  for (const rate of rates) addLap(rate);
  const legend = h("legend", null, t("million.house.rates"));
  // The buttons come first, where they stay put as laps come and go.
  return h("fieldset", null, legend, h("div", { class: "buttons" }, add, remove), laps);
}

/** @param {Typed} typed @param {() => void} changed told when a lap comes or goes */
const fields = (typed, changed) => [
  ratesField(typed.rates, changed),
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
            h("input", { type: "radio", name, value, checked: typed[name] === value }),
            t(`million.house.${name}.${value}`),
          ),
        ),
      ),
    ),
  ),
  h(
    "div",
    { class: "amounts" },
    AMOUNTS.map((name) => amountField(name, t(`million.house.${name}`), typed[name])),
  ),
];

/** @param {HouseRules} rules @returns {Typed} */
const asTyped = (rules) => ({
  ...rules,
  ...Object.fromEntries(AMOUNTS.map((name) => [name, points(rules[name])])),
  rates: rules.rates.map(points),
});

/** @param {Typed} typed */
const spelling = (typed) => JSON.stringify(typed, Object.keys(presets.standard));

/** Take away what was said against a field. @param {Element} input */
function forgive(input) {
  document.getElementById(input.getAttribute("aria-describedby") ?? "")?.remove();
  input.removeAttribute("aria-invalid");
  input.removeAttribute("aria-describedby");
}

/**
 * Word each mistake with the form's own name for its field, next to that field.
 * @param {HTMLElement} body @param {unknown} error
 */
function refuse(body, error) {
  const inputs = [...body.querySelectorAll("input")];
  /** @type {{code?: string, details?: Record<string, any>}[]} */
  const mistakes = (error instanceof Problem && error.details.mistakes) || [error];
  for (const [n, mistake] of mistakes.entries()) {
    const { field, lap } = mistake.details ?? {};
    const input = inputs.filter(({ name }) => name === field)[lap ? lap - 1 : 0];
    const name = lap ? t("million.rate_of_lap", { lap }) : t(`million.house.${field}`);
    const named = input ? { ...mistake, details: { ...mistake.details, field: name } } : mistake;
    const id = `house-problem-${n}`;
    const problem = h("p", { class: "notice bad", role: "alert", id }, errorText(named));
    (input?.closest(".amounts > *") ?? body).after(problem);
    input?.setAttribute("aria-invalid", "true");
    input?.setAttribute("aria-describedby", id);
  }
  inputs.find((input) => input.hasAttribute("aria-invalid"))?.focus();
  body.parentElement?.querySelector(".notice.bad")?.scrollIntoView({ block: "nearest" });
}

/** The save that is waiting for the server. It outlives its sheet, but not a later edit. */
let saving = new AbortController();

/**
 * @param {object} editing
 * @param {HouseRules} editing.rules to start from
 * @param {string} editing.draft the setting that holds the typing until it is saved
 * @param {HouseRules | null} editing.replaces other rules of the player's own, which a save replaces
 * @param {(rules: HouseRules) => void} editing.keep
 */
export function houseRulesSheet({ rules, draft, replaces, keep }) {
  const kept = setting(draft);
  const begun = Array.isArray(kept?.rates) ? { ...asTyped(rules), ...kept } : null;
  const body = h("div", { class: "house-fields" }, fields(begun ?? asTyped(rules), changed));

  /** @returns {Typed} */
  function typed() {
    const data = new FormData(form);
    return { ...Object.fromEntries(data), rates: data.getAll("rates").map(String) };
  }

  function changed() {
    saving.abort();
    save.removeAttribute("aria-busy");
    setSetting(draft, spelling(typed()) === spelling(asTyped(rules)) ? null : typed());
  }

  /** @param {HouseRules} other */
  function fillIn(other) {
    body.replaceChildren(...fields(asTyped(other), changed));
    resumed?.remove();
    changed();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    for (const input of form.querySelectorAll("[aria-invalid]")) forgive(input);
    form.querySelector(".notice.bad")?.remove();
    saving.abort();
    saving = new AbortController();
    const { signal } = saving;
    save.setAttribute("aria-busy", "true");
    try {
      const checked = await request("POST", "/api/million/house-rules", { body: typed(), signal });
      setSetting(draft, null);
      keep(checked);
      dialog.close();
    } catch (error) {
      if (signal.aborted) return;
      save.removeAttribute("aria-busy");
      if (dialog.open) refuse(body, error);
      else toast(t("million.rules_refused"));
    }
  }

  /** @param {Event} event */
  function oninput({ target }) {
    if (target instanceof Element) forgive(target);
    changed();
  }

  const resumed =
    begun &&
    h(
      "p",
      { class: "notice house-draft" },
      t("million.draft_kept"),
      smallButton(t("million.draft_discard"), () => fillIn(rules)),
    );
  const resets = Object.entries({ ...presets, ...(replaces && { own: replaces }) }).map(
    ([name, other]) =>
      smallButton(t("million.fill_with", { preset: t(`million.preset.${name}`) }), () =>
        fillIn(other),
      ),
  );
  const save = h("button", { class: "button primary wide" }, t("million.save_rules"));
  const form = h(
    "form",
    { class: "house-form", onsubmit, oninput },
    resumed,
    h("p", { class: "muted" }, t("million.our_rates"), h("br"), t("million.amounts_hint")),
    h("div", { class: "buttons" }, resets),
    body,
    replaces && h("p", { class: "muted" }, t("million.replaces_own")),
    save,
  );
  const dialog = sheet({ title: t("million.house"), body: form });
}
