// The planning rows: a box under each cargo for the player's weight, and one for the captain's.

import { announce, h, icon, keyOf, t, toast } from "#kit";
import { bellIcon, weight } from "../pieces/art.js";
import { manifestStrip, parseCargo } from "../pieces/manifest.js";
import { blankRow, loadPlan, pencil, saveRow, weightsOf } from "./plan.js";

/** @import { Plan, PlanRules, Puzzle } from "./types.js" */

/** @type {(keyof Plan)[]} */
const ROWS = ["captain", "you"];
const ERASER = "M9 20h11M4 15 14 5l6 6-9 9H9zM8.5 10.5l6 6";

export class Planner {
  /** @type {keyof Plan} */ #row = "you";
  #place = 0;
  /** @type {number[] | null} a bell's weights so far, while one is being written */
  #ringing = null;
  /** @type {Partial<Plan>} what each row held when it was last cleared */
  #cleared = {};
  #puzzle;
  #rules;
  #boxes;
  #names;
  #rack;
  #bell = tool(() => this.#ring(), bellIcon(), t("daily.bell"));
  #clearer = tool((event) => this.#clear(event));

  /** @param {Puzzle} puzzle @param {PlanRules} rules @param {() => void} changed told of each drawing */
  constructor(puzzle, rules, changed) {
    this.#puzzle = puzzle;
    this.#rules = rules;
    this.changed = changed;
    this.#boxes = { captain: this.#makeBoxes("captain"), you: this.#makeBoxes("you") };
    this.#names = rules.weights.map(() => h("span", { class: "visually-hidden" }));
    this.#rack = rules.weights.map((n, at) =>
      h("button", { type: "button", onclick: () => this.#write(n) }, weight(n), this.#names[at]),
    );
    const rows = ROWS.map((row) =>
      h(
        "div",
        { class: `plan-row plan-${row}` },
        h("span", { class: "plan-label", "aria-hidden": true }, t(`daily.row.${row}`)),
        this.#boxes[row],
      ),
    );
    const numbers = this.#rules.may_ring.map((_, place) => h("span", null, place + 1));
    this.element = h(
      "div",
      { class: "planner" },
      h("div", { class: "plan-dives", "aria-hidden": true }, numbers),
      manifestStrip(parseCargo(puzzle.cargo)),
      rows,
      h("div", { class: "plan-rack", role: "group", "aria-label": t("daily.weights") }, this.#rack),
      h(
        "div",
        { class: "plan-tools" },
        this.#bell,
        tool(() => this.#erase(), icon(ERASER), t("daily.erase")),
        this.#clearer,
      ),
    );
    this.draw();
  }

  /** Act on a key, if it is one of ours. @param {KeyboardEvent} event */
  press(event) {
    const key = keyOf(event).toLowerCase();
    const inBox = event.target === this.#box;
    /** @type {Record<string, () => void>} */
    const moves = {
      arrowleft: () => this.#select(this.#row, this.#place - 1),
      arrowright: () => this.#select(this.#row, this.#place + 1),
      arrowup: () => this.#select("captain", this.#place),
      arrowdown: () => this.#select("you", this.#place),
    };
    if (this.#rules.weights.includes(Number(key))) this.#write(Number(key));
    else if (key === "b") this.#ring();
    else if (key === "backspace" || key === "delete") this.#erase();
    else if (inBox && key in moves) moves[key]();
    else return;
    event.preventDefault();
    if (inBox) this.#box.focus();
  }

  get #plan() {
    return loadPlan(this.#puzzle);
  }

  get #box() {
    return this.#boxes[this.#row][this.#place];
  }

  /** @param {keyof Plan} row */
  #makeBoxes(row) {
    return this.#rules.may_ring.map((_, place) =>
      h("button", { type: "button", class: "plan-box", onclick: () => this.#select(row, place) }),
    );
  }

  /** @param {keyof Plan} row @param {number} place */
  #select(row, place) {
    this.#row = row;
    this.#place = Math.max(0, Math.min(place, this.#boxes[row].length - 1));
    this.#ringing = null;
    this.draw();
  }

  /** @param {number} chosen */
  #write(chosen) {
    const weights = [...new Set([...(this.#ringing ?? []), chosen])];
    this.#pencil(weights);
    if (this.#ringing && weights.length === 1) {
      this.#ringing = weights;
      return this.draw();
    }
    this.#select(this.#row, this.#place + weights.length);
  }

  #ring() {
    if (!this.#rules.may_ring[this.#place]) return toast(t("daily.bell_late"));
    const written = weightsOf(this.#plan[this.#row][this.#place]);
    if (written.length === 2) this.#pencil(written.slice(1));
    else this.#ringing = this.#ringing ? null : written;
    this.draw();
  }

  /** Rub out this box or, as Backspace does in text, the one before if this has no weight. */
  #erase() {
    const row = this.#plan[this.#row];
    const written = row.findLastIndex((play, at) => at <= this.#place && weightsOf(play).length);
    this.#place = written < 0 ? this.#place : written;
    this.#pencil([]);
    this.#select(this.#row, this.#place);
  }

  /** What Clear would bring back, while its row is still blank. */
  get #undone() {
    return this.#plan[this.#row].some(Boolean) ? undefined : this.#cleared[this.#row];
  }

  /** @param {MouseEvent} event */
  #clear({ detail }) {
    // The second half of a double tap is no wish to undo the first.
    if (detail > 1) return;
    const [row, undone] = [this.#plan[this.#row], this.#undone];
    this.#cleared[this.#row] = row.some(Boolean) ? row : undefined;
    saveRow(this.#puzzle, this.#row, undone ?? blankRow(this.#puzzle));
    if (!undone) announce(t("daily.cleared"));
    this.#select(this.#row, 0);
  }

  /** @param {number[]} weights */
  #pencil(weights) {
    const row = pencil(this.#plan[this.#row], this.#place, weights, this.#rules);
    saveRow(this.#puzzle, this.#row, row);
    announce(this.#describe(this.#row, this.#place, row[this.#place]));
  }

  /** @param {keyof Plan} row @param {number} place @param {string | null} written */
  #describe(row, place, written) {
    let play = written ?? t("daily.box_blank");
    if (written === this.#rules.after_bell) play = t("daily.box_empty_hand");
    if (weightsOf(written).length === 2) play = t("daily.box_bell", { weights: play });
    return t("daily.box", { row: t(`daily.row.${row}`), n: place + 1, play });
  }

  draw() {
    const plan = this.#plan;
    for (const row of ROWS) {
      this.#boxes[row].forEach((box, place) => {
        const play = plan[row][place];
        const current = box === this.#box;
        const ringing = current && this.#ringing;
        const weights = weightsOf(play);
        box.textContent = ringing ? `${ringing[0] ?? "?"}+?` : (play ?? "").replace("-", "–");
        box.classList.toggle("is-bell", Boolean(ringing) || weights.length === 2);
        box.tabIndex = current ? 0 : -1;
        box.setAttribute("aria-current", String(current));
        box.setAttribute("aria-label", this.#describe(row, place, play));
      });
    }
    const row = plan[this.#row];
    this.#rack.forEach((key, place) => {
      const n = this.#rules.weights[place];
      const dive = 1 + row.findIndex((play) => weightsOf(play).includes(n));
      key.classList.toggle("is-used", dive > 0);
      this.#names[place].textContent = t(dive ? "daily.weight_used" : "daily.weight", { n, dive });
    });
    const rung = this.#ringing !== null || weightsOf(row[this.#place]).length === 2;
    this.#bell.setAttribute("aria-pressed", String(rung));
    this.#clearer.textContent = t(this.#undone ? "daily.unclear" : "daily.clear");
    this.changed();
  }
}

/** @param {(event: MouseEvent) => void} onclick @param {(Node | string)[]} face */
function tool(onclick, ...face) {
  return h("button", { type: "button", class: "button small", onclick }, face);
}
