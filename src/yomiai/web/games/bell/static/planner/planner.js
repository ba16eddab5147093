// A box under each cargo for a weight, and a rack to write from. It needs planner.css.

import { announce, button, h, icon, keyOf, t, toast } from "#kit";
import { bellIcon, weight } from "../pieces/art.js";
import { manifestStrip, parseCargo } from "../pieces/manifest.js";
import { weightsOf } from "../plays.js";
import { blankRow, pencil } from "./pencil.js";

/** @import { PlanRules, Row } from "./pencil.js" */

/**
 * @typedef {object} Paper where the rows are written
 * @property {string[]} rows their names, from the top. The last is the player's own.
 * @property {(name: string) => Row} read
 * @property {(name: string, row: Row) => void} write
 */

const ERASER = "M9 20h11M4 15 14 5l6 6-9 9H9zM8.5 10.5l6 6";

export class Planner {
  #row;
  #place = 0;
  /** @type {number[] | null} a bell's weights so far, while one is being written */
  #ringing = null;
  /** @type {Record<string, Row | undefined>} what each row held when it was last cleared */
  #cleared = {};
  #cargo;
  #rules;
  #paper;
  #boxes;
  #names;
  #rack;
  #bell = button([bellIcon(), t("bell.bell.title")], () => this.#ring(), "small");
  #clearer = button("", (event) => this.#clear(event), "small");

  /** @param {string} cargo @param {PlanRules} rules @param {Paper} paper */
  constructor(cargo, rules, paper) {
    this.#cargo = cargo;
    this.#rules = rules;
    this.#paper = paper;
    this.#row = paper.rows[paper.rows.length - 1];
    this.#boxes = Object.fromEntries(paper.rows.map((row) => [row, this.#makeBoxes(row)]));
    this.#names = rules.weights.map(() => h("span", { class: "visually-hidden" }));
    this.#rack = rules.weights.map((n, at) =>
      h("button", { type: "button", onclick: () => this.#write(n) }, weight(n), this.#names[at]),
    );
    const rows = paper.rows.map((row) =>
      h(
        "div",
        { class: `plan-row plan-${row}` },
        h("span", { class: "plan-label", "aria-hidden": true }, t(`bell.plan.row.${row}`)),
        this.#boxes[row],
      ),
    );
    const numbers = this.#rules.may_ring.map((_, place) => h("span", null, place + 1));
    this.element = h(
      "div",
      { class: "planner" },
      h("div", { class: "plan-dives", "aria-hidden": true }, numbers),
      manifestStrip(parseCargo(cargo)),
      rows,
      h(
        "div",
        { class: "plan-rack", role: "group", "aria-label": t("bell.plan.weights") },
        this.#rack,
      ),
      h(
        "div",
        { class: "plan-tools" },
        this.#bell,
        button([icon(ERASER), t("bell.plan.erase")], () => this.#erase(), "small"),
        this.#clearer,
      ),
    );
    this.draw();
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether it was one of the planner's keys */
  press(event) {
    const key = keyOf(event).toLowerCase();
    const { rows } = this.#paper;
    const inBox = event.target === this.#box;
    /** @type {Record<string, () => void>} */
    const moves = {
      arrowleft: () => this.#select(this.#row, this.#place - 1),
      arrowright: () => this.#select(this.#row, this.#place + 1),
      arrowup: () => this.#select(rows[0], this.#place),
      arrowdown: () => this.#select(rows[rows.length - 1], this.#place),
    };
    if (this.#rules.weights.includes(Number(key))) this.#write(Number(key));
    else if (key === "b") this.#ring();
    else if (key === "backspace" || key === "delete") this.#erase();
    else if (inBox && key in moves) moves[key]();
    else return false;
    event.preventDefault();
    if (inBox) this.#box.focus();
    return true;
  }

  get #plays() {
    return this.#paper.read(this.#row);
  }

  get #box() {
    return this.#boxes[this.#row][this.#place];
  }

  /** @param {string} row */
  #makeBoxes(row) {
    return this.#rules.may_ring.map((_, place) =>
      h("button", { type: "button", class: "plan-box", onclick: () => this.#select(row, place) }),
    );
  }

  /** @param {string} row @param {number} place */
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
    if (!this.#rules.may_ring[this.#place]) return toast(t("bell.plan.bell_late"));
    const written = weightsOf(this.#plays[this.#place]);
    if (written.length === 2) this.#pencil(written.slice(1));
    else this.#ringing = this.#ringing ? null : written;
    this.draw();
  }

  /** Rub out this box. If it has no weight, rub out the last that has, as Backspace would. */
  #erase() {
    const row = this.#plays;
    const written = row.findLastIndex((play, at) => at <= this.#place && weightsOf(play).length);
    this.#place = written < 0 ? this.#place : written;
    this.#pencil([]);
    this.#select(this.#row, this.#place);
  }

  /** What Clear would bring back, while its row is still blank. */
  get #undone() {
    return this.#plays.some(Boolean) ? undefined : this.#cleared[this.#row];
  }

  /** @param {MouseEvent} event */
  #clear({ detail }) {
    // The second half of a double tap is no wish to undo the first.
    if (detail > 1) return;
    const [row, undone] = [this.#plays, this.#undone];
    this.#cleared[this.#row] = row.some(Boolean) ? row : undefined;
    this.#paper.write(this.#row, undone ?? blankRow(this.#cargo));
    if (!undone) announce(t("bell.plan.cleared"));
    this.#select(this.#row, 0);
  }

  /** @param {number[]} weights */
  #pencil(weights) {
    const row = pencil(this.#plays, this.#place, weights, this.#rules);
    this.#paper.write(this.#row, row);
    announce(this.#describe(this.#row, this.#place, row[this.#place]));
  }

  /** @param {string} row @param {number} place @param {string | null} written */
  #describe(row, place, written) {
    let play = written ?? t("bell.plan.box_blank");
    if (written === this.#rules.after_bell) play = t("bell.plan.box_empty_hand");
    if (weightsOf(written).length === 2) play = t("bell.plan.box_bell", { weights: play });
    return t("bell.plan.box", { row: t(`bell.plan.row.${row}`), n: place + 1, play });
  }

  draw() {
    for (const row of this.#paper.rows) {
      const plays = this.#paper.read(row);
      this.#boxes[row].forEach((box, place) => {
        const play = plays[place];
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
    const row = this.#plays;
    this.#rack.forEach((key, place) => {
      const n = this.#rules.weights[place];
      const dive = 1 + row.findIndex((play) => weightsOf(play).includes(n));
      key.classList.toggle("is-used", dive > 0);
      this.#names[place].textContent = t(dive ? "bell.plan.weight_used" : "bell.plan.weight", {
        n,
        dive,
      });
    });
    const rung = this.#ringing !== null || weightsOf(row[this.#place]).length === 2;
    this.#bell.setAttribute("aria-pressed", String(rung));
    this.#clearer.textContent = t(this.#undone ? "bell.plan.unclear" : "bell.plan.clear");
  }
}
