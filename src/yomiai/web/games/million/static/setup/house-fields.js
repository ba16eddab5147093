// The fields of the house-rules form. Each is made once, since replacing one would interrupt an IME.

import { button, draw, h, page, t } from "#kit";

/** @import { Typed } from "./stored-rules.js" */

export const AMOUNTS = /** @type {const} */ (["start", "goal", "penalty"]);
/** @type {{choices: Record<string, string[]>, max_rates: number}} */
const { choices, max_rates } = page.form;

/** What a field's mistake is filed under. @param {string} field @param {number} [lap] from 1 */
export const placeOf = (field, lap) => (lap ? `${field}-${lap}` : field);

/** @typedef {(field: string, text: string, lap?: number) => void} OnType */

/** @param {string} name @param {number} lap 0 unless it is a rate @param {OnType} onType */
function amountField(name, lap, onType) {
  const oninput = () => onType(name, input.value, lap);
  // No `inputmode`, since a phone's number pad has no 万.
  const look = { name, autocomplete: "off", spellcheck: "false", maxlength: 40 };
  /** @type {HTMLInputElement} */
  const input = h("input", { ...look, oninput });
  const words = lap ? t("million.lap", { lap }) : t(`million.house.${name}`);
  const label = h("label", { class: "field" }, words, input);
  const place = placeOf(name, lap);
  const id = `house-problem-${place}`;
  return {
    input,
    place,
    /** @param {string} text @param {Map<string, string>} mistakes */
    show(text, mistakes) {
      const mistake = mistakes.get(place);
      if (input.value !== text) input.value = text;
      input.setAttribute("aria-invalid", String(Boolean(mistake)));
      input.setAttribute("aria-describedby", mistake ? id : "");
      return [label, mistake && h("p", { class: "notice bad", role: "alert", id }, mistake)];
    },
  };
}

/** @param {OnType} onType @param {() => void} addLap @param {() => void} removeLap */
export function houseFields(onType, addLap, removeLap) {
  const rates = Array.from({ length: max_rates }, (_, n) => amountField("rates", n + 1, onType));
  const amounts = AMOUNTS.map((name) => amountField(name, 0, onType));
  const [laps, sums] = [h("div", { class: "amounts" }), h("div", { class: "amounts" })];
  /** @type {HTMLInputElement[]} */
  const radios = [];
  /** @param {string} name @param {string} value */
  const option = (name, value) => {
    const radio = h("input", { type: "radio", name, value, onchange: () => onType(name, value) });
    radios.push(radio);
    return h("label", null, radio, t(`million.house.${name}.${value}`));
  };
  /** @param {string} name @param {import("#site/ui/dom.js").Children} body */
  const group = (name, ...body) =>
    h("fieldset", null, h("legend", null, t(`million.house.${name}`)), body);
  const buttons = [
    button(t("million.add_lap"), addLap, "small"),
    button(t("million.remove_lap"), removeLap, "small"),
  ];
  const element = h(
    "div",
    { class: "house-fields" },
    // The buttons come first, where they stay put as laps come and go.
    group("rates", h("div", { class: "buttons" }, buttons), laps),
    Object.entries(choices).map(([name, values]) =>
      group(
        name,
        h(
          "div",
          { class: "segments" },
          values.map((value) => option(name, value)),
        ),
      ),
    ),
    sums,
  );
  return {
    element,
    /** Each text field by its place, in the form's order. */
    inputs: new Map([...rates, ...amounts].map(({ place, input }) => [place, input])),
    /** @param {Typed} typed @param {Map<string, string>} mistakes by place */
    show(typed, mistakes) {
      draw(
        laps,
        typed.rates.map((text, n) => rates[n]?.show(text, mistakes)),
      );
      draw(
        sums,
        AMOUNTS.map((name, n) => amounts[n].show(typed[name], mistakes)),
      );
      for (const radio of radios) radio.checked = typed[radio.name] === radio.value;
    },
  };
}
