// The house-rules form. It sends what was typed as it is, and the host says what it means.

import { button, draw, errorText, h, Problem, page, request, sheet, t, toast } from "#kit";
import { points } from "../words.js";
import { AMOUNTS, houseFields, placeOf } from "./house-fields.js";
import { findDraft, NAMES, presets, rulesNamed } from "./stored-rules.js";

/** @import { HouseRules } from "../types.js" */
/** @import { Typed } from "./stored-rules.js" */

/** The place of a mistake that belongs to no field. */
const ELSEWHERE = "";

/** @param {HouseRules} rules @returns {Typed} */
const asTyped = (rules) => ({
  ...rules,
  ...Object.fromEntries(AMOUNTS.map((name) => [name, points(rules[name])])),
  rates: rules.rates.map(points),
});

/** @param {Typed} typed */
const spelling = (typed) => JSON.stringify(typed, Object.keys(presets.standard));

/** @param {Typed} typed @param {HouseRules | null} rules */
const spells = (typed, rules) => rules !== null && spelling(typed) === spelling(asTyped(rules));

/** Each mistake by its place, worded with the form's own name for its field.
 * @param {unknown} error @param {Map<string, unknown>} places */
function mistakesIn(error, places) {
  /** @type {{code?: string, details?: Record<string, any>}[]} */
  const mistakes = (error instanceof Problem && error.details.mistakes) || [error];
  return new Map(
    mistakes.map((mistake) => {
      const { field, lap } = mistake.details ?? {};
      if (!places.has(placeOf(field, lap))) return [ELSEWHERE, errorText(mistake)];
      const name = lap ? t("million.rate_of_lap", { lap }) : t(`million.house.${field}`);
      const details = { ...mistake.details, field: name };
      return [placeOf(field, lap), errorText({ ...mistake, details })];
    }),
  );
}

/** The save that is waiting for the host. An edit cancels it, but closing the sheet does not. */
let saving = new AbortController();

/**
 * Open the form on the draft if there is one, and otherwise on the chosen rules.
 * @param {{name: string, rules: HouseRules}} chosen @param {(rules: HouseRules) => void} onSave
 */
export function houseRulesSheet({ name, rules }, onSave) {
  const draft = findDraft();
  const state = {
    typed: { ...asTyped(rules), ...draft.typed },
    resumed: draft.typed !== null,
    /** Typing that a button has replaced, the latest first. @type {Typed[]} */
    replaced: [],
    /** The rates of removed laps, which come back with them. @type {string[]} */
    removed: [],
    /** @type {Map<string, string>} */
    mistakes: new Map(),
    busy: false,
  };

  function show() {
    const elsewhere = state.mistakes.get(ELSEWHERE);
    fields.show(state.typed, state.mistakes);
    resumed.hidden = !state.resumed;
    undo.disabled = !state.replaced.length;
    draw(problem, elsewhere && h("p", { class: "notice bad", role: "alert" }, elsewhere));
    if (state.busy) save.setAttribute("aria-busy", "true");
    else save.removeAttribute("aria-busy");
  }

  function edited() {
    saving.abort();
    state.busy = false;
    draft.store(spells(state.typed, rules) ? null : state.typed);
    show();
  }

  /** @type {import("./house-fields.js").OnType} */
  function type(field, text, lap) {
    if (lap) state.typed.rates[lap - 1] = text;
    else state.typed[field] = text;
    state.mistakes.delete(placeOf(field, lap));
    edited();
  }

  function addLap() {
    const { rates } = state.typed;
    if (rates.length < page.form.max_rates) rates.push(state.removed.pop() ?? "");
    edited();
    fields.inputs.get(placeOf("rates", rates.length))?.focus();
  }

  function removeLap() {
    const { rates } = state.typed;
    if (rates.length === 1) return;
    state.mistakes.delete(placeOf("rates", rates.length));
    state.removed.push(...rates.splice(-1));
    edited();
  }

  /** @param {Typed} typed @param {number} place where in `replaced` the present typing goes */
  function replace(typed, place = 0) {
    const byHand = !NAMES.some((each) => spells(state.typed, rulesNamed(each)));
    if (byHand) state.replaced.splice(place, 0, state.typed);
    Object.assign(state, { typed, resumed: false, removed: [], mistakes: new Map() });
    edited();
  }

  /** Undo. The present typing joins the end of the list, so repeated presses visit every version. */
  function bringBack() {
    const typed = state.replaced.shift();
    if (typed) replace(typed, state.replaced.length);
  }

  async function submit() {
    saving.abort();
    saving = new AbortController();
    const { signal } = saving;
    Object.assign(state, { busy: true, mistakes: new Map() });
    show();
    try {
      const checked = await request("POST", "/api/million/house-rules", {
        body: state.typed,
        signal,
      });
      draft.store(null);
      dialog.close();
      onSave(checked);
    } catch (error) {
      if (signal.aborted) return;
      if (!dialog.open) return toast(t("million.rules_refused"));
      Object.assign(state, { busy: false, mistakes: mistakesIn(error, fields.inputs) });
      show();
      [...fields.inputs].find(([place]) => state.mistakes.has(place))?.[1].focus();
      form.querySelector(".notice.bad")?.scrollIntoView({ block: "nearest" });
    }
  }

  const fields = houseFields(type, addLap, removeLap);
  const discard = button(t("million.draft_discard"), () => replace(asTyped(rules)), "small");
  const resumed = h("p", { class: "notice house-draft" }, t("million.draft_resumed"), discard);
  const fills = NAMES.map((each) => {
    const other = rulesNamed(each);
    const label = t("million.fill_with", { preset: t(`million.preset.${each}`) });
    return other && button(label, () => replace(asTyped(other)), "small");
  });
  const undo = button(t("million.undo_fill"), bringBack, "small");
  const problem = h("div", { class: "house-problem" });
  const save = h("button", { class: "button primary wide" }, t("million.save_rules"));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  const form = h(
    "form",
    { class: "house-form", onsubmit },
    resumed,
    h("p", { class: "muted" }, t("million.our_rates"), h("br"), t("million.amounts_hint")),
    h("div", { class: "buttons" }, fills, undo),
    fields.element,
    problem,
    name !== "own" && rulesNamed("own") && h("p", { class: "muted" }, t("million.replaces_own")),
    save,
  );
  show();
  const dialog = sheet({ title: t("million.house"), body: form });
  return { submit };
}
