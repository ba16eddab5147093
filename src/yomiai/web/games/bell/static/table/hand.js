// The controls under the thumb: the rack, the bell and Drop. They offer only what `legal` lists.

import { button, h, holdBriefly, isHeld, keyOf, t } from "#kit";
import { bellIcon, weight } from "../pieces/art.js";
import { explain } from "../pieces/manifest.js";
import { weightsOf } from "../plays.js";
import { sounds } from "../sea/sounds.js";
import { WEIGHTS } from "./crew.js";

/** @import { BellView } from "../types.js" */

export class Hand {
  /** @type {number[]} oldest first */ picked = [];
  ringing = false;
  /** @type {string[]} */ #legal = [];
  #decision = "";
  /** Whether the other player is beside this device, and must not hear or see what is picked. */
  #overheard = false;
  #changed;

  #slots = WEIGHTS.map((n) =>
    h("button", { type: "button", class: "slot", onclick: () => this.#pick(n) }, weight(n)),
  );
  #bellNote = h("small");
  #bell = button(
    [bellIcon(), h("span", {}, t("bell.bell.title"), this.#bellNote)],
    () => this.#tapBell(),
    "sea hand-bell",
  );
  #drop = h("button", { type: "button", class: "button primary hand-drop" });
  element = h(
    "div",
    { class: "hand" },
    h("div", { class: "rack", role: "group", "aria-label": t("bell.your_rack") }, this.#slots),
    h("div", { class: "hand-buttons" }, this.#bell, this.#drop),
  );

  /** @param {{changed: () => void, dropped: (play: string) => void}} tell */
  constructor({ changed, dropped }) {
    this.#changed = changed;
    this.#drop.addEventListener("click", () => {
      if (this.play && this.#legal.includes(this.play)) dropped(this.play);
    });
  }

  /** The play chosen so far, if it is a whole one. */
  get play() {
    if (this.#legal.includes("-")) return "-";
    const whole = this.picked.length === (this.ringing ? 2 : 1);
    return whole ? [...this.picked].sort().join("+") : null;
  }

  /** Pick a whole play, as the player's taps would. @param {string} play */
  choose(play) {
    this.picked = weightsOf(play);
    this.ringing = this.picked.length > 1;
  }

  get #mayRing() {
    return this.#legal.some((play) => play.includes("+"));
  }

  /**
   * @param {BellView} view
   * @param {number} side
   * @param {import("./board.js").Phase} phase
   */
  draw(view, side, phase) {
    const own = view.sides[side];
    const decision = `${view.turn}:${view.seat}`;
    if (decision !== this.#decision || view.choice) {
      this.picked = weightsOf(view.choice ?? "-");
      this.ringing = this.picked.length > 1;
    }
    this.#overheard = view.held.length > 1;
    if (this.#overheard && (phase !== "choosing" || !view.legal.length)) this.#conceal();
    this.#decision = decision;
    this.#legal = phase === "choosing" ? view.legal : [];
    if (this.#legal.length === 1) this.choose(this.#legal[0]);

    for (const [index, slot] of this.#slots.entries()) {
      const n = index + 1;
      const spent = !own.rack.includes(n);
      slot.classList.toggle("is-spent", spent);
      slot.setAttribute("aria-label", t(spent ? "bell.weight_spent" : "bell.weight", { n }));
      slot.setAttribute("aria-pressed", `${this.picked.includes(n)}`);
      slot.setAttribute("aria-disabled", `${!this.#legal.includes(`${n}`)}`);
    }
    const note = own.may_ring ? (this.ringing ? "on" : "ready") : own.bell ? "late" : "rung";
    this.#bellNote.textContent = t(`bell.bell.${note}`);
    this.#bell.setAttribute("aria-pressed", `${this.ringing}`);
    this.#bell.setAttribute("aria-disabled", `${!this.#mayRing}`);

    const { play } = this;
    const total = play && phase === "choosing" && view.legal.length ? view.weights[play] : null;
    const idle = own.chosen ? "dropped" : play === "-" ? "lower" : "drop";
    const verb = { choosing: idle, sending: "sending", diving: "skip" }[phase];
    this.#drop.replaceChildren(t(`bell.${verb}`), total === null ? "" : h("b", {}, ` ${total}`));
    const ready = phase === "diving" || (play !== null && this.#legal.includes(play));
    this.#drop.setAttribute("aria-disabled", `${!ready}`);
    this.#drop.classList.toggle("is-skip", phase === "diving");
  }

  /** Skip has become Drop, and a late tap must not drop a play that needs no picking. */
  holdDrop() {
    if (this.play) holdBriefly(this.#drop);
  }

  #conceal() {
    this.choose("-");
    // A focus ring left on the weight would give it away.
    if (this.element.contains(document.activeElement)) this.#drop.focus({ preventScroll: true });
  }

  focus() {
    const first = this.#slots[Number(this.#legal[0]) - 1];
    (first ?? this.#drop).focus({ preventScroll: true });
  }

  /** 1 to 9, B and Enter. @param {KeyboardEvent} event @returns {boolean} whether it was one */
  press(event) {
    const key = keyOf(event);
    const slot = this.#slots[Number(key) - 1];
    if (slot) {
      slot.focus({ preventScroll: true });
      slot.click();
    } else if (key === "b") this.#ring();
    else if (key === "Enter" && this.#meansDrop(event.target)) {
      if (!isHeld(this.#drop)) this.#drop.click();
    } else return false;
    return true;
  }

  /** Enter keeps its usual meaning on a control that has one. @param {EventTarget | null} target */
  #meansDrop(target) {
    const n = WEIGHTS.find((weight) => this.#slots[weight - 1] === target);
    if (n) return this.picked.includes(n) || !this.#legal.includes(`${n}`);
    return !(target instanceof Element && target.closest("a, button, summary"));
  }

  /** @param {number} n */
  #pick(n) {
    if (!this.#legal.includes(`${n}`)) return;
    const others = this.picked.filter((other) => other !== n);
    if (!this.ringing) this.picked = [n];
    else this.picked = this.picked.includes(n) ? others : [...others.slice(-1), n];
    this.#click(n);
    this.#changed();
  }

  /** @param {number | "bell"} touched */
  #click(touched) {
    // The other player could count the clicks, and so hear a bell coming.
    if (this.#overheard) return;
    if (touched === "bell") sounds.ting();
    else sounds.pick(touched);
  }

  #tapBell() {
    if (this.#mayRing) this.#ring();
    else if (this.#legal.length) explain("bell");
  }

  #ring() {
    if (!this.#mayRing) return;
    this.ringing = !this.ringing;
    this.picked = this.picked.slice(-1);
    if (this.ringing) this.#click("bell");
    this.#changed();
  }
}
