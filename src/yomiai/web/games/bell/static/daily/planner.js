// The planning rows: a box under each cargo for the player's weight, and one for the captain's.

import { announce, h, icon, toast } from "../../../shared/dom.js";
import { t } from "../../../shared/strings.js";
import { bellIcon, weight } from "../table/art.js";
import { manifestStrip, parseCargo } from "../table/manifest.js";
import { blankRow, DIVES, LAST_BELL_DIVE, pencil, savePlan, weightsOf } from "./plan.js";

/** @import { Plan, Puzzle } from "./types.js" */

/** @type {(keyof Plan)[]} */
const ROWS = ["captain", "you"];
const PLACES = [...Array(DIVES).keys()];
const ERASER = "M9 20h11M4 15 14 5l6 6-9 9H9zM8.5 10.5l6 6";

export class Planner {
  /** @type {keyof Plan} */ #row = "you";
  #place = 0;
  /** @type {number[] | null} a bell's weights so far, while one is being written */
  #ringing = null;
  #plan;
  #date;

  #boxes = { captain: this.#makeBoxes("captain"), you: this.#makeBoxes("you") };
  #names = PLACES.map(() => h("span", { class: "visually-hidden" }));
  #rack = this.#names.map((name, place) =>
    h("button", { type: "button", onclick: () => this.#write(place + 1) }, weight(place + 1), name),
  );
  #bell = tool(() => this.#ring(), bellIcon(), t("daily.bell"));

  /** @param {Puzzle} puzzle @param {Plan} plan which is changed in place */
  constructor({ date, cargo }, plan) {
    this.#plan = plan;
    this.#date = date;
    const rows = ROWS.map((row) =>
      h(
        "div",
        { class: `plan-row plan-${row}` },
        h("span", { class: "plan-label", "aria-hidden": true }, t(`daily.row.${row}`)),
        this.#boxes[row],
      ),
    );
    const numbers = PLACES.map((place) => h("span", null, place + 1));
    this.element = h(
      "div",
      { class: "planner" },
      h("div", { class: "plan-dives", "aria-hidden": true }, numbers),
      manifestStrip(parseCargo(cargo)),
      rows,
      h("div", { class: "plan-rack", role: "group", "aria-label": t("daily.weights") }, this.#rack),
      h(
        "div",
        { class: "plan-tools" },
        this.#bell,
        tool(() => this.#erase(), icon(ERASER), t("daily.erase")),
        tool(() => this.#clear(), t("daily.clear")),
      ),
    );
    this.#draw();
  }

  /** Act on a key, if it is one of ours. @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // With a Japanese input method on, only the key's place says which it was.
    const composed = /^(Process|\P{ASCII})$/u.test(event.key);
    const key = (composed ? event.code.replace(/^(Digit|Key)/, "") : event.key).toLowerCase();
    const inBox = event.target === this.#box;
    /** @type {Record<string, () => void>} */
    const moves = {
      arrowleft: () => this.#select(this.#row, this.#place - 1),
      arrowright: () => this.#select(this.#row, this.#place + 1),
      arrowup: () => this.#select("captain", this.#place),
      arrowdown: () => this.#select("you", this.#place),
    };
    if (/^[1-9]$/.test(key)) this.#write(Number(key));
    else if (key === "b") this.#ring();
    else if (key === "backspace" || key === "delete") this.#erase();
    else if (inBox && key in moves) moves[key]();
    else return;
    event.preventDefault();
    if (inBox) this.#box.focus();
  }

  get #box() {
    return this.#boxes[this.#row][this.#place];
  }

  /** @param {keyof Plan} row */
  #makeBoxes(row) {
    return PLACES.map((place) =>
      h("button", { type: "button", class: "plan-box", onclick: () => this.#select(row, place) }),
    );
  }

  /** @param {keyof Plan} row @param {number} place */
  #select(row, place) {
    this.#row = row;
    this.#place = Math.max(0, Math.min(place, DIVES - 1));
    this.#ringing = null;
    this.#draw();
  }

  /** @param {number} chosen */
  #write(chosen) {
    const weights = [...new Set([...(this.#ringing ?? []), chosen])];
    this.#pencil(weights);
    if (this.#ringing && weights.length === 1) {
      this.#ringing = weights;
      return this.#draw();
    }
    this.#select(this.#row, this.#place + weights.length);
  }

  #ring() {
    if (this.#place >= LAST_BELL_DIVE) return toast(t("daily.bell_late"));
    const written = weightsOf(this.#plan[this.#row][this.#place]);
    if (written.length === 2) this.#pencil(written.slice(1));
    else this.#ringing = this.#ringing ? null : written;
    this.#draw();
  }

  /** Rub out this box or, as Backspace does in text, the one before if this has no weight. */
  #erase() {
    const row = this.#plan[this.#row];
    const written = row.findLastIndex((play, at) => at <= this.#place && weightsOf(play).length);
    this.#place = written < 0 ? this.#place : written;
    this.#pencil([]);
    this.#select(this.#row, this.#place);
  }

  #clear() {
    this.#plan[this.#row] = blankRow();
    savePlan(this.#date, this.#plan);
    announce(t("daily.cleared"));
    this.#select(this.#row, 0);
  }

  /** @param {number[]} weights */
  #pencil(weights) {
    this.#plan[this.#row] = pencil(this.#plan[this.#row], this.#place, weights);
    savePlan(this.#date, this.#plan);
    announce(this.#describe(this.#row, this.#place));
  }

  /** @param {keyof Plan} row @param {number} place */
  #describe(row, place) {
    const written = this.#plan[row][place];
    let play = written ?? t("daily.box_blank");
    if (written === "-") play = t("daily.box_empty_hand");
    if (weightsOf(written).length === 2) play = t("daily.box_bell", { weights: play });
    return t("daily.box", { row: t(`daily.row.${row}`), n: place + 1, play });
  }

  #draw() {
    for (const row of ROWS) {
      this.#boxes[row].forEach((box, place) => {
        const play = this.#plan[row][place];
        const current = box === this.#box;
        const ringing = current && this.#ringing;
        const weights = weightsOf(play);
        box.textContent = ringing ? `${ringing[0] ?? "?"}+?` : (play ?? "").replace("-", "–");
        box.classList.toggle("is-bell", Boolean(ringing) || weights.length === 2);
        box.tabIndex = current ? 0 : -1;
        box.setAttribute("aria-current", String(current));
        box.setAttribute("aria-label", this.#describe(row, place));
      });
    }
    const row = this.#plan[this.#row];
    this.#rack.forEach((key, place) => {
      const n = place + 1;
      const dive = 1 + row.findIndex((play) => weightsOf(play).includes(n));
      key.classList.toggle("is-used", dive > 0);
      this.#names[place].textContent = t(dive ? "daily.weight_used" : "daily.weight", { n, dive });
    });
    const rung = this.#ringing !== null || weightsOf(row[this.#place]).length === 2;
    this.#bell.setAttribute("aria-pressed", String(rung));
  }
}

/** @param {() => void} onclick @param {(Node | string)[]} face */
function tool(onclick, ...face) {
  return h("button", { type: "button", class: "button small", onclick }, face);
}
