// A position put to the player, who picks a play and drops it. Puzzles and mistakes share it.

import { announce, button, h, holdTaps, isHeld, keyOf, t } from "#kit";
import { bellIcon, weight } from "../pieces/art.js";
import { manifestStrip } from "../pieces/manifest.js";
import { put } from "../review/places.js";
import { rack, scene, youAndOpponent } from "../review/scene.js";
import { readingName, sentences } from "../review/words.js";

/** @import { Child } from "#site/ui/dom.js" */
/** @import { Standing } from "../review/types.js" */

/** @typedef {{standing: Standing, side: number, reading?: number[] | null}} Question */

/** What there is to know of a chart in this dive. @param {Question} question */
export function chartWords({ standing: { reader, sides }, side, reading }) {
  if (reader === 1 - side) return t("study.drill.read");
  if (!reading) return "";
  const shown = t("study.drill.reading", { reading: readingName(reading) });
  return sentences(shown, sides[1 - side].may_ring && t("study.drill.may_ring"));
}

export class Drill {
  #picture = h("div", { class: "drill-picture" });
  #words = h("div", { class: "drill-words", tabindex: -1 });
  #controls = h("div", { class: "drill-controls" });
  /** @type {((key: string) => HTMLElement | undefined) | null} the control that a key stands for */
  #shortcut = null;
  /** Where the solver's progress shows. */
  waiting = h("div", { class: "floating on-dark" });
  /** For what follows an answer. */
  extra = h("div", { class: "drill-extra" });

  /** @param {Element} place */
  constructor(place) {
    const panel = h("div", { class: "drill-panel" }, this.#words, this.#controls, this.extra);
    put(place, this.#picture, this.waiting, panel);
    addEventListener("keydown", (event) => {
      const key = keyOf(event);
      const focused = event.target instanceof Element && event.target.closest("a, button, summary");
      // Enter presses the focused control, but on a weight that is already chosen it drops.
      if (key === "Enter" && focused && !focused.matches(".hand [aria-pressed=true]")) return;
      const control = this.#shortcut?.(key);
      if (!control || event.repeat) return;
      event.preventDefault();
      if (isHeld(control)) return;
      if (control.matches(".hand button")) control.focus();
      control.click();
    });
  }

  /** @param {Question} question @param {(string | null)[]} plays @param {boolean} [sinking] */
  draw({ standing, side, reading }, plays, sinking = false) {
    const names = youAndOpponent(side);
    const theirs = rack(standing, 1 - side, names[1 - side], reading ?? []);
    this.#picture.classList.toggle("sinking", sinking);
    put(
      this.#picture,
      h("div", { class: "drill-theirs" }, h("b", { "aria-hidden": true }, names[1 - side]), theirs),
      scene(standing, { side, names, plays }),
      manifestStrip(standing.manifest, { pile: standing.pile, names }),
    );
  }

  /** Say something, and offer what to do next. Enter presses the first button.
   * @param {Child} words @param {HTMLElement[]} [buttons] */
  tell(words, buttons = []) {
    this.#show(words, h("div", { class: "buttons" }, buttons));
    this.#shortcut = (key) => (key === "Enter" ? buttons[0] : undefined);
    holdTaps(this.#controls, 400);
  }

  /** @param {Child} words @param {Child} controls */
  #show(words, controls) {
    const focused = this.#controls.contains(document.activeElement);
    put(this.#words, words);
    put(this.#controls, controls);
    put(this.extra);
    if (focused) this.#words.focus({ preventScroll: true });
    else announce(this.#words.textContent ?? "");
  }

  /**
   * Put a position to the player.
   * @param {Question} question @param {Child} words
   * @param {(play: string) => void} onDrop called once
   * @param {HTMLElement} [aside] one more button
   */
  ask(question, words, onDrop, aside) {
    const { standing, side } = question;
    const legal = standing.weights[side];
    /** @type {number[]} */
    let chosen = [];
    let [ringing, dropped] = [false, false];
    const play = () => [...chosen].sort().join("+") || "-";
    const ready = () => play() in legal && (!ringing || chosen.length === 2);

    const refresh = () => {
      for (const [place, key] of weights.entries()) {
        key.setAttribute("aria-pressed", String(chosen.includes(place + 1)));
      }
      bell.setAttribute("aria-pressed", String(ringing));
      drop.setAttribute("aria-disabled", String(!ready() || dropped));
      drop.textContent = t(ringing && !ready() ? "study.drill.pick_two" : "study.drill.drop");
      const own = ready() ? play() : null;
      const other = "-" in standing.weights[1 - side] ? "-" : null;
      this.draw(question, side ? [other, own] : [own, other]);
    };
    /** @param {() => void} change */
    const unlessDropped = (change) => () => {
      if (dropped) return;
      change();
      refresh();
    };

    const weights = standing.manifest.map((_, place) => {
      const n = place + 1;
      const held = String(n) in legal;
      const pick = () => {
        const others = chosen.filter((each) => each !== n);
        chosen = !ringing ? [n] : chosen.includes(n) ? others : [...others.slice(-1), n];
      };
      const look = { class: !held && "gone", "aria-label": t("study.drill.weight", { n }) };
      const attributes = { ...look, type: "button", disabled: !held, onclick: unlessDropped(pick) };
      return h("button", attributes, weight(n));
    });
    const toggleBell = () => {
      ringing = !ringing;
      chosen = chosen.slice(-1);
    };
    const bell = button(t("study.drill.bell"), unlessDropped(toggleBell), "ring");
    bell.prepend(bellIcon());
    bell.disabled = !standing.sides[side].may_ring;
    const send = () => {
      if (!ready() || dropped) return;
      dropped = true;
      if (aside) aside.setAttribute("disabled", "");
      refresh();
      onDrop(play());
    };
    const drop = button("", send, "primary");

    refresh();
    const hand = { class: "hand", role: "group", "aria-label": t("study.drill.hand") };
    this.#show(words, [h("div", hand, weights), h("div", { class: "buttons" }, bell, drop, aside)]);
    this.#shortcut = (key) => ({ b: bell, Enter: drop })[key] ?? weights[Number(key) - 1];
  }
}
