import { h } from "#kit";
import { points } from "./words.js";

/** A score on drums that roll: upwards for a gain, downwards for a loss. */
export class Odometer {
  #drums = h("span", { class: "drums", "aria-hidden": true });
  #spoken = h("span", { class: "visually-hidden" });
  element = h("span", { class: "odometer" }, this.#drums, this.#spoken);
  /** @type {number | null} */
  value = null;

  /** @param {number} value @param {import("./scenes/pace.js").Pace} [pace] to roll there */
  show(value, pace) {
    if (value === this.value) return;
    const text = points(value);
    const before = points(this.value ?? 0)
      .padStart(text.length, "0")
      .slice(-text.length);
    const [fromTurn, toTurn] = value > (this.value ?? 0) ? [0, 10] : [10, 0];
    this.value = value;
    this.#spoken.textContent = text;
    this.element.classList.toggle("negative", value < 0);
    this.element.style.setProperty("--length", String(text.length));
    const drums = [...text].map((character, place) => {
      if (!/\d/.test(character)) return h("i", null, character);
      // A drum carries 0 to 9 twice, so that every digit can make a whole turn.
      const at = (/** @type {number} */ row) => `translateY(${-5 * row}%)`;
      const end = at(Number(character) + toTurn);
      const drum = h("span", { style: { transform: end } });
      const transform = [at((Number(before[place]) || 0) + fromTurn), end];
      pace?.play(drum, { transform }, 650 + 45 * (text.length - place));
      return h("span", { class: "drum" }, drum);
    });
    this.#drums.replaceChildren(...drums);
  }
}
